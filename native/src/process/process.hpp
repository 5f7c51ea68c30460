#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "process/patience.hpp"

/// Runs programs with no shell, and ends the processes that they leave. Safe to call from many threads.
namespace playproof::process {

using OnBytes = std::function<void(std::string_view)>;

struct Program {
  std::string path;
  std::vector<std::string> arguments;    ///< Without the program's own name.
  std::vector<std::string> environment;  ///< `NAME=value`
  std::string folder;                    ///< Where it works. Empty for our own working folder.
  int pipe_number = 1;                   ///< The descriptor of the program that we read.
  bool detached = false;                 ///< It gets no terminal, standard input or standard error.
  int input = 0;                         ///< Our descriptor that is its standard input. Negative for none.
  bool output_to_error = false;
  OnBytes on_console;   ///< Takes its standard output and error in place of ours.
  std::string scratch;  ///< The folder of its ssh masters, which is removed if we are killed meanwhile.
  /// If there are any, a normal ending spares what the program left, unless its command line holds one of these texts.
  std::vector<std::string> leftovers;
};

struct Ending {
  bool started = false;
  bool stopped = false;      ///< Patience ran out.
  int exit_code = 0;         ///< 128 + N for signal N.
  std::string error_output;  ///< The end of its standard error.

  bool succeeded() const { return started && !stopped && exit_code == 0; }
};

/// Calls `on_bytes`, on this thread, with what the program writes to its pipe. However long that takes, the program is
/// stopped when patience runs out.
Ending run(const Program& program, const Patience& patience, const OnBytes& on_bytes);

struct Captured {
  Ending ending;
  std::string output;
};

/// Runs a program detached, for its standard output.
Captured capture(Program program, const Patience& patience);

/// The absolute path of the first executable file of that name in a PATH.
std::optional<std::string> find_program(std::string_view name, std::string_view search_path);

}  // namespace playproof::process
