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
    facts.worked = host.worked.value_or(facts.counters.ok > 0);
  }
  return facts;
}

const Setback* first_setback(const Host& host, Handling handling) {
  const auto found = std::find_if(host.setbacks.begin(), host.setbacks.end(), [&](const Setback& setback) {
    return setback.handling == handling && (handling == Handling::ignored || !setback.unreachable);
  });
  return found != host.setbacks.end() ? &*found : nullptr;
}

const Setback* deciding_setback(const Host& host, Outcome outcome) {
  switch (outcome) {
    case Outcome::dropped:
    case Outcome::unreachable:
      return host.lost_at && *host.lost_at < host.setbacks.size() ? &host.setbacks[*host.lost_at] : nullptr;
    // Any later unhandled failure happened in an `always` section.
    case Outcome::failed: return first_setback(host, Handling::unhandled);
    case Outcome::rescued: return first_setback(host, Handling::rescued);
    case Outcome::ignored: return first_setback(host, Handling::ignored);
    default: return nullptr;
  }
}

/// Whether the source shows each failure that the recap counts. One that it does not show may have changed the host.
bool shows_every_setback(const Host& host) {
  const Counters counters = host.counters.value_or(Counters{});
  const std::uint64_t counted = std::uint64_t{counters.failed} + counters.unreachable + counters.rescued.value_or(0) +
                                counters.ignored.value_or(0);
  return host.setbacks.size() >= counted;
}

std::optional<Impact> impact_on(const Host& host, const Evidence& evidence) {
  if (evidence.not_started) return Impact::none;
  Effects effects = host.effects;
  effects.raise(host.if_cut_short);
  if (host.counters && host.counters->changed > 0) effects.raise(Impact::changed, std::nullopt);
  const Impact impact =
      std::max(effects.certain, evidence.check_mode == true ? Impact::none : effects.unless_check_mode);
  const bool all_seen = evidence.accounted ? shows_every_setback(host) : evidence.watched_to_the_end;
  return impact != Impact::none || (all_seen && !host.has_unclear_loss) ? std::optional(impact) : std::nullopt;
}

std::optional<TaskLocation> locate(std::optional<std::uint32_t> index, const Evidence& evidence,
                                   const Secrets& secrets) {
  if (!index || *index >= evidence.tasks.size()) return std::nullopt;
  const TaskLocation& task = evidence.tasks[*index];
  TaskLocation safe{.name = std::string(without_secrets(task.name, secrets)), .line = task.line};
  if (task.file) safe.file = without_secrets(*task.file, secrets);
  return safe;
}

std::vector<Failure> failures_of(const Host& host, const Evidence& evidence, const Secrets& secrets) {
  std::vector<Failure> failures(std::min(host.setbacks.size(), limits::kFailures));
  for (std::size_t index = 0; index < failures.size(); ++index) {
    const Setback& setback = index + 1 < failures.size() ? host.setbacks[index] : host.setbacks.back();
    failures[index] = {.task = locate(setback.task, evidence, secrets),
                       .cause = setback.diagnosis.cause,
                       .code = setback.diagnosis.code,
                       .handling = setback.handling,
                       .log_line = setback.log_line};
    if (!setback.action.empty()) failures[index].action = safe_action(setback.action, secrets);
  }
  return failures;
}

}  // namespace

Target judge_target(const Evidence& evidence, Host& host, const Secrets& secrets) {
  if (host.counters) settle_handling(host, *host.counters);
  const HostFacts facts = facts_of(evidence, host);
  const auto* row = std::find_if(std::begin(kOutcomeTable), std::end(kOutcomeTable),
                                 [&](const OutcomeRow& candidate) { return candidate.matches(facts); });
  Target target{.outcome = row->outcome, .counters = host.counters};
  const Setback* deciding = deciding_setback(host, target.outcome);
  const bool went_on = target.outcome == Outcome::rescued || target.outcome == Outcome::ignored;
  if (deciding != nullptr && !went_on) target.failed_task = locate(deciding->task, evidence, secrets);
  if (evidence.version == ResultVersion::v1_0) return target;

  if (host.groups) target.groups = without_secrets(*host.groups, secrets);
  target.impact = impact_on(host, evidence);
  target.failures = failures_of(host, evidence, secrets);
  if (deciding != nullptr) target.cause = deciding->diagnosis.cause;
  if (target.outcome == Outcome::unknown) target.last_task = locate(host.last_task, evidence, secrets);
  return target;
}

}  // namespace playproof::reconciler
