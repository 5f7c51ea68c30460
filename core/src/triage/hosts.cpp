#include "triage/hosts.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"

namespace playproof::triaging {

std::size_t rank_of(Outcome outcome) {
  return static_cast<std::size_t>(std::find(kWorstFirst.begin(), kWorstFirst.end(), outcome) - kWorstFirst.begin());
}

bool is_gated(Outcome outcome) { return rank_of(outcome) <= rank_of(Outcome::stopped); }

bool fell_out(Outcome outcome) { return rank_of(outcome) <= rank_of(Outcome::not_run); }

bool was_reached(const Target& target) {
  return target.outcome != Outcome::unreachable && target.outcome != Outcome::not_run &&
         target.outcome != Outcome::unknown && target.outcome != Outcome::skipped;
}

bool was_touched(const Target& target) { return target.impact.value_or(Impact::none) != Impact::none; }

bool has_trouble(const Target& target) {
  return target.counters && (target.counters->failed > 0 || target.counters->unreachable > 0);
}

bool is_acceptable(const Entry& report, const RunResult& run) {
  const bool optional = run.operation_result && !run.operation_result->required;
  return report.status == EntryStatus::available || (report.status == EntryStatus::missing && optional);
}

bool has_own_report_problem(const Appearance& appearance, const RunResult& run) {
  return appearance.report != nullptr && !is_acceptable(*appearance.report, run) &&
         !fell_out(appearance.target->outcome);
}

bool was_replaced(const FleetHost& host, std::size_t run) {
  const auto found = std::partition_point(host.others.begin(), host.others.end(),
                                          [run](const Appearance& other) { return other.run < run; });
  return found != host.others.end() && found->run == run && found->replaced;
}

const Failure* deciding_failure(const Target& target) {
  Handling deciding = Handling::unhandled;
  switch (target.outcome) {
    case Outcome::rescued: deciding = Handling::rescued; break;
    case Outcome::ignored: deciding = Handling::ignored; break;
    case Outcome::dropped:
    case Outcome::failed:
    case Outcome::unreachable: break;
    default: return nullptr;
  }
  const auto found = std::find_if(target.failures.rbegin(), target.failures.rend(), [&](const Failure& failure) {
    return failure.handling == deciding && (!target.failed_task || failure.task == target.failed_task) &&
           failure.cause == target.cause.value_or(failure.cause);
  });
  return found == target.failures.rend() ? nullptr : &*found;
}

std::optional<Cause> deciding_cause(const Target& target) {
  const Failure* failure = deciding_failure(target);
  return failure != nullptr ? failure->cause : target.cause;
}

const TaskLocation* deciding_task(const Target& target) {
  if (target.failed_task) return &*target.failed_task;
  if (const Failure* failure = deciding_failure(target); failure != nullptr && failure->task) return &*failure->task;
  return target.last_task ? &*target.last_task : nullptr;
}

std::optional<std::string> place_in_log(const Failure& failure, const RunCheck& check) {
  if (!failure.log_line) return std::nullopt;
  const std::string line = std::to_string(*failure.log_line);
  if (check.stored || check.input.empty()) return text::concat({"line ", line, " of the log"});
  return text::concat({check.input, ":", line});
}

const std::vector<std::string>* groups_of(const FleetHost& host) {
  if (host.target->groups) return &*host.target->groups;
  for (auto other = host.others.rbegin(); other != host.others.rend(); ++other) {
    if (const auto& groups = other->target->groups) return &*groups;
  }
  return nullptr;
}

bool is_in_group(const FleetHost& host, std::string_view group) {
  const std::vector<std::string>* groups = groups_of(host);
  return group == "all" || (groups != nullptr && std::find(groups->begin(), groups->end(), group) != groups->end());
}

std::optional<std::string> explain_absent_group(const Fleet& fleet, std::string_view group) {
  if (fleet.hosts().empty()) return std::nullopt;
  std::set<std::string_view> names;
  for (const FleetHost& host : fleet.hosts()) {
    if (is_in_group(host, group)) return std::nullopt;
    if (const auto* groups = groups_of(host)) names.insert(groups->begin(), groups->end());
  }
  if (names.empty()) return "These runs do not say which groups their hosts are in. Those of `playproof run` do.";
  return text::concat(
      {"No host is in the group `", group, "`.", text::suggestion(group, {names.begin(), names.end()})});
}

}  // namespace playproof::triaging
