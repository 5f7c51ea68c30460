#include <algorithm>
#include <iterator>

#include "base/codes/results.hpp"
#include "base/text.hpp"
#include "json/writer.hpp"
#include "result/verdict.hpp"
#include "verify/judge.hpp"

namespace playproof::verifier {
namespace {

using result::Ending;
using Names = std::vector<std::string_view>;

/// The ways in which Ansible can have ended, given what the result says of it.
std::vector<Ending> possible_endings(const RunResult& run) {
  if (run.status == RunStatus::cancelled) return {Ending::cancelled};
  if (run.exit_code) return {*run.exit_code == 0 ? Ending::clean : Ending::failed};
  const bool has_job_status = run.source == Source::runner || run.source == Source::awx;
  return has_job_status ? std::vector{Ending::unknown, Ending::failed, Ending::clean}
                        : std::vector{Ending::unknown, Ending::failed};
}

void check_verdict(Cursor& cursor, const Claims& claims) {
  const RunResult& run = claims.run;
  result::RunFacts facts{.not_started = run.stage == Stage::launch,
                         .has_targets = claims.targets.size() != 0,
                         .accounted = claims.outcomes.hosts_with(Outcome::unknown) == 0,
                         .reports = claims.statuses,
                         .required = !run.operation_result || run.operation_result->required};
  for (const Ending ending : possible_endings(run)) {
    facts.ending = ending;
    if (result::judge_run(facts) == result::Verdict{run.status, run.stage}) return;
  }
  cursor.note(codes::wrong_verdict,
              "`status` and `stage` do not follow from the exit code, the targets and the reports.", "/status");
}

void check_launch(Cursor& cursor, const Claims& claims) {
  const bool not_started = claims.run.stage == Stage::launch;
  const bool entries_agree = claims.statuses[EntryStatus::not_started] == (not_started ? claims.statuses.total() : 0);
  if (!entries_agree || (not_started && claims.outcomes.hosts_with(Outcome::not_run) != claims.targets.size())) {
    cursor.note(codes::wrong_verdict,
                "A run stops at `launch` exactly when every report is `not_started`, and then no host has run.",
                "/stage");
  }
}

void check_ending(Cursor& cursor, const RunResult& run) {
  if (run.cause && (run.exit_code == 0 || !run.stage || run.stage == Stage::result_validation))
    cursor.note(codes::wrong_verdict, "An error stopped the run, so Ansible cannot have ended well.", "/cause");
  if (run.finished_at && run.finished_at < run.started_at)
    cursor.note(codes::wrong_time, "The run finished before it started.", "/finished_at");
}

void check_evidence(Cursor& cursor, const Claims& claims) {
  const RunResult& run = claims.run;
  const auto overclaims = [&cursor](std::string_view help) { cursor.note(codes::wrong_evidence, help, "/evidence"); };
  const bool judges_reports = claims.statuses[EntryStatus::indeterminate] + claims.statuses[EntryStatus::not_started] !=
                              claims.statuses.total();
  const std::optional<Scope> scope = run.operation_result ? std::optional(run.operation_result->scope) : std::nullopt;
  if (const EvidenceLevel strongest = result::strongest_evidence(run.source, scope); run.evidence < strongest) {
    overclaims(strongest == EvidenceLevel::counters
                   ? "A console log shows counters and nothing more."
                   : "Job events hold the final statistic of a global report only, so this run is at most `observed`.");
  }
  if (judges_reports && run.evidence == EvidenceLevel::counters)
    overclaims("Counters say nothing about reports, so each is `indeterminate`.");
  if (judges_reports && claims.outcomes.hosts_with(Outcome::unknown) != 0)
    overclaims("Without final statistics each report is `indeterminate`.");
}

void note_strays(Cursor& cursor, const Names& listed, const Names& others, std::string_view pointer,
                 std::string_view help) {
  Names strays;
  std::set_difference(listed.begin(), listed.end(), others.begin(), others.end(), std::back_inserter(strays));
  for (const std::string_view host : strays) {
    cursor.note({.code = codes::wrong_hosts,
                 .help = std::string(help),
                 .path = json::pointer_to(pointer, host),
                 .host = std::string(host)});
  }
}

}  // namespace

void check_agreement(Cursor& cursor, const Claims& claims) {
  claims.outcomes.check(cursor, claims.run);
  claims.impacts.check(cursor, claims.run);
  check_evidence(cursor, claims);
  check_verdict(cursor, claims);
  check_launch(cursor, claims);
  check_ending(cursor, claims.run);
  const auto& reports = claims.run.operation_result;
  if (!reports) return;
  if (reports->check_mode != claims.run.check_mode) {
    cursor.note(codes::wrong_check_mode, "The run and its reports disagree on check mode.",
                "/operation_result/check_mode");
  }
  if (reports->scope == Scope::per_host && !claims.targets.repeats(claims.reporting_hosts)) {
    const Names targets = claims.targets.sorted_names();
    const Names reporting = claims.reporting_hosts.sorted_names();
    note_strays(cursor, targets, reporting, "/targets/hosts", "This target has no entry among the reports.");
    note_strays(cursor, reporting, targets, "/operation_result/hosts", "This host has an entry, but is not a target.");
  }
}

}  // namespace playproof::verifier
