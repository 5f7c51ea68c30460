#include "result/verdict.hpp"

#include <algorithm>

namespace playproof::result {

Verdict judge_run(const RunFacts& facts) {
  if (facts.ending == Ending::cancelled)
    return {RunStatus::cancelled, facts.not_started ? Stage::launch : Stage::execution};
  if (facts.not_started) return {RunStatus::failed, Stage::launch};
  if (facts.ending == Ending::failed) return {RunStatus::failed, Stage::execution};
  if (facts.ending == Ending::unknown) return {RunStatus::unknown, std::nullopt};
  if (!facts.has_targets) return {RunStatus::failed, Stage::execution};
  const std::uint32_t acceptable =
      facts.reports[EntryStatus::available] + (facts.required ? 0 : facts.reports[EntryStatus::missing]);
  if (!facts.accounted || acceptable != facts.reports.total()) return {RunStatus::failed, Stage::result_validation};
  return {RunStatus::succeeded, std::nullopt};
}

EvidenceLevel strongest_evidence(Source source, std::optional<Scope> scope) {
  if (source == Source::console) return EvidenceLevel::counters;
  const bool from_job_events = source == Source::runner || source == Source::awx;
  return from_job_events && scope != Scope::global ? EvidenceLevel::observed : EvidenceLevel::reconciled;
}

bool is_complete(const StatusCounts& reports) {
  return reports.total() > 0 && reports[EntryStatus::available] == reports.total();
}

bool always_would_help(const Target& target) {
  if (target.outcome != Outcome::failed) return false;
  if (target.cause == Cause::become_failed || target.cause == Cause::python_missing) return false;
  // Facts are gathered outside every block, and a publisher that fails would fail there too.
  if (target.failed_task && target.failed_task->name == "Gathering Facts") return false;
  return std::none_of(target.failures.begin(), target.failures.end(), [](const Failure& failure) {
    const std::string action = failure.action.value_or("");
    return failure.handling == Handling::unhandled &&
           (action.ends_with("gather_facts") || action.ends_with("set_stats"));
  });
}

bool error_fits(EntryStatus status, std::optional<ErrorCode> error) {
  switch (status) {
    case EntryStatus::available: return !error;
    case EntryStatus::missing: return error == ErrorCode::missing;
    case EntryStatus::withheld: return error == ErrorCode::withheld;
    case EntryStatus::invalid: return error == ErrorCode::invalid || error == ErrorCode::limit;
    case EntryStatus::not_started:
    case EntryStatus::indeterminate: break;
  }
  return error == ErrorCode::incomplete;
}

}  // namespace playproof::result
