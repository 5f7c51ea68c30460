#pragma once

#include <string_view>

/// The diagnostics by which an imported result says that hosts may be absent from it. Triage looks for them.
namespace playproof::importers {

inline constexpr std::string_view kRunCutShort = "run_cut_short";
inline constexpr std::string_view kPlayAborted = "play_aborted";

}  // namespace playproof::importers
