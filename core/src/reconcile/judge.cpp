#include <algorithm>
#include <string>
#include <vector>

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
  const bool red = std::any_of(evidence.hosts.begin(), evidence.hosts.end(), [](const Host& host) {
    return host.counters && (host.counters->failed > 0 || host.counters->unreachable > 0);
  });
  return red ? result::Ending::failed : result::Ending::unknown;
}

void warn_near_run_limit(std::size_t bytes, Diagnostics& diagnostics) {
  const std::uint64_t hundredfold = std::uint64_t{bytes} * 100;
  if (hundredfold <= std::uint64_t{limits::kRunBytes} * kWarningPercent) return;
  diagnostics.push_back({.code = "run_limit_near",
                         .help = text::concat({"The reports take ", std::to_string(hundredfold / limits::kRunBytes),
                                               "% of the run's 16 MiB, and those that do not fit are refused. Publish "
                                               "less, or split the hosts between runs with --limit."})});
}

Diagnostic dropped_publication(const Host& host) {
  return {.code = "publisher_not_a_target",
          .help = "This host published a report but is not one of the targets, so the report was dropped.",
          .host = host.name};
}

OperationResult judge_reports(Evidence& evidence, const std::vector<Host*>& hosts, const Contract& contract,
                              const Secrets& secrets, Diagnostics& diagnostics) {
  const Declaration& declared = contract.declaration;
  OperationResult reports{.schema = declared.schema,
                          .scope = declared.scope,
                          .required = declared.required,
                          .check_mode = evidence.check_mode};
  EntryJudge entries(evidence, contract, secrets, diagnostics);
  const bool per_host = declared.scope == Scope::per_host;
  if (!per_host) reports.global = entries.judge(evidence.global, nullptr);
  for (Host* host : hosts) {
    const Slot& slot = host->slot;
    if (host->target && per_host) {
      reports.hosts.emplace_hint(reports.hosts.end(), host->name, entries.judge(host->slot, &host->name));
    } else if (host->stray || (per_host && (slot.publications > 0 || slot.sensitive || slot.wrong_scope))) {
      diagnostics.push_back(dropped_publication(*host));
    }
  }
  warn_near_run_limit(entries.admitted_bytes(), diagnostics);
  return reports;
}

}  // namespace

RunResult judge(Evidence& evidence, const std::optional<Contract>& contract, const Secrets& secrets) {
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
    run.finished_at = evidence.finished_at;
    run.plays = without_secrets(evidence.plays, secrets);
    run.cause = evidence.cause;
  }

  const std::vector<Host*> hosts = hosts_in_order(evidence.hosts);
  auto& targets = run.targets.hosts;
  for (Host* host : hosts) {
    if (host->target) targets.emplace_hint(targets.end(), host->name, judge_target(evidence, *host, secrets));
  }
  if (targets.empty() && evidence.accounted) {
    run.diagnostics.push_back(
        {.code = "no_targets", .help = "The run had no hosts. Check the inventory, the plays' hosts and --limit."});
  }

  result::RunFacts facts{.ending = ending_of(evidence),
                         .not_started = evidence.not_started,
                         .has_targets = !targets.empty(),
                         .accounted = evidence.accounted};
  if (contract) {
    run.schema_digest = contract->schema.digest();
    OperationResult& reports =
        run.operation_result.emplace(judge_reports(evidence, hosts, *contract, secrets, run.diagnostics));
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
