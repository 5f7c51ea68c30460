#include <playproof/intake.hpp>

#include <algorithm>
#include <utility>

#include "base/codes/imports.hpp"
#include "base/text.hpp"
#include "intake/run_reader.hpp"
#include "json/writer.hpp"
#include "result/writing.hpp"
#include "signature/acceptor.hpp"

namespace playproof {
namespace {

Diagnostics in_file(Diagnostics reasons, const std::string& input) {
  for (Diagnostic& reason : reasons) {
    if (!reason.file && !input.empty()) reason.file = input;
  }
  return reasons;
}

Diagnostic no_run_among(const std::vector<InputReport>& inputs) {
  Diagnostic reason{.code = codes::unknown_format, .help = "No input holds a run."};
  if (inputs.size() == 1) {
    const InputReport& only = inputs.front();
    reason.help = only.reasons.empty() ? text::concat({"This is a ", name_of(only.kind), "."}) : only.reasons[0].help;
    reason.file = only.name;
  }
  reason.help += text::concat({" ", intake::kExpectedFormats});
  return reason;
}

void write_checked_run(const CheckedRun& run, json::Writer& out, result::Data data) {
  const RunCheck& check = run.check();
  out.begin_object().member("input", check.input).member("check", check.state).member("holds", check.holds);
  out.key("contract")
      .raw(check.contract ? to_json(*check.contract) : "null")
      .member("data_checked", check.data_checked);
  out.member("contract_origin", check.contract_origin.empty() ? std::nullopt : std::optional(check.contract_origin));
  out.member("rejected", std::vector<std::string>(check.rejected.begin(), check.rejected.end()));
  out.member("global_rejected", check.global_rejected).member("diagnostics", check.diagnostics);
  signing::write_members(check.acceptance, check.holds, out);
  const CheckedRun::Form form = check.acceptance.refused() ? CheckedRun::Form::unreadable : run.form();
  const std::optional<OperationResult>& reports = run.result().operation_result;
  if (form == CheckedRun::Form::run) {
    result::write_run(run.result(), out.key("result"), data);
    out.key("operation_result").null();
  } else if (form == CheckedRun::Form::reports && reports) {
    result::write_reports(*reports, out.key("result").null().key("operation_result"), data);
  } else {
    out.key("result").null().key("operation_result").null();
  }
  out.end_object();
}

std::string admission_json(const Admission& admission, result::Data data) {
  json::Writer out;
  std::size_t size = 0;
  for (const CheckedRun& run : admission.runs) size += result::estimate_size(run.result(), data);
  out.reserve(size);
  out.begin_object().key("runs").begin_array();
  for (const CheckedRun& run : admission.runs) write_checked_run(run, out, data);
  out.end_array().key("inputs").begin_array();
  for (const InputReport& input : admission.inputs) {
    out.begin_object().member("name", input.name).member("kind", input.kind).member("used", input.reasons.empty());
    out.member("reasons", input.reasons).end_object();
  }
  return out.end_array().member("diagnostics", admission.diagnostics).end_object().take();
}

}  // namespace

Result<std::vector<CheckedRun>> whole_runs(Admission admission) {
  Diagnostics reasons = std::move(admission.diagnostics);
  for (const InputReport& input : admission.inputs) {
    if (input.refused()) reasons.insert(reasons.end(), input.reasons.begin(), input.reasons.end());
  }
  if (!reasons.empty()) return reasons;
  for (const CheckedRun& run : admission.runs) {
    if (run.form() == CheckedRun::Form::reports) return in_file({verifier::only_reports()}, run.check().input);
    if (run.form() == CheckedRun::Form::unreadable) return why_unsound(run.check());
  }
  if (admission.runs.empty()) return no_run_among(admission.inputs);
  return std::move(admission.runs);
}

Diagnostics why_unsound(const RunCheck& check) {
  if (check.holds) return {};
  Diagnostics reasons = check.acceptance.refusals;
  if (reasons.empty() || check.state == CheckState::inconsistent)
    reasons.insert(reasons.end(), check.diagnostics.begin(), check.diagnostics.end());
  return in_file(std::move(reasons), check.input);
}

Result<std::vector<RunResult>> sound_results(Admission admission) {
  Result<std::vector<CheckedRun>> runs = whole_runs(std::move(admission));
  if (!runs) return runs.diagnostics();
  std::vector<RunResult> results;
  results.reserve(runs->size());
  for (CheckedRun& run : *runs) {
    if (!run.check().holds) return why_unsound(run.check());
    results.push_back(std::move(run).result());
  }
  return results;
}

std::string to_json(const Admission& admission) { return admission_json(admission, result::Data::written); }

std::string to_json_without_data(const Admission& admission) {
  return admission_json(admission, result::Data::left_out);
}

}  // namespace playproof
