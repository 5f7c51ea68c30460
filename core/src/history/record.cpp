// What is kept of a run.
#include <playproof/history.hpp>
#include <playproof/intake.hpp>

#include "base/codes/history.hpp"
#include "base/text.hpp"
#include "signature/acceptor.hpp"
#include "triage/hosts.hpp"
#include "verify/judge.hpp"

namespace playproof::history {
namespace {

std::optional<bool> is_failing(Outcome outcome) {
  switch (outcome) {
    case Outcome::dropped:
    case Outcome::failed:
    case Outcome::unreachable: return true;
    case Outcome::rescued:
    case Outcome::ignored:
    case Outcome::changed:
    case Outcome::unchanged: return false;
    default: return std::nullopt;
  }
}

Standing standing_of(const Target& target, const Entry* report, const RunResult& run) {
  Standing standing{.reached = triaging::was_reached(target)};
  if (!run.check_mode.value_or(false)) standing.failing = is_failing(target.outcome);
  // A source that cannot show reports is no sign that the host gave none.
  const bool owes_report = triaging::has_own_report_problem({.target = &target, .report = report}, run) &&
                           report->status != EntryStatus::indeterminate;
  standing.heard = standing.reached && !owes_report;
  return standing;
}

const Entry* report_of(const std::string& host, const RunResult& run) {
  if (!run.operation_result) return nullptr;
  const auto found = run.operation_result->hosts.find(host);
  return found == run.operation_result->hosts.end() ? nullptr : &found->second;
}

std::vector<Sighting> sightings_in(const RunResult& run) {
  std::vector<Sighting> sightings;
  sightings.reserve(run.targets.hosts.size());
  for (const auto& [host, target] : run.targets.hosts) {
    const Entry* report = report_of(host, run);
    sightings.push_back({.host = host,
                         .outcome = target.outcome,
                         .cause = triaging::deciding_cause(target),
                         .impact = target.impact,
                         .report_status = report != nullptr ? std::optional(report->status) : std::nullopt,
                         .standing = standing_of(target, report, run),
                         .report = report != nullptr ? report->data : std::nullopt});
  }
  return sightings;
}

std::pair<Timestamp, TimeSource> time_of(const CheckedRun& run, const RecordOptions& options) {
  const std::optional<Timestamp> own = run.result().started_at ? run.result().started_at : run.result().finished_at;
  // Intake writes the given time into a run that it makes, also before that is pushed.
  if (own) return {*own, own == options.time ? TimeSource::given : TimeSource::own};
  return options.time ? std::pair(*options.time, TimeSource::given) : std::pair(options.arrival, TimeSource::arrival);
}

Diagnostics why_not_kept(const CheckedRun& run, const RecordOptions& options) {
  const RunCheck& check = run.check();
  if (!check.holds) return why_unsound(check);
  Diagnostics reasons;
  if (run.form() != CheckedRun::Form::run) {
    reasons.push_back(verifier::only_reports());
  } else if (const Timestamp time = time_of(run, options).first; time > options.arrival + signing::kClockSkew) {
    // It would stand as the newest until then, and hide every run in between.
    reasons.push_back({.code = codes::run_in_future,
                       .help = text::concat({"The run's time, ", format_timestamp(time),
                                             ", is still to come. Check the clocks, or --time."})});
  } else if (options.must_be_checked) {
    reasons = check.diagnostics;
  }
  for (Diagnostic& reason : reasons) {
    if (!check.input.empty()) reason.file = check.input;
  }
  return reasons;
}

}  // namespace

std::string run_id(std::string_view bytes) {
  const std::string label = text::sha256_label(bytes);
  return label.substr(label.find(':') + 1);
}

Result<Record> record_of(const CheckedRun& run, const RecordOptions& options) {
  if (Diagnostics reasons = why_not_kept(run, options); !reasons.empty()) return reasons;
  const RunResult& result = run.result();
  const RunCheck& check = run.check();
  Record record{.bytes = to_json(result) + '\n', .sightings = sightings_in(result)};
  record.content_id = run_id(record.bytes);
  if (check.original) {
    record.bytes = check.original->bytes;
    record.signature = check.original->signature;
  }
  if (check.contract && check.state == CheckState::consistent) record.contract = to_json(*check.contract);
  const auto [time, time_source] = time_of(run, options);
  record.run = {.id = run_id(record.bytes),
                .time = time,
                .time_source = time_source,
                .operation = result.operation,
                .plays = result.plays,
                .check_mode = result.check_mode.value_or(false),
                .status = result.status,
                .check = check.state,
                .revision = result.revision,
                .signed_by = record.signature ? check.acceptance.signature.principal : std::nullopt};
  return record;
}

}  // namespace playproof::history
