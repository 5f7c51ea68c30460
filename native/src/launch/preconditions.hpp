#pragma once

#include <playproof/launcher.hpp>

namespace playproof::launching {

/// Refuses what can be seen to be wrong before any program is started.
Result<Done> check_preconditions(const PreparedPlaybook& prepared, const LaunchOptions& options);

/// Reads the operation's files again, and refuses with `stale_revision` unless they are as they were prepared.
Result<Done> check_sources(const PreparedPlaybook& prepared, const LaunchOptions& options);

}  // namespace playproof::launching
