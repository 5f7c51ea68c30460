#include <playproof/intake.hpp>

#include <algorithm>
#include <deque>
#include <iterator>
#include <numeric>
#include <utility>

#include "base/codes/general.hpp"
#include "base/codes/imports.hpp"
#include "intake/layout.hpp"
#include "intake/recognise.hpp"
#include "intake/rule_files.hpp"
#include "intake/run_reader.hpp"
#include "intake/unpacker.hpp"
#include "json/view.hpp"

namespace playproof {

using intake::Unit;

namespace {

/// What `ansible-runner -j` printed is often kept beside the artifacts of the same job, which also tell how it ended.
void drop_copies_of_jobs(const std::vector<Unit>& units, std::vector<intake::Reading>& readings) {
  std::vector<const RunResult*> jobs;
  for (std::size_t index = 0; index < units.size(); ++index) {
    if (units[index].is_job && !readings[index].runs.empty()) jobs.push_back(&readings[index].runs.front().result());
  }
  const auto is_copy = [&jobs](const CheckedRun& run) {
    const RunResult& result = run.result();
    return !run.check().stored && result.source == Source::runner && result.started_at &&
           std::any_of(jobs.begin(), jobs.end(), [&result](const RunResult* job) {
             return job->started_at == result.started_at && job->targets == result.targets;
           });
  };
  for (std::size_t index = 0; index < units.size(); ++index) {
    if (!units[index].is_job) std::erase_if(readings[index].runs, is_copy);
  }
}

}  // namespace

struct Intake::State {
  /// What reading a unit showed, beyond its runs.
  struct Seen {
    intake::Recognition recognition{InputKind::runs};
    std::string created;  ///< When a job's first event was, as text that sorts by time.
  };

  State(std::vector<std::string> names, IntakeOptions options)
      : layout(intake::lay_out(names)), reader(std::move(options)) {
    for (std::string& name : names) admission.inputs.push_back({.name = std::move(name), .kind = InputKind::runs});
  }

  const Unit& unit() const { return layout.units[seen.size() - 1]; }
  bool is_ending_file() const { return input == unit().rc || input == unit().status; }

  void begin_unit() {
    seen.emplace_back();
    reader.current().name = unit().name;
    waiting.assign(unit().parts.begin(), unit().parts.end());
    for (const std::optional<std::size_t>& file : {unit().rc, unit().status}) {
      if (file) waiting.push_back(*file);
    }
    rc.clear();
    status.clear();
    is_unreadable = false;
  }

  /// Takes the unpacked bytes.
  bool feed(std::string_view bytes) {
    // One byte more than a document may have lets its parser say that it is too large.
    start += bytes.substr(0, limits::kDocumentBytes + 1 - start.size());
    if (intake::is_tar_archive(start)) return false;
    return is_ending_file() ? start.size() <= limits::kDocumentBytes : reader.feed(bytes);
  }

  void end_file() {
    if (std::optional<Diagnostic> problem = unpacker.finish()) fail(*std::move(problem));
    if (intake::is_tar_archive(start))
      fail({.code = codes::unknown_format, .help = "The input is a tar archive. Unpack it, and give the folder."});
    if (input == unit().rc) rc = start;
    if (input == unit().status) status = start;
    if (!unit().is_job || is_ending_file()) return;
    if (input == unit().parts.front())
      seen.back().created = json::View::read(start, json::Dialect::python)["created"].string();
    reader.feed("\n");
  }

  void fail(Diagnostic reason) {
    if (!std::exchange(is_unreadable, true)) reader.current().refusal = {std::move(reason)};
  }

  void end_unit() {
    if (unit().rc || unit().status || unit().parts.empty()) reader.end_job(rc, status);
    const bool is_report = !unit().is_job && intake::is_html_report(start);
    if (is_report) {
      reader.current().refusal = {{.code = codes::unknown_format,
                                   .help = "This is an HTML report of playproof. Open it directly in a browser."}};
    }
    const bool has_runs = reader.end_input();
    if (unit().is_job || (has_runs && !is_report)) return;
    intake::Recognition& found = seen.back().recognition;
    found = is_unreadable || is_report ? intake::Recognition{} : intake::recognise(unit().name, start);
    InputReport& report = admission.inputs[unit().parts.front()];
    report.kind = found.kind;
    if (found.kind != InputKind::other && found.kind != InputKind::unknown)
      rule_files.push_back({&report, std::move(start)});
  }

  void account_for(const Unit& read, const intake::Recognition& found, Diagnostics refusal) {
    const std::size_t first = !read.parts.empty() ? read.parts.front()
                              : read.rc           ? *read.rc
                                                  : read.status.value_or(read.extras.empty() ? 0 : read.extras.front());
    if (found.kind == InputKind::other) return pass_over(first, found.remark);
    // A runner's folders hold what its users and plugins left there.
    const bool is_stray = found.kind == InputKind::unknown && read.is_among_artifacts &&
                          (refusal.front().code == codes::unknown_format || refusal.front().code == codes::empty_input);
    if (is_stray) return pass_over(first, "This file lies among a job's artifacts, and holds no run.");
    if (found.kind == InputKind::runs || found.kind == InputKind::unknown)
      admission.inputs[first].reasons = std::move(refusal);
  }

  void pass_over(std::size_t index, std::string_view remark) {
    InputReport& report = admission.inputs[index];
    report.kind = InputKind::other;
    report.reasons = {{.code = codes::not_a_run, .help = std::string(remark), .file = report.name}};
  }

  /// The order of the inputs, but jobs that share a folder go oldest first, because their names are random.
  std::vector<std::size_t> order_of_units() const {
    std::vector<std::size_t> order(layout.units.size());
    std::iota(order.begin(), order.end(), 0);
    const auto are_apart = [this](std::size_t left, std::size_t right) {
      const Unit& first = layout.units[left];
      const Unit& second = layout.units[right];
      return !first.is_job || !second.is_job || intake::folder_part(first.name) != intake::folder_part(second.name);
    };
    for (auto from = order.begin(); from != order.end();) {
      const auto last = std::adjacent_find(from, order.end(), are_apart);
      const auto to = last == order.end() ? last : last + 1;
      std::stable_sort(from, to, [this](std::size_t a, std::size_t b) { return seen[a].created < seen[b].created; });
      from = to;
    }
    return order;
  }

  intake::Layout layout;
  intake::RunReader reader;
  Admission admission;
  std::vector<Seen> seen;  ///< For each unit that was begun.
  std::vector<intake::RuleFile> rule_files;

  // Of the unit that is being read.
  std::deque<std::size_t> waiting;
  std::optional<std::size_t> input;
  intake::Unpacker unpacker{[this](std::string_view bytes) { return feed(bytes); }};
  std::string start;  ///< Of the current file.
  std::string rc;
  std::string status;
  bool is_unreadable = false;
};

Intake::Intake(std::vector<std::string> names, IntakeOptions options)
    : state_(std::make_unique<State>(std::move(names), std::move(options))) {}
Intake::Intake(Intake&&) noexcept = default;
Intake& Intake::operator=(Intake&&) noexcept = default;
Intake::~Intake() = default;

std::optional<std::size_t> Intake::next() {
  State& state = *state_;
  if (state.input) {
    state.end_file();
    if (state.waiting.empty()) state.end_unit();
    state.input.reset();
    state.start.clear();
  }
  while (state.waiting.empty()) {
    if (state.seen.size() == state.layout.units.size()) return std::nullopt;
    state.begin_unit();
    if (state.waiting.empty()) state.end_unit();
  }
  state.input = state.waiting.front();
  state.waiting.pop_front();
  return state.input;
}

bool Intake::feed(std::string_view bytes) { return state_->input && state_->unpacker.feed(bytes); }

void Intake::fail(Diagnostic reason) {
  // The caller's words may repeat the input's name.
  state_->reader.checker().redactor().redact_text(reason.help);
  if (state_->input) state_->fail(std::move(reason));
}

Admission Intake::finish() {
  State& state = *state_;
  // An input that the caller never fed is then refused as empty, and so not passed over in silence.
  while (next()) {
  }
  intake::Checker& checker = state.reader.checker();
  intake::shelve_files(state.rule_files, checker.shelf());
  std::vector<intake::Reading> readings = state.reader.finish();
  drop_copies_of_jobs(state.layout.units, readings);
  Admission& admission = state.admission;
  for (const std::size_t index : state.order_of_units()) {
    intake::Reading& reading = readings[index];
    state.account_for(state.layout.units[index], state.seen[index].recognition, std::move(reading.refusal));
    std::move(reading.runs.begin(), reading.runs.end(), std::back_inserter(admission.runs));
  }
  for (const intake::Skipped& skipped : state.layout.skipped) state.pass_over(skipped.input, skipped.reason);
  admission.diagnostics = std::move(readings.back().refusal);
  for (InputReport& input : admission.inputs) {
    checker.redactor().redact_text(input.name);
    checker.redactor().redact_places(input.reasons);
  }
  return std::move(admission);
}

Admission admit(const std::vector<NamedInput>& inputs, IntakeOptions options) {
  std::vector<std::string> names;
  names.reserve(inputs.size());
  for (const NamedInput& input : inputs) names.push_back(input.name);
  Intake intake(std::move(names), std::move(options));
  while (const std::optional<std::size_t> index = intake.next()) intake.feed(inputs[*index].bytes);
  return intake.finish();
}

}  // namespace playproof
