#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "json/view.hpp"
#include "reconcile/evidence.hpp"

namespace playproof::importers {

/// Whether the task's action is the builtin `set_stats`, as far as the source proves it.
enum class Identity : std::uint8_t {
  builtin,
  resolved,  ///< Written by a short name, which Ansible says it resolved to the builtin.
  unproven,
  other,
};

/// Where an observation stands in a task. Only `result` ends it.
enum class Phase : std::uint8_t { start, item, retry, poll, result };

/// What matters in one event of one host, whichever callback wrote it down. It holds no text of a result.
struct Observation {
  std::string host;
  std::string action;
  std::uint32_t task = 0;  ///< From TaskNames.
  Phase phase = Phase::result;
  TaskStatus status = TaskStatus::ok;  ///< Never `changed`: see below.
  Identity identity = Identity::other;
  bool named_set_stats = false;
  bool changed = false;  ///< A success reported a change, if only for one item of a loop.
  bool delegated = false;
  bool answered = false;  ///< The module ran, if only for one item of a loop.
  bool censored = false;
  bool emptied = false;        ///< ansible-runner dropped the result for its size.
  std::uint32_t attempts = 0;  ///< Of a failure under `until`.
  reconciler::Diagnosis diagnosis;
  reconciler::Diagnosis diagnosis_if_exhausted;  ///< A result does not say whether its attempt was the last allowed.
  std::vector<reconciler::Publication> publications;
};

/// An observation that knows only its task. `resolved_action` is empty where the source has none.
Observation observe_task(std::string host, std::string action, std::string_view resolved_action);

/// Adds what the result itself shows, once `phase` and `status` are set.
/// `printed` is the console's text for it, where the source has that.
void observe_result(Observation& seen, const json::Object& result, std::string_view printed = {});

}  // namespace playproof::importers
