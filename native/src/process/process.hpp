#pragma once

#include <playproof/cancellation.hpp>

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Runs programs with no shell, and leaves none of their processes behind. Safe to call from many threads.
namespace playproof::process {

struct Program {
  std::string path;
  std::vector<std::string> arguments;    ///< Without the program's own name.
  std::vector<std::string> environment;  ///< `NAME=value`
  int pipe_number = 1;                   ///< The descriptor of the program that we read.
  bool detached = false;                 ///< It gets no terminal, standard input or standard error.
  bool output_to_error = false;
  std::string scratch;  ///< An empty folder to remove if we are killed meanwhile.
};

/// When to stop a program early.
struct Patience {
  std::optional<std::chrono::steady_clock::time_point> deadline;
  const Cancellation* cancellation = nullptr;

  bool cancelled() const { return cancellation != nullptr && cancellation->requested(); }
  bool exhausted() const { return cancelled() || (deadline && std::chrono::steady_clock::now() >= *deadline); }
};

struct Ending {
  bool started = false;
  bool stopped = false;  ///< Patience ran out.
  int exit_code = 0;     ///< 128 + N for signal N.

  bool succeeded() const { return started && !stopped && exit_code == 0; }
};

/// Calls `on_bytes`, on this thread, with what the program writes to its pipe.
Ending run(const Program& program, const Patience& patience, const std::function<void(std::string_view)>& on_bytes);

struct Captured {
  Ending ending;
  std::string output;
};

/// Runs a program detached, for its standard output.
Captured capture(Program program, const Patience& patience);

/// The absolute path of the first executable file of that name in a PATH.
std::optional<std::string> find_program(std::string_view name, std::string_view search_path);

}  // namespace playproof::process
