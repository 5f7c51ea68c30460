#include <playproof/intake.hpp>

#include <algorithm>
#include <deque>
#include <iterator>
#include <numeric>
#include <utility>

#include "base/codes/general.hpp"
#include "base/codes/imports.hpp"
#include "base/text.hpp"
#include "intake/embedded.hpp"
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

  enum class Form { undecided, runs, page };

  State(std::vector<std::string> names, IntakeOptions options)
      : layout(intake::lay_out(names)), reader(std::move(options)) {
    for (std::string& name : names) admission.inputs.push_back({.name = std::move(name), .kind = InputKind::runs});
  }

  const Unit& unit() const { return layout.units[seen.size() - 1]; }
  bool is_ending_file() const { return input == unit().rc || input == unit().status; }

  void begin_unit() {
    seen.emplace_back();
    reader.current().name = unit().name;
    if (unit().has_two_jobs) {
      reader.current().refusal = {{.code = codes::jobs_mixed,
                                   .help = "This folder holds the events of two jobs, and the ending of only one. Give "
                                           "each job an `--ident` of its own."}};
    }
    waiting.assign(unit().parts.begin(), unit().parts.end());
    if (unit().signature) waiting.push_front(*unit().signature);
    for (const std::optional<std::size_t>& ending : {unit().rc, unit().status}) {
      if (ending) waiting.push_back(*ending);
    }
    rc.clear();
    status.clear();
    is_unreadable = false;
    form = unit().is_job ? Form::runs : Form::undecided;
    file = {};
    if (unit().signature) file.signature.emplace();
    const IntakeOptions& options = reader.checker().options();
    keeps_bytes = !unit().is_job && (unit().signature || options.acceptance.signature || options.keep_originals);
  }

  /// Takes the bytes as they are stored.
  bool feed_stored(std::string_view bytes) {
    if (input == unit().signature) {
      if (file.signature) *file.signature += bytes.substr(0, limits::kSignatureBytes + 1 - file.signature->size());
      return file.signature && file.signature->size() <= limits::kSignatureBytes;
    }
    if (!unpacker.feed(bytes)) return false;
    if (keeps_bytes && form != Form::page) file.bytes += bytes;
    return true;
  }

  /// The first bytes tell an HTML report, which is kept whole, from anything that the reader takes.
  bool route(std::string_view bytes) {
    if (form == Form::undecided) {
      const std::string_view head = bytes.substr(0, intake::kPageHeadBytes - held.size());
      held += head;
      bytes.remove_prefix(head.size());
      if (held.size() < intake::kPageHeadBytes) return true;
      decide_form();
    }
    if (form == Form::runs) return reader.feed(bytes);
    const bool fits = bytes.size() <= limits::kInputBytes - held.size();
    if (fits) held += bytes;
    if (!fits)
      fail({.code = codes::input_too_large,
            .help = "The report is larger than the limit of " + text::byte_size(limits::kInputBytes) + "."});
    return fits;
  }

  void decide_form() {
    form = intake::is_html_report(held) ? Form::page : Form::runs;
    if (form == Form::page) return;
    const bool is_signed = file.signature || reader.checker().options().acceptance.signature;
    keeps_bytes &= is_signed || text::trim(json::without_byte_order_mark(held)).starts_with('{');
    reader.feed(std::exchange(held, {}));
  }

  Result<Done> read_page() {
    Result<intake::Embedded> embedded = intake::read_embedded(std::exchange(held, {}));
    if (!embedded) return embedded.diagnostics();
    for (std::string& contract : embedded->contracts) {
      embedded_contracts.push_back({.name = unit().name, .kind = InputKind::contract});
      rule_files.push_back({&embedded_contracts.back(), std::move(contract)});
    }
    for (Original& result : embedded->results) {
      Result<std::optional<std::string>> unpacked = intake::unpack(result.bytes);
      if (!unpacked) return unpacked.diagnostics();
      std::string text = (*std::move(unpacked)).value_or(result.bytes);
      reader.add_sealed(std::move(text), intake::seal_of(std::move(result), reader.checker().options()));
    }
    return Done{};
  }

  /// Takes the unpacked bytes.
  bool feed(std::string_view bytes) {
    // One byte more than a document may have lets its parser say that it is too large.
    if (is_ending_file() || !reader.starts_as_result())
      start += bytes.substr(0, limits::kDocumentBytes + 1 - start.size());
    if (intake::is_tar_archive(start)) return false;
    return is_ending_file() ? start.size() <= limits::kDocumentBytes : route(bytes);
  }

  void end_file() {
    if (input == unit().signature) return;
    if (std::optional<Diagnostic> problem = unpacker.finish()) fail(*std::move(problem));
    if (form == Form::undecided) decide_form();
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
    if (input == unit().signature) {
      file.signature.reset();
      reader.current().seal.signature.diagnostics = {std::move(reason)};
      return;
    }
    if (!std::exchange(is_unreadable, true)) reader.current().refusal = {std::move(reason)};
  }

  void end_unit() {
    if (unit().rc || unit().status || unit().parts.empty()) reader.end_job(rc, status);
    if (form == Form::page) {
      if (const Result<Done> read = read_page(); !read) fail(read.diagnostics().front());
    } else if (intake::Seal& seal = reader.current().seal; keeps_bytes && seal.signature.diagnostics.empty()) {
      seal = intake::seal_of(std::move(file), reader.checker().options());
    }
    const bool has_runs = reader.end_input();
    if (unit().is_job || has_runs) return;
    intake::Recognition& found = seen.back().recognition;
    found = is_unreadable ? intake::Recognition{} : intake::recognise(unit().name, start);
    InputReport& report = admission.inputs[unit().parts.front()];
    report.kind = found.kind;
    if (found.kind != InputKind::other && found.kind != InputKind::unknown)
      rule_files.push_back({&report, std::move(start)});
  }

  void account_for(const Unit& read, const intake::Recognition& found, Diagnostics refusal) {
    const std::size_t first = !read.parts.empty() ? read.parts.front()
                              : read.rc           ? *read.rc
                                                  : read.status.value_or(read.extras.empty() ? 0 : read.extras.front());
    if (read.signature && found.kind == InputKind::runs) admission.inputs[*read.signature].kind = InputKind::signature;
    if (read.signature && found.kind != InputKind::runs) pass_over(*read.signature, intake::kStraySignature);
    if (found.kind == InputKind::other) return pass_over(first, found.remark, found.code);
    // A runner's folders hold what its users and plugins left there.
    const bool is_stray = found.kind == InputKind::unknown && read.is_among_artifacts &&
                          (refusal.front().code == codes::unknown_format || refusal.front().code == codes::empty_input);
    if (is_stray) return pass_over(first, "This file lies among a job's artifacts, and holds no run.");
    if (found.kind == InputKind::runs || found.kind == InputKind::unknown)
      admission.inputs[first].reasons = std::move(refusal);
  }

  void pass_over(std::size_t index, std::string_view remark, std::string_view code = codes::not_a_run) {
    InputReport& report = admission.inputs[index];
    report.kind = InputKind::other;
    report.reasons = {{.code = std::string(code), .help = std::string(remark), .file = report.name}};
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
  std::deque<InputReport> embedded_contracts;

  // Of the unit that is being read.
  std::deque<std::size_t> waiting;
  std::optional<std::size_t> input;
  intake::Unpacker unpacker{[this](std::string_view bytes) { return feed(bytes); }};
  std::string start;  ///< Of the current file.
  std::string rc;
  std::string status;
  bool is_unreadable = false;
  Form form = Form::runs;
  std::string held;  ///< The first bytes while the form is undecided, and all of a page.
  bool keeps_bytes = false;
  Original file;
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

bool Intake::feed(std::string_view bytes) { return state_->input && state_->feed_stored(bytes); }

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
  const auto has_runs = [](const intake::Reading& reading) { return !reading.runs.empty(); };
  if (checker.options().acceptance.signature && std::count_if(readings.begin(), readings.end(), has_runs) > 1) {
    readings.back().refusal.push_back(
        {.code = codes::invalid_argument,
         .help = "One signature was given for several inputs. Put each beside its own, as NAME.sig."});
  }
  for (const std::size_t index : state.order_of_units()) {
    intake::Reading& reading = readings[index];
    state.account_for(state.layout.units[index], state.seen[index].recognition, std::move(reading.refusal));
    std::move(reading.runs.begin(), reading.runs.end(), std::back_inserter(admission.runs));
  }
  for (const intake::Skipped& skipped : state.layout.skipped) state.pass_over(skipped.input, skipped.reason);
  admission.diagnostics = std::move(readings.back().refusal);
  for (InputReport& input : admission.inputs) {
    checker.redactor().redact_text(input.name);
    // A file that only looks like one of these has its keys quoted.
    if (input.kind == InputKind::catalog || input.kind == InputKind::contract || input.kind == InputKind::schema) {
      checker.redactor().redact_quoting(input.reasons);
    } else {
      checker.redactor().redact_places(input.reasons);
    }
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
