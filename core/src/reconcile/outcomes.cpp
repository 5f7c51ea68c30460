#include "reconcile/outcomes.hpp"

#include <algorithm>
#include <iterator>

#include "reconcile/redaction.hpp"

namespace playproof::reconciler {
namespace {

struct HostFacts {
  bool never_ran = false;
  bool accounted = false;
  bool lost = false;    ///< The connection failed and did not come back.
  bool worked = false;  ///< A task ran on the host itself.
  bool stopped = false;
  Counters counters;
};

struct OutcomeRow {
  bool (*matches)(const HostFacts&);
  Outcome outcome;
};

/// A host's outcome is the first row that matches.
constexpr OutcomeRow kOutcomeTable[] = {
    {[](const HostFacts& host) { return host.never_ran; }, Outcome::not_run},
    {[](const HostFacts& host) { return !host.accounted; }, Outcome::unknown},
    {[](const HostFacts& host) { return host.lost && host.worked; }, Outcome::dropped},
    {[](const HostFacts& host) { return host.lost; }, Outcome::unreachable},
    {[](const HostFacts& host) { return host.counters.failed > 0; }, Outcome::failed},
    {[](const HostFacts& host) { return host.stopped; }, Outcome::stopped},
    {[](const HostFacts& host) { return host.counters.rescued.value_or(0) > 0; }, Outcome::rescued},
    {[](const HostFacts& host) { return host.counters.ignored.value_or(0) > 0; }, Outcome::ignored},
    {[](const HostFacts& host) { return host.counters.changed > 0; }, Outcome::changed},
    {[](const HostFacts& host) { return host.counters.ok > 0; }, Outcome::unchanged},
    {[](const HostFacts&) { return true; }, Outcome::skipped},
};

HostFacts facts_of(const Evidence& evidence, const Host& host) {
  HostFacts facts{.never_ran = evidence.not_started || (evidence.accounted && !host.counters),
                  .accounted = evidence.accounted,
                  .stopped = host.stopped,
                  .counters = host.counters.value_or(Counters{})};
  if (evidence.basis == Basis::events) {
    facts.lost = host.lost_at || (facts.counters.unreachable > 0 && !host.contacted);
    facts.worked = host.contacted;
  } else {
    facts.lost = facts.counters.unreachable > 0;
    facts.worked = facts.counters.ok > 0;
  }
  return facts;
}

std::optional<std::uint32_t> task_to_blame(const Host& host, Outcome outcome) {
  if (outcome == Outcome::dropped || outcome == Outcome::unreachable) return host.lost_at;
  const std::size_t unhandled = unhandled_failures(host);
  if (outcome != Outcome::failed || unhandled == 0) return std::nullopt;
  // The first unhandled failure is the cause; any later one happened in an `always` section.
  return host.failed_at[host.failed_at.size() - unhandled];
}

}  // namespace

Target judge_target(const Evidence& evidence, const Host& host, const Secrets& secrets) {
  const HostFacts facts = facts_of(evidence, host);
  const auto* row = std::find_if(std::begin(kOutcomeTable), std::end(kOutcomeTable),
                                 [&](const OutcomeRow& candidate) { return candidate.matches(facts); });
  Target target{.outcome = row->outcome, .counters = host.counters};
  if (const auto index = task_to_blame(host, target.outcome); index && *index < evidence.tasks.size()) {
    const TaskLocation& task = evidence.tasks[*index];
    target.failed_task = {.name = std::string(without_secrets(task.name, secrets)), .line = task.line};
    if (task.file) target.failed_task->file = without_secrets(*task.file, secrets);
  }
  return target;
}

}  // namespace playproof::reconciler
