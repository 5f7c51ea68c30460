#include "reconcile/evidence.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace playproof::reconciler {
namespace {

constexpr std::array<std::string_view, 17> kControllerActions = {"add_host",
                                                                 "assert",
                                                                 "debug",
                                                                 "fail",
                                                                 "group_by",
                                                                 "import_playbook",
                                                                 "import_role",
                                                                 "import_tasks",
                                                                 "include",
                                                                 "include_role",
                                                                 "include_tasks",
                                                                 "include_vars",
                                                                 "meta",
                                                                 "pause",
                                                                 "set_fact",
                                                                 "set_stats",
                                                                 "validate_argument_spec"};

bool shows_contact(const TaskResult& result) {
  if (result.delegated || result.status == TaskStatus::skipped) return false;
  const bool succeeded = result.status == TaskStatus::ok || result.status == TaskStatus::changed;
  return (succeeded || result.answered) && !contacts_nobody(result.action);
}

}  // namespace

Host& HostTable::operator[](std::string_view name) {
  if (Host* known = find(name)) return *known;
  Host& host = hosts_.emplace_back();
  host.name = name;
  by_name_.emplace(host.name, &host);
  return host;
}

Host* HostTable::find(std::string_view name) {
  const auto found = by_name_.find(name);
  return found == by_name_.end() ? nullptr : found->second;
}

bool contacts_nobody(std::string_view action) {
  for (const std::string_view prefix : {"ansible.builtin.", "ansible.legacy."}) {
    if (action.starts_with(prefix)) action.remove_prefix(prefix.size());
  }
  return std::find(kControllerActions.begin(), kControllerActions.end(), action) != kControllerActions.end();
}

void add_result(Host& host, const TaskResult& result) {
  host.last_task = result.task;
  if (result.status == TaskStatus::unreachable) {
    if (!host.lost_at) host.lost_at = result.task;
    return;
  }
  if (result.status == TaskStatus::failed && !result.partial) host.failed_at.push_back(result.task);
  if ((!host.contacted || host.lost_at) && shows_contact(result)) {
    host.contacted = true;
    host.lost_at.reset();
  }
}

void add_publication(Evidence& evidence, Host& host, Publication publication) {
  if (evidence.fixed_targets && !host.target) host.stray = true;
  if (publication.sensitive) {
    // Its scope is censored with the rest, so it taints both slots that it can have reached.
    host.slot.sensitive = evidence.global.sensitive = true;
    return;
  }
  if (host.stray) {
    evidence.global.dropped |= !publication.per_host;
    return;
  }
  Slot& slot = publication.per_host ? host.slot : evidence.global;
  (publication.per_host ? evidence.global : host.slot).wrong_scope = true;
  slot.aggregated |= publication.aggregate;
  slot.looped |= publication.looped;
  slot.foreign |= publication.foreign;
  if (++slot.publications == 1) slot.envelope = std::move(publication.envelope);
}

std::size_t unhandled_failures(const Host& host) {
  return host.counters ? std::min<std::size_t>(host.counters->failed, host.failed_at.size()) : 0;
}

std::string_view without_secrets(std::string_view text, const Secrets& secrets) {
  return secrets.occur_in(text) ? "[REDACTED]" : text;
}

}  // namespace playproof::reconciler
