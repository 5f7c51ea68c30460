#include <playproof/triage.hpp>

#include <map>

#include "base/text.hpp"
#include "triage/gates.hpp"
#include "triage/notes.hpp"
#include "triage/reports.hpp"

namespace playproof {
namespace {

Triage::Run summary_of(const RunResult& run) {
  return {.header = {.operation = run.operation,
                     .revision = run.revision,
                     .schema_digest = run.schema_digest,
                     .source = run.source,
                     .evidence = run.evidence,
                     .status = run.status,
                     .stage = run.stage,
                     .exit_code = run.exit_code,
                     .check_mode = run.check_mode,
                     .meta = run.meta,
                     .targets = {.basis = run.targets.basis}},
          .hosts = run.targets.hosts.size()};
}

Triage::Group group_of(const Fleet& fleet, Outcome outcome) {
  Triage::Group group{.outcome = outcome};
  std::map<std::string, std::uint32_t> task_indexes;
  bool only_checked = true;
  for (const FleetHost& host : fleet.hosts()) {
    if (host.target->outcome != outcome) continue;
    group.hosts.emplace_back(host.name);
    only_checked &= fleet.runs()[host.run].check_mode == true;
    const std::optional<TaskLocation>& task = host.target->failed_task;
    if (!task) continue;
    const auto [index, is_new] = task_indexes.try_emplace(
        text::concat({std::to_string(task->line.value_or(0)), "\n", task->file.value_or(""), "\n", task->name}),
        static_cast<std::uint32_t>(group.tasks.size()));
    if (is_new) group.tasks.push_back({.task = *task});
    group.tasks[index->second].hosts.emplace_back(host.name);
  }
  triaging::sort_largest_first(group.tasks);
  group.advice = advice_for(outcome, only_checked);
  return group;
}

}  // namespace

Result<Triage> triage(const Fleet& fleet, const Gates& gates) {
  const auto rules = triaging::parse_rules(gates, fleet.hosts().size());
  if (!rules) return rules.diagnostics();
  Triage answer{.hosts = fleet.hosts().size()};
  for (const RunResult& run : fleet.runs()) answer.runs.push_back(summary_of(run));
  for (const Outcome outcome : kWorstFirst) {
    Triage::Group group = group_of(fleet, outcome);
    if (!group.hosts.empty()) answer.groups.push_back(std::move(group));
  }
  for (const FleetHost& host : fleet.hosts()) {
    if (host.repeated) answer.repeated.emplace_back(host.name);
  }
  triaging::group_reports(fleet, answer);
  triaging::apply_gates(fleet, *rules, gates.expect_hosts, answer);
  answer.diagnostics = triaging::notes_on(fleet, answer);
  return answer;
}

Exit exit_code(const Triage& triage) { return triage.passed ? Exit::accepted : Exit::rejected; }

}  // namespace playproof
