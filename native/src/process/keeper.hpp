#pragma once

/// The keeper is a small process between us and a program that we run. As a subreaper it inherits whatever the program
/// leaves behind, also after `setsid`, and ends it. Being a process of its own, it changes nothing in a server that
/// links this library, keeps concurrent runs apart, and still cleans up after we are killed.
namespace playproof::process {

/// Made before the fork, since the keeper may not allocate.
struct KeeperOrders {
  const char* program;
  char* const* arguments;
  char* const* environment;
  bool detached;  ///< No terminal, standard input or standard error.
  bool output_to_error;
  int pipe;             ///< The end that the program writes to.
  int pipe_number;      ///< The descriptor at which it finds that end.
  int line;             ///< A socket that takes a `Stop` and gives a `KeeperReport`. Closing it stops the program too.
  const char* scratch;  ///< An empty folder to remove if the caller dies, or null.
};

enum class Stop : char { interrupt, already_interrupted };

struct KeeperReport {
  bool started;
  int exit_code;  ///< 128 + N for signal N.
};

/// What the child of a fork does, with every signal blocked. Async-signal-safe.
[[noreturn]] void keep(const KeeperOrders& orders);

}  // namespace playproof::process
