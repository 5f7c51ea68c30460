#include "importers/observation.hpp"

#include <utility>

#include "importers/symptoms.hpp"

namespace playproof::importers {
namespace {

constexpr std::string_view kBuiltinPublisher = "ansible.builtin.set_stats";

bool is_named_set_stats(std::string_view action) { return action == "set_stats" || action.ends_with(".set_stats"); }

void observe_publication(Observation& seen, const json::Object& part, bool looped) {
  const json::View statistics = part["ansible_stats"];
  const json::View envelope = statistics["data"][kPublisherKey];
  if (!envelope.exists()) return;
  // The defaults are those of Ansible's strategy: set_stats itself always gives both flags.
  seen.publications.push_back({.per_host = !statistics["per_host"].is_false(),
                               .aggregate = statistics["aggregate"].is_true(),
                               .looped = looped,
                               .foreign = seen.identity == Identity::other,
                               .envelope = looped ? std::string() : envelope.minified()});
}

/// A result, or one item of a loop's.
void observe_part(Observation& seen, const json::Object& part, bool succeeded, bool looped) {
  seen.changed |= succeeded && part["changed"].is_true();
  seen.answered |= (looped && succeeded) || module_answered(part);
  seen.delegated |= part["_ansible_delegated_vars"].is_object();
  seen.censored |= is_censored(part);
  if (seen.status == TaskStatus::ok && seen.phase == Phase::result && !is_censored(part))
    observe_publication(seen, part, looped);
}

void observe_failure(Observation& seen, const json::Object& part, std::string_view printed = {}) {
  Circumstances known{.action = seen.action, .unreachable = seen.status == TaskStatus::unreachable, .printed = printed};
  seen.diagnosis = diagnose_result(part, known);
  seen.attempts = part["attempts"].count().value_or(0);
  known.retries_used_up = true;
  if (seen.attempts > 0) seen.diagnosis_if_exhausted = diagnose_result(part, known);
}

}  // namespace

Observation observe_task(std::string host, std::string action, std::string_view resolved_action) {
  Observation seen{.host = std::move(host), .action = std::move(action)};
  seen.named_set_stats = is_named_set_stats(seen.action) || is_named_set_stats(resolved_action);
  if ((resolved_action.empty() ? seen.action : resolved_action) == kBuiltinPublisher) {
    seen.identity = seen.action == kBuiltinPublisher ? Identity::builtin : Identity::resolved;
  } else if (resolved_action.empty() && (seen.named_set_stats || seen.action.empty())) {
    seen.identity = Identity::unproven;
  }
  return seen;
}

void observe_result(Observation& seen, const json::Object& result, std::string_view printed) {
  const bool went_wrong = seen.status != TaskStatus::ok && seen.status != TaskStatus::skipped;
  seen.emptied = result.members().empty();
  observe_part(seen, result, seen.status == TaskStatus::ok, false);
  if (went_wrong) observe_failure(seen, result, printed);

  // A loop's result says only that items failed. The first that ended as the loop did gives the cause.
  bool has_cause = false;
  bool began = false;
  for (const json::View view : result["results"].items()) {
    if (!view.is_object()) continue;
    const json::Object item(view);
    const bool lost = item["unreachable"].is_true();
    const bool failed = lost || item["failed"].is_true();
    observe_part(seen, item, !failed && !item["skipped"].is_true(), true);
    if (!went_wrong || !failed) continue;
    began = began || item.has("attempts") || diagnose_result(item, {.action = seen.action}).began;
    if (lost == (seen.status == TaskStatus::unreachable) && !std::exchange(has_cause, true))
      observe_failure(seen, item);
  }
  if (has_cause) seen.diagnosis.began = began;
  // The items of a loop can be censored one by one, which hides which of them failed.
  if (went_wrong && seen.censored) {
    seen.diagnosis = reconciler::diagnose({.no_log = true});
    seen.attempts = 0;
  }
}

}  // namespace playproof::importers
