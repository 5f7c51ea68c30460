#include <playproof/api/admission.hpp>
#include <playproof/collector.hpp>

#include <iterator>

#include "base/codes/general.hpp"
#include "base/text.hpp"
#include "intake/checker.hpp"
#include "intake/unpacker.hpp"
#include "signature/acceptor.hpp"

namespace playproof::api {
namespace {

Result<RunResult> only_result(Admission admission) {
  Result<std::vector<RunResult>> results = sound_results(std::move(admission));
  if (!results) return results.diagnostics();
  return std::move(results->front());
}

Result<CheckedRun> run_at(const RunPlace& place) {
  if (place.index < place.admission->runs.size()) return place.admission->runs[place.index];
  return Diagnostic{.code = codes::invalid_argument, .help = "The admission has no such run."};
}

}  // namespace

Result<JsonText> ParseTime::answer() const {
  if (const auto time = parse_timestamp(text)) return JsonText{std::to_string(time->time_since_epoch().count())};
  return Diagnostic{.code = codes::invalid_argument,
                    .help = "A time needs a date, a time of day and a zone, as in 2026-03-01T09:30:00Z."};
}

JsonText NextInput::answer() const {
  const std::optional<std::size_t> index = intake->next();
  return {index ? std::to_string(*index) : "null"};
}

JsonText FailInput::answer() const {
  intake->fail({.code = codes::unreadable_file,
                .help = text::concat({"The input could not be read", reason ? ": " + *reason : "", "."})});
  return {"null"};
}

Result<Admission> PickRuns::answer() const {
  Admission picked;
  picked.runs.reserve(runs.size());
  for (const RunPlace& place : runs) {
    Result<CheckedRun> run = run_at(place);
    if (!run) return run.diagnostics();
    picked.runs.push_back(*std::move(run));
  }
  return picked;
}

Result<ResultView> ViewRun::answer() const {
  const Result<CheckedRun> found = run_at(run);
  return found ? ResultView::of(*found) : found.diagnostics();
}

Result<Audit> AuditRun::answer() const {
  const Result<CheckedRun> found = run_at(run);
  return found ? audit_run(*found) : found.diagnostics();
}

Result<ResultQueue> ImportRuns::answer() const {
  Result<std::vector<RunResult>> results = sound_results(std::move(*admission));
  if (!results) return results.diagnostics();
  return ResultQueue(std::make_move_iterator(results->begin()), std::make_move_iterator(results->end()));
}

JsonText TakeResult::answer() const {
  if (queue->empty()) return {"null"};
  JsonText first{to_json(queue->front())};
  queue->pop_front();
  return first;
}

Result<RunResult> ReadStored::answer() const {
  intake::Checker checker(options);
  if (Diagnostics problems = checker.settle(); !problems.empty()) return problems;
  const Result<std::optional<std::string>> unpacked = intake::unpack(result);
  if (!unpacked) return unpacked.diagnostics();
  const intake::Seal seal{signing::check_for(options.acceptance, result, options.acceptance.signature)};
  Result<CheckedRun> run = checker.check_stored(*unpacked ? std::string_view(**unpacked) : result, "", seal);
  if (!run) return run.diagnostics();
  Admission admission;
  admission.runs.push_back(*std::move(run));
  return only_result(std::move(admission));
}

Result<RunResult> Reconcile::answer() const {
  const Result<std::optional<std::string>> unpacked = intake::unpack(recording);
  if (!unpacked) return unpacked.diagnostics();
  const std::string_view text = *unpacked ? **unpacked : recording;
  if (!is_recording(text)) return reconcile(Catalog{}, text).diagnostics();
  return only_result(admit({{"", recording}}, options));
}

}  // namespace playproof::api
