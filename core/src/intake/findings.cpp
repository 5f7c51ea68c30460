#include "intake/findings.hpp"

#include <algorithm>
#include <utility>

#include "base/codes/imports.hpp"
#include "base/codes/results.hpp"
#include "base/text.hpp"
#include "importers/documents.hpp"
#include "json/view.hpp"

namespace playproof::intake {
namespace {

using result::Ending;

/// Whether the caller's exit code contradicts what a source says of the run's end.
std::optional<Diagnostic> exit_code_conflict(int given, std::optional<int> own, Ending ending) {
  const bool agrees = own ? given == *own : ending != (given == 0 ? Ending::failed : Ending::clean);
  if (agrees) return std::nullopt;
  const std::string says = own                       ? "has the exit code " + std::to_string(*own)
                           : ending == Ending::clean ? "does not say that Ansible failed"
                                                     : "says that Ansible failed";
  return Diagnostic{.code = codes::exit_code_conflict,
                    .help = text::concat({"The exit code ", std::to_string(given), " was given, but this input ", says,
                                          ". Leave the exit code out, or check that it is of this run."})};
}

/// A stored result cannot take an exit code, so one that it does not already reflect would be lost.
Ending stored_ending(const RunResult& run) {
  if (run.status == RunStatus::cancelled) return Ending::cancelled;
  return run.status == RunStatus::failed && run.stage != Stage::result_validation ? Ending::failed : Ending::clean;
}

/// What Python wrote, such as NaN, is a result that does not hold. Other text that is not JSON is no result at all.
bool is_torn(const CheckedRun& run, std::string_view text) {
  return run.form() == CheckedRun::Form::unreadable && !json::View::read(text, json::Dialect::python).exists();
}

bool is_from_log(const CheckedRun& run) { return run.check().log.has_value(); }

/// Anything can print a result into a log. One that claims no failure goes before the log's own runs, so that it is
/// not taken for their retry, also once they are all written out as results.
void put_pasted_results_first(std::vector<CheckedRun>& runs) {
  if (std::none_of(runs.begin(), runs.end(), is_from_log)) return;
  std::stable_partition(runs.begin(), runs.end(), [](const CheckedRun& run) {
    const RunStatus status = run.result().status;
    return run.check().stored && (status == RunStatus::succeeded || status == RunStatus::unknown);
  });
}

void keep_last_run(std::vector<CheckedRun>& runs) {
  if (std::any_of(runs.begin(), runs.end(), is_from_log))
    std::erase_if(runs, [](const CheckedRun& run) { return run.check().stored; });
  if (runs.empty()) return;
  // The hosts that a cut recap lacks are listed as a run of their own, with the same lines.
  const auto is_same_run = [&last = runs.back().check().log](const CheckedRun& run) {
    return last && is_from_log(run) && run.check().log->first_line == last->first_line &&
           run.check().log->last_line == last->last_line;
  };
  runs.erase(runs.begin(), std::find_if_not(runs.rbegin() + 1, runs.rend(), is_same_run).base());
}

}  // namespace

importers::Runs::Ticket Findings::begin() {
  reading_of_.push_back(readings_.size() - 1);
  return reading_of_.size() - 1;
}

bool Findings::count(std::size_t entries) {
  entries_ += entries;
  if (entries_ <= limits::kImportedEntries) return true;
  refuse({{.code = codes::too_many_hosts,
           .help = text::concat({"The runs and their hosts number more than ", std::to_string(limits::kImportedEntries),
                                 ". Import fewer at a time."})}});
  return false;
}

void Findings::add(Ticket ticket, reconciler::Evidence evidence) {
  ++added_;
  if (!admits(evidence.hosts.size()) || !count(1 + evidence.hosts.size())) return;
  found_.emplace(ticket, std::make_unique<reconciler::Evidence>(std::move(evidence)));
  const std::optional<Ticket> earlier = std::min(last_imported_, std::optional(ticket));
  last_imported_ = std::max(last_imported_, std::optional(ticket));
  if (!earlier) return;
  // Evidence is larger than its result, and one log can hold very many runs.
  Found& found = found_.at(*earlier);
  if (checker_.shelf().is_decided(published_label(*std::get<Evidence>(found)).has_value())) check(*earlier, found);
}

void Findings::add_stored(std::string_view text) { add_unparsed(std::string(text)); }

void Findings::add_unparsed(SharedText text) {
  ++added_;
  if (count(1)) found_.emplace(begin(), Stored{std::move(text)});
}

void Findings::add_sealed(std::string text, Seal seal) {
  ++added_;
  if (count(1)) found_.emplace(begin(), Stored{std::move(text), false, std::move(seal)});
}

void Findings::add_recording(std::string text) {
  ++added_;
  if (count(1)) found_.emplace(begin(), Stored{std::move(text), true});
}

void Findings::refuse(Diagnostics reasons) {
  if (!refused()) current().refusal = std::move(reasons);
}

void Findings::refuse_run(Ticket ticket, Diagnostics reasons) {
  Diagnostics& refusal = readings_[reading_of_[ticket]].refusal;
  if (refusal.empty()) refusal = std::move(reasons);
}

void Findings::check(Ticket ticket, Found& found) {
  Reading& reading = readings_[reading_of_[ticket]];
  if (!reading.refusal.empty()) return;
  if (const Evidence* evidence = std::get_if<Evidence>(&found)) {
    found = checker_.check_evidence(**evidence, reading.name);
  } else if (const Stored* stored = std::get_if<Stored>(&found)) {
    const std::string_view text = stored->content.text();
    const Seal& seal = stored->seal ? *stored->seal : reading.seal;
    Result<CheckedRun> run = stored->is_recording ? checker_.check_recording(text, reading.name, seal)
                                                  : checker_.check_stored(text, reading.name, seal);
    if (!run) {
      reading.refusal = run.diagnostics();
    } else if (is_torn(*run, text)) {
      reading.refusal = {importers::torn_result()};
    } else if (count(run->result().targets.hosts.size())) {
      found = *std::move(run);
    }
  }
}

void Findings::apply_exit_code() {
  const std::optional<int> given = checker_.options().exit_code;
  if (!given || found_.empty()) return;
  const Ticket last = last_imported_.value_or(found_.rbegin()->first);
  Found& found = found_.at(last);
  std::optional<Diagnostic> conflict;
  if (const Evidence* evidence = std::get_if<Evidence>(&found)) {
    reconciler::Evidence& run = **evidence;
    conflict = exit_code_conflict(*given, run.exit_code, run.ending);
    if (run.ending != Ending::cancelled) run.exit_code = given;
  } else {
    check(last, found);
    const CheckedRun* run = std::get_if<CheckedRun>(&found);
    if (run != nullptr && run->form() == CheckedRun::Form::run && !run->check().acceptance.refused())
      conflict = exit_code_conflict(*given, run->result().exit_code, stored_ending(run->result()));
  }
  if (conflict) readings_[reading_of_[last]].refusal.push_back(*conflict);
}

std::vector<Reading> Findings::finish() {
  apply_exit_code();
  while (!found_.empty() && !refused()) {
    auto found = found_.extract(found_.begin());
    check(found.key(), found.mapped());
    if (CheckedRun* run = std::get_if<CheckedRun>(&found.mapped()))
      readings_[reading_of_[found.key()]].runs.push_back(std::move(*run));
  }
  for (Reading& reading : readings_) {
    if (!reading.refusal.empty()) reading.runs.clear();
    put_pasted_results_first(reading.runs);
    if (checker_.options().last) keep_last_run(reading.runs);
    for (Diagnostic& reason : reading.refusal) {
      if (!reason.file && !reading.name.empty()) reason.file = reading.name;
    }
    checker_.redactor().redact_places(reading.refusal);
  }
  return std::move(readings_);
}

}  // namespace playproof::intake
