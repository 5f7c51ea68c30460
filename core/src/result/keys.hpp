#pragma once

namespace playproof::result {

/// Whether an object is meant as a RunResult or a bare `operation_result`, even with a key missing. `has(key)` tells
/// whether it has that member.
template <class Has>
bool has_keys_of_result(const Has& has) {
  return has("operation_result") || (has("targets") && has("evidence")) ||
         (has("hosts") && has("scope") && (has("protocol") || has("complete")));
}

}  // namespace playproof::result
