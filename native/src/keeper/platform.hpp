#pragma once

#include <sys/types.h>

#include <array>
#include <csignal>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// All that the launcher does differently on Linux. native/platform has that version, and one in plain POSIX.
namespace playproof::platform {

// These five are async-signal-safe.

/// Makes this process the parent of any orphan below it, also after `exec`. False where the system cannot.
bool adopt_orphans();

/// Has this process killed when its parent dies, where the system can.
void die_with_parent();

/// Both ends close on `exec`.
bool make_pipe(std::array<int, 2>& ends);

void close_descriptors_from(int first);

/// Whether a signal came from a key, and so reached the terminal's whole foreground group.
bool was_typed(const siginfo_t& details);

struct Process {
  pid_t id = 0;
  pid_t parent = 0;
  pid_t group = 0;
  std::string command;  ///< Its arguments, with a space between them.
};

/// Those that have not ended.
std::vector<Process> list_processes();

/// Whether a process was started with this `NAME=value`. False where the system does not tell.
bool was_started_with(pid_t id, std::string_view variable);

/// The running program's file, where the system tells.
std::optional<std::string> own_program();

}  // namespace playproof::platform
