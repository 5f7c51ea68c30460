#pragma once

#include <playproof/launcher.hpp>

#include "process/process.hpp"

namespace playproof::launching {

/// A plan, with what `launch` needs besides.
struct Planned {
  LaunchPlan plan;  ///< Only its `setup` is of use when patience has run out.
  process::Patience patience;
  std::string scratch;
};

inline Timestamp now() { return std::chrono::floor<Timestamp::duration>(std::chrono::system_clock::now()); }

Result<Planned> plan(const PreparedPlaybook& prepared, const LaunchOptions& options);

}  // namespace playproof::launching
