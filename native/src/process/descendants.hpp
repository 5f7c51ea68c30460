#pragma once

#include <sys/types.h>

namespace playproof::process {

/// Signals every process below this one, whatever its group or session, except those in `spared_group`.
/// Async-signal-safe.
void signal_descendants(int signal, pid_t spared_group = 0);

}  // namespace playproof::process
