#pragma once

#include <playproof/api.hpp>

#include <CLI/CLI.hpp>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace playproof::cli {

/// One command. Its file defines a subclass and a `Registration`, and no other file names it.
class Command {
 public:
  virtual ~Command() = default;

  /// Binds options and arguments to members.
  virtual void declare(CLI::App& app) = 0;

  /// Diagnostics are printed for the user, and the exit code is then 2.
  virtual Result<Exit> run() = 0;

  /// Where the arguments after `--` go untouched, for a command that hands them to another program.
  virtual std::vector<std::string>* passed_through() { return nullptr; }
};

struct Registration {
  struct Details {
    std::string_view name;  ///< `schema diff` is a command of the group `schema`.
    std::string_view summary;
    std::string_view examples;                     ///< One command line to a line.
    std::unique_ptr<Command> (*make)() = nullptr;  ///< Null for a group.
  };

  explicit Registration(const Details& details) noexcept;
};

template <class T>
std::unique_ptr<Command> make() {
  return std::make_unique<T>();
}

/// Runs a command line, given without the program's name, and returns the exit code.
int run_command_line(std::vector<std::string> arguments);

}  // namespace playproof::cli
