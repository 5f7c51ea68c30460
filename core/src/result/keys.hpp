#pragma once

#include <array>
#include <string_view>

namespace playproof::result {

/// The keys of a RunResult. `schema_digest` may be left out, and the keys after it are those of version 1.1.
inline constexpr std::array<std::string_view, 18> kRunKeys = {
    "version",     "operation",     "revision",   "source",      "evidence", "status",
    "stage",       "exit_code",     "check_mode", "meta",        "targets",  "operation_result",
    "diagnostics", "schema_digest", "started_at", "finished_at", "cause",    "plays"};

/// Those of an `operation_result`.
inline constexpr std::array<std::string_view, 8> kReportsKeys = {"protocol", "schema",     "scope", "required",
                                                                 "complete", "check_mode", "hosts", "global"};

/// Whether an object is meant as a RunResult or a bare `operation_result`, even with a key missing. `has(key)` tells
/// whether it has that member.
template <class Has>
bool has_keys_of_result(const Has& has) {
  return has("operation_result") || (has("targets") && has("evidence")) ||
         (has("hosts") && has("scope") && (has("protocol") || has("complete")));
}

}  // namespace playproof::result
