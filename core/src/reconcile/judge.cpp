#include <algorithm>
#include <string>
#include <vector>

#include "base/codes/runs.hpp"
#include "base/text.hpp"
#include "reconcile/entries.hpp"
#include "reconcile/evidence.hpp"
#include "reconcile/outcomes.hpp"
#include "reconcile/redaction.hpp"

namespace playproof::reconciler {
namespace {

constexpr std::size_t kWarningPercent = 80;

std::vector<Host*> hosts_in_order(HostTable& table) {
  std::vector<Host*> hosts;
  hosts.reserve(table.size());
  for (Host& host : table) hosts.push_back(&host);
  const auto by_name = [](const Host* left, const Host* right) { return left->name < right->name; };
  if (!std::is_sorted(hosts.begin(), hosts.end(), by_name)) std::sort(hosts.begin(), hosts.end(), by_name);
  return hosts;
}

result::Ending ending_of(const Evidence& evidence) {
  if (evidence.cause && evidence.ending != result::Ending::cancelled) return result::Ending::failed;
  if (evidence.ending != result::Ending::unknown) return evidence.ending;
  if (evidence.exit_code) return *evidence.exit_code == 0 ? result::Ending::clean : result::Ending::failed;
  return recap_shows_failure(evidence) ? result::Ending::failed : result::Ending::unknown;
}

/// Ansible masks a secret in a host's name too. Several hosts may then share one name, so nothing is said of them.
void leave_out_masked_hosts(Evidence& evidence) {
  if (evidence.source == Source::callback) return;
  bool found = false;
  for (Host& host : evidence.hosts) {
    if (!host.target || host.name.find(kAnsibleMask) == std::string::npos) continue;
    found = true;
    // The last row of that name may hide an earlier one's failure.
    const bool failed = std::any_of(host.setbacks.begin(), host.setbacks.end(),
                                    [](const Setback& setback) { return setback.handling == Handling::unhandled; });
    if (failed && !evidence.exit_code && evidence.ending == result::Ending::unknown)
      evidence.ending = result::Ending::failed;
    host.target = false;
    host.slot = {};
  }
  if (!found) return;
  evidence.intact = false;
  evidence.diagnostics.push_back({.code = codes::host_masked,
                                  .help = "Ansible masked a secret in the name of one or more hosts, which are left "
                                          "out. Use the playproof callback, which gets the real names."});
}

void warn_near_run_limit(std::size_t bytes, Diagnostics& diagnostics) {
  const std::uint64_t hundredfold = std::uint64_t{bytes} * 100;
  if (hundredfold <= std::uint64_t{limits::kRunBytes} * kWarningPercent) return;
  diagnostics.push_back({.code = codes::run_limit_near,
                         .help = text::concat({"The reports take ", std::to_string(hundredfold / limits::kRunBytes),
                                               "% of the run's 16 MiB, and those that do not fit are refused. Publish "
                                               "less, or split the hosts between runs with --limit."})});
}

Diagnostic dropped_publication(const Host& host) {
  return {.code = codes::publisher_not_a_target,
          .help = "This host published a report but is not one of the targets, so the report was dropped.",
          .host = host.name};
}

OperationResult judge_reports(Evidence& evidence, const std::vector<Host*>& hosts, const Contract& contract,
                              const Secrets& secrets, RunResult& run) {
  Diagnostics& diagnostics = run.diagnostics;
  const Declaration& declared = contract.declaration;
  OperationResult reports{.schema = declared.schema,
                          .scope = declared.scope,
                          .required = declared.required,
                          .check_mode = evidence.check_mode};
  EntryJudge entries(evidence, contract, secrets, diagnostics);
  const bool per_host = declared.scope == Scope::per_host;
  auto target = run.targets.hosts.begin();
  if (!per_host) {
    const auto would_help = [](const auto& host) { return result::always_would_help(host.second); };
    reports.global = entries.judge(evidence.global, nullptr, std::any_of(target, run.targets.hosts.end(), would_help));
  }
  for (Host* host : hosts) {
    const Slot& slot = host->slot;
    if (host->target && per_host) {
      const bool always_would_help = result::always_would_help(target++->second);
      reports.hosts.emplace_hint(reports.hosts.end(), host->name,
                                 entries.judge(host->slot, &host->name, always_would_help));
    } else if (host->stray || (per_host && (slot.publications > 0 || slot.sensitive || slot.wrong_scope))) {
      diagnostics.push_back(dropped_publication(*host));
    }
  }
  warn_near_run_limit(entries.admitted_bytes(), diagnostics);
  return reports;
}

}  // namespace

RunResult judge(Evidence& evidence, const std::optional<Contract>& contract, const Secrets& secrets) {
  leave_out_masked_hosts(evidence);
  // Ansible never exits 0 after an error of its own, so that code is another program's.
  if (evidence.cause && evidence.exit_code == 0) evidence.exit_code.reset();
  RunResult run{.operation = evidence.operation,
                .revision = evidence.revision,
                .source = evidence.source,
                .evidence = evidence.level,
                .exit_code = evidence.exit_code,
                .check_mode = evidence.check_mode,
                .meta = without_secrets(evidence.meta, secrets),
                .targets = {.basis = evidence.basis},
                .diagnostics = evidence.diagnostics,
                .version = evidence.version};
  if (run.version >= ResultVersion::v1_1) {
    run.started_at = evidence.started_at;
    // A clock that was set back during the run leaves the end unknown.
    if (evidence.finished_at >= evidence.started_at) run.finished_at = evidence.finished_at;
    run.plays = without_secrets(evidence.plays, secrets);
    run.cause = evidence.cause;
  }

  const std::vector<Host*> hosts = hosts_in_order(evidence.hosts);
  auto& targets = run.targets.hosts;
  for (Host* host : hosts) {
    if (host->target) targets.emplace_hint(targets.end(), host->name, judge_target(evidence, *host, secrets));
  }
  if (targets.empty() && evidence.accounted) {
    run.diagnostics.push_back({.code = codes::no_targets,
                               .help = "The run had no hosts. Check the inventory, the plays' hosts and --limit."});
  }

  result::RunFacts facts{.ending = ending_of(evidence),
                         .not_started = evidence.not_started,
                         .has_targets = !targets.empty(),
                         .accounted = evidence.accounted};
  if (contract) {
    run.schema_digest = contract->schema.digest();
    OperationResult& reports = run.operation_result.emplace(judge_reports(evidence, hosts, *contract, secrets, run));
    facts.reports = count_statuses(reports);
    facts.required = reports.required;
    reports.complete = result::is_complete(facts.reports);
  }
  const result::Verdict verdict = result::judge_run(facts);
  run.status = verdict.status;
  run.stage = verdict.stage;
  return run;
}

}  // namespace playproof::reconciler
