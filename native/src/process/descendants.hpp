#pragma once

#include <sys/types.h>

#include <optional>

namespace playproof::process {

/// Signals every process below this one, whatever its group or session, except those in `spared_group`.
/// Async-signal-safe.
void signal_descendants(int signal, std::optional<pid_t> spared_group = {});

}  // namespace playproof::process
