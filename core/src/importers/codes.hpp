#pragma once

#include <string_view>

/// The diagnostics by which an imported result says what its hosts do not show. Triage looks for them.
namespace playproof::importers {

inline constexpr std::string_view kRunCutShort = "run_cut_short";
inline constexpr std::string_view kPlayAborted = "play_aborted";
inline constexpr std::string_view kPlayMayBeAbandoned = "play_may_be_abandoned";
inline constexpr std::string_view kAnsibleError = "ansible_error";
inline constexpr std::string_view kNoRecap = "no_recap";
inline constexpr std::string_view kOtherTasks = "other_tasks";

}  // namespace playproof::importers
