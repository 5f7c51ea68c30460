#include <playproof/triage.hpp>

#include "base/text.hpp"
#include "triage/findings.hpp"
#include "triage/gates.hpp"
#include "triage/notes.hpp"
#include "triage/reports.hpp"
#include "triage/secrecy.hpp"

namespace playproof {
namespace {

LogPart without_messages(const LogPart& log) { return {log.first_line, log.last_line, log.time, {}, log.error}; }

Triage::Run summary_of(const RunResult& run, const RunCheck& check) {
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
                     .targets = {.basis = run.targets.basis},
                     .version = run.version,
                     .started_at = run.started_at,
                     .finished_at = run.finished_at,
                     .plays = run.plays,
                     .cause = run.cause},
          .hosts = run.targets.hosts.size(),
          .check = check.state,
          .holds = check.holds,
          .input = check.input,
          .log = check.log ? std::optional(without_messages(*check.log)) : std::nullopt,
          .acceptance = check.acceptance};
}

Triage::RepeatedHost standing_of(const FleetHost& host) {
  Triage::RepeatedHost standing{std::string(host.name), host.run, host.target->outcome};
  for (const Appearance& other : host.others)
    standing.others.push_back({other.run, other.target->outcome, other.replaced});
  return standing;
}

std::optional<Diagnostic> secret_among_hosts(const Gates& gates, const Fleet& fleet) {
  for (std::size_t index = 0; gates.expect_hosts && index < gates.expect_hosts->size(); ++index) {
    if (triaging::holds_secret(fleet, (*gates.expect_hosts)[index]))
      return triaging::secret_in(text::concat({"Name ", std::to_string(index + 1), " of the expected hosts"}));
  }
  return std::nullopt;
}

}  // namespace

Result<Triage> triage(const Fleet& fleet, const Gates& gates, std::optional<Grouping> by) {
  if (std::optional<Diagnostic> refusal = secret_among_hosts(gates, fleet)) return *std::move(refusal);
  const auto rules = triaging::parse_rules(gates, fleet);
  if (!rules) return rules.diagnostics();
  Triage answer{.hosts = fleet.hosts().size(), .groups = triaging::group_by_outcome(fleet), .by = by};
  if (by) answer.sections = triaging::regroup(fleet, *by);
  for (std::size_t run = 0; run < fleet.runs().size(); ++run)
    answer.runs.push_back(summary_of(fleet.runs()[run], fleet.checks()[run]));
  for (const FleetHost& host : fleet.hosts()) {
    if (!host.repeated) continue;
    answer.repeated.emplace_back(host.name);
    answer.standings.push_back(standing_of(host));
  }
  triaging::group_reports(fleet, answer);
  triaging::apply_gates(fleet, *rules, gates.expect_hosts, answer);
  answer.diagnostics = triaging::notes_on(fleet, answer);
  return answer;
}

Exit exit_code(const Triage& triage) { return triage.passed ? Exit::accepted : Exit::rejected; }

}  // namespace playproof
