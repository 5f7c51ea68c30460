#include "history/delivery.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "frame/signature_files.hpp"
#include "frame/times.hpp"

namespace playproof::cli {
namespace {

struct Deliveries {
  nlohmann::ordered_json runs = nlohmann::ordered_json::array();
  std::string lines;
  Diagnostics problems;
  Exit exit = Exit::accepted;

  void note_stored(const history::Run& run, const std::string& input, const Receipt& receipt) {
    runs.push_back({{"id", receipt.id}, {"input", input}, {"new", receipt.is_new}});
    lines +=
        text::concat({receipt.id, receipt.is_new ? "  stored  " : "  already stored  ", text::printable(input), "\n"});
    if (run.time_source != history::TimeSource::arrival) return;
    tell(text::concat({"playproof: ", text::printable(input), " has no time with a zone, so ",
                       receipt.is_new ? "it counts as later than the runs added before it. See --time.\n"
                                      : "a run with the same outcomes is taken for the same run. See --time.\n"}));
  }

  void note_problem(const Diagnostics& reasons, Exit kind) {
    problems.insert(problems.end(), reasons.begin(), reasons.end());
    if (!reasons.empty()) exit = std::max(exit, kind);
  }

  std::string json() const {
    const std::string listed = runs.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    return text::concat({R"({"runs":)", listed, R"(,"diagnostics":)", to_json(problems), "}\n"});
  }
};

/// False when the store has failed.
bool deliver(const CheckedRun& run, const history::RecordOptions& options, const Delivery::Store& store,
             Deliveries& done) {
  const Result<history::Record> record = history::record_of(run, options);
  Result<Receipt> receipt = record ? store(*record) : Receipt{.refusals = record.diagnostics()};
  if (!receipt) {
    done.note_problem(receipt.diagnostics(), Exit::could_not_check);
    return false;
  }
  for (Diagnostic& reason : receipt->refusals) reason.file = run.check().input;
  done.note_problem(receipt->refusals, Exit::rejected);
  if (!record) return true;
  const bool is_stored = receipt->refusals.empty();
  if (is_stored) done.note_stored(record->run, run.check().input, *receipt);
  if (!record->signature || (is_stored && receipt->id != record->run.id)) {
    tell_of_dropped_signatures({run.check()});
  } else if (is_stored && run.check().acceptance.signature.status == SignatureStatus::invalid) {
    tell(text::concat({"playproof: The signature of ", text::printable(run.check().input), " does not match.\n"}));
  }
  return true;
}

}  // namespace

void Delivery::declare(CLI::App& app) {
  inputs_.declare(app);
  inputs_.keep_originals();
  app.add_option("--time", time_, "When the run was, for a source that does not say: 2026-03-01T09:30:00Z")
      ->type_name("TIME");
  output_.declare(app);
}

Result<Exit> Delivery::deliver_to(const Store& store) const {
  const Result<std::optional<Timestamp>> time = read_time("--time", time_);
  if (!time) return time.diagnostics();
  Result<Admission> admission = inputs_.admit({.time = *time});
  if (!admission) return admission.diagnostics();
  if (admission->runs.empty() || !admission->diagnostics.empty())
    return whole_runs(*std::move(admission)).diagnostics();
  tell(api::list_doubts(*admission));

  Deliveries done;
  for (const InputReport& input : admission->inputs) {
    if (input.refused()) done.note_problem(input.reasons, Exit::could_not_check);
  }
  for (const CheckedRun& run : admission->runs) {
    if (!deliver(run, {.arrival = current_time(), .time = *time}, store, done)) break;
  }
  if (!done.problems.empty()) tell(done.problems);
  return output_.write(output_.json() ? done.json() : done.lines, done.exit);
}

}  // namespace playproof::cli
