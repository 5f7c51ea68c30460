#pragma once

#include <array>
#include <string_view>

/// The keeper is a small process between us and a program that we run. It follows whatever the program starts, also
/// through `setsid`, and ends it. Being a process of its own, it changes nothing in a server that links this library,
/// keeps concurrent runs apart, and still cleans up after we are killed.
namespace playproof::keeper {

/// The program finds our descriptor `from` at the number `to`. It is left as it is when `from` is negative.
struct Redirection {
  int from = -1;
  int to = 0;
};

// The keeper's own environment has these beside ours.
inline constexpr std::string_view kScratchSetting = "PLAYPROOF_KEEP_SCRATCH=";    ///< See process::Program::scratch.
inline constexpr std::string_view kLeftoverSetting = "PLAYPROOF_KEEP_LEFTOVER=";  ///< One for each of `leftovers`.

/// Made before the fork, since the child of a fork may not allocate.
struct Orders {
  const char* program;
  char* const* arguments;
  char* const* environment;
  const char* folder;  ///< Empty for ours.
  bool own_session;
  std::array<Redirection, 4> redirections;
  int stops;    ///< A pipe that gives a `Stop`. Its end stops the program too.
  int reports;  ///< A pipe that takes each `Report`.
  const char* keeper_program;
  char* const* settings;
};

enum class Stop : char { interrupt, already_interrupted };

struct Report {
  enum class Kind { forked, not_started, ended };
  Kind kind;
  int number;  ///< The program's id when it is forked. Its exit code when all has ended: 128 + N for signal N.
};

/// Where the keeper has its two pipes. Every other descriptor is closed.
inline constexpr int kStops = 0;
inline constexpr int kReports = 1;

/// What the child of a fork does, with every signal blocked: it starts the program and becomes its keeper.
[[noreturn]] void start(const Orders& orders);

/// What a keeper knows of the processes around it.
struct Charge {
  int program;
  int caller;
  int callers_group;
};

/// The keeper's work once the program is started.
[[noreturn]] void keep(const Charge& charge, char* const* settings);

}  // namespace playproof::keeper
