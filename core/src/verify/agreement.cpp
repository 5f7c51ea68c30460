#include <algorithm>
#include <iterator>

#include "base/text.hpp"
#include "json/writer.hpp"
#include "result/verdict.hpp"
#include "verify/walk.hpp"

namespace playproof::verifier {
namespace {

using result::Ending;
using Names = std::vector<std::string_view>;

std::uint32_t hosts_with(const Claims& claims, Outcome outcome) {
  return claims.outcomes[static_cast<std::size_t>(outcome)];
}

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
                         .accounted = hosts_with(claims, Outcome::unknown) == 0,
                         .reports = claims.statuses,
                         .required = !run.operation_result || run.operation_result->required};
  for (const Ending ending : possible_endings(run)) {
    facts.ending = ending;
    if (result::judge_run(facts) == result::Verdict{run.status, run.stage}) return;
  }
  cursor.note("wrong_verdict", "`status` and `stage` do not follow from the exit code, the targets and the reports.",
              "/status");
}

void check_launch(Cursor& cursor, const Claims& claims) {
  const bool not_started = claims.run.stage == Stage::launch;
  const bool entries_agree = claims.statuses[EntryStatus::not_started] == (not_started ? claims.statuses.total() : 0);
  if (!entries_agree || (not_started && hosts_with(claims, Outcome::not_run) != claims.targets.size())) {
    cursor.note("wrong_verdict",
                "A run stops at `launch` exactly when every report is `not_started`, and then no host has run.",
                "/stage");
  }
}

void check_evidence(Cursor& cursor, const Claims& claims) {
  const RunResult& run = claims.run;
  const auto overclaims = [&cursor](std::string_view help) { cursor.note("wrong_evidence", help, "/evidence"); };
  const bool judges_reports = claims.statuses[EntryStatus::indeterminate] + claims.statuses[EntryStatus::not_started] !=
                              claims.statuses.total();
  if (run.source == Source::console && run.evidence != EvidenceLevel::counters)
    overclaims("A console log shows counters and nothing more.");
  if (judges_reports && run.evidence == EvidenceLevel::counters)
    overclaims("Counters say nothing about reports, so each is `indeterminate`.");
  if (judges_reports && hosts_with(claims, Outcome::unknown) != 0)
    overclaims("Without final statistics each report is `indeterminate`.");
}

void note_strays(Cursor& cursor, const Names& listed, const Names& others, std::string_view pointer,
                 std::string_view help) {
  Names strays;
  std::set_difference(listed.begin(), listed.end(), others.begin(), others.end(), std::back_inserter(strays));
  for (const std::string_view host : strays) {
    if (cursor.is_full()) return;
    cursor.note({.code = "wrong_hosts",
                 .help = std::string(help),
                 .path = json::pointer_to(pointer, host),
                 .host = std::string(host)});
  }
}

}  // namespace

std::string_view outcome_conflict(const Target& target) {
  const auto is = [&target](std::initializer_list<Outcome> outcomes) {
    return std::find(outcomes.begin(), outcomes.end(), target.outcome) != outcomes.end();
  };
  if (is({Outcome::not_run, Outcome::unknown}) == target.counters.has_value()) {
    return "A host has counters exactly when its outcome is neither `not_run` nor `unknown`.";
  }
  if (!target.counters || is({Outcome::dropped, Outcome::unreachable, Outcome::failed})) return {};
  const Counters& counters = *target.counters;
  if (counters.failed > 0) return "The counters show a failure that the outcome hides.";
  if (is({Outcome::changed, Outcome::unchanged, Outcome::skipped})) {
    if (counters.rescued.value_or(0) > 0) return "The counters show a rescued failure that the outcome hides.";
    if ((counters.changed > 0) != is({Outcome::changed}))
      return "The outcome and the counters disagree on whether the host changed.";
  }
  return {};
}

void check_agreement(Cursor& cursor, const Claims& claims) {
  check_evidence(cursor, claims);
  check_verdict(cursor, claims);
  check_launch(cursor, claims);
  const auto& reports = claims.run.operation_result;
  if (!reports) return;
  if (reports->check_mode != claims.run.check_mode) {
    cursor.note("wrong_check_mode", "The run and its reports disagree on check mode.", "/operation_result/check_mode");
  }
  if (reports->scope == Scope::per_host) {
    const Names targets = claims.targets.sorted_names();
    const Names reporting = claims.reporting_hosts.sorted_names();
    note_strays(cursor, targets, reporting, "/targets/hosts", "This target has no entry among the reports.");
    note_strays(cursor, reporting, targets, "/operation_result/hosts", "This host has an entry, but is not a target.");
  }
}

}  // namespace playproof::verifier
