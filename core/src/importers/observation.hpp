#pragma once

#include <string>
#include <vector>

#include "json/view.hpp"
#include "reconcile/evidence.hpp"

namespace playproof::importers {

/// Whether the task's action is the builtin `set_stats`, as far as the source proves it.
enum class Identity {
  builtin,
  resolved,  ///< Written by a short name, which Ansible says it resolved to the builtin.
  unproven,
  other,
};

/// What matters in one task result of one host, whichever callback wrote it down.
struct Observation {
  std::string host;
  std::string action;
  TaskStatus status = TaskStatus::ok;
  Identity identity = Identity::other;
  bool named_set_stats = false;
  bool partial = false;  ///< A loop item, a retry or a poll: the task's own result follows.
  bool delegated = false;
  bool answered = false;  ///< The module ran, if only for one item of a loop.
  bool censored = false;
  bool emptied = false;  ///< ansible-runner dropped the result for its size.
  std::vector<reconciler::Publication> publications;
};

/// An observation that knows only its task. `resolved_action` is empty where the source has none.
Observation observe_task(std::string host, std::string action, std::string_view resolved_action);

/// Adds what the result itself shows.
void observe_result(Observation& seen, const json::Object& result);

}  // namespace playproof::importers
