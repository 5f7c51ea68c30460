#include "importers/symptoms.hpp"

#include <limits>
#include <string>

namespace playproof::importers {
namespace {

std::optional<int> whole_number(json::View value) {
  const std::optional<double> number = value.number();
  const bool fits = number && *number >= std::numeric_limits<int>::min() && *number <= std::numeric_limits<int>::max();
  return fits ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

void append_line(std::string& text, json::View value) {
  if (!value.is_string() && !value.has_children()) return;
  if (!text.empty()) text += '\n';
  text += value.plain();
}

struct FailureText {
  std::string message;
  std::string output;

  void read(const json::Object& result) {
    append_line(message, result[result.has("msg") ? "msg" : "reason"]);
    for (const std::string_view key : {"failures", "failed_when_result", "changed_when_result"})
      append_line(message, result[key]);
    for (const std::string_view key : {"module_stderr", "module_stdout", "stderr"}) append_line(output, result[key]);
  }
};

bool mentions(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

/// A faulty `until` is evaluated after the module, and has the same message as a faulty `when`, which precedes it.
/// Only the lines of the playbook that Ansible quotes show that it was `when`.
bool may_be_until(std::string_view message, std::string_view printed) {
  if (mentions(message, "The conditional check")) return !mentions(message, "The error appears to be in");
  if (!mentions(message, "evaluating conditional") && !mentions(message, "Conditionals must")) return false;
  return !mentions(printed, "when") || mentions(printed, "until");
}

/// From 2.19 a message may lack its reason, which the `[ERROR]:` before the result has after the same words. Empty
/// when that error has other words, and so is another host's.
std::string_view with_reason(std::string_view message, std::string_view printed) {
  if (message.ends_with('.')) message.remove_suffix(1);
  if (message.empty() || !printed.starts_with("[ERROR]: ")) return {};
  const std::string_view line = printed.substr(0, printed.find('\n'));
  const std::size_t start = line.find(message);
  return start == std::string_view::npos ? std::string_view() : line.substr(start);
}

}  // namespace

bool is_censored(const json::Object& result) { return result.has("censored") || result["_ansible_no_log"].is_true(); }

bool module_answered(const json::Object& result) {
  return result["changed"].is_true() || result.has("rc") || result.has("invocation");
}

reconciler::Diagnosis diagnose_result(const json::Object& result, const Circumstances& known) {
  FailureText text;
  text.read(result);
  // Fact gathering runs modules of its own, and says only that they failed.
  for (const auto& [name, inner] : result["failed_modules"].members()) text.read(json::Object(inner));
  const bool judged = result.has("failed_when_result") || result.has("changed_when_result") || result.has("attempts");
  reconciler::Symptoms symptoms{
      .action = known.action,
      .message = text.message,
      .output = text.output,
      .rc = whole_number(result["rc"]),
      .http_status = whole_number(result[result.has("status") ? "status" : "status_code"]),
      .unreachable = known.unreachable || result["unreachable"].is_true(),
      .no_log = is_censored(result),
      .failed_when = result["failed_when_result"].is_true(),
      .retries_used_up = known.retries_used_up,
      .module_may_have_run = judged || module_answered(result) || may_be_until(text.message, known.printed)};
  const reconciler::Diagnosis diagnosis = reconciler::diagnose(symptoms);
  if (diagnosis.cause != Cause::other) return diagnosis;
  symptoms.message = with_reason(text.message, known.printed);
  if (symptoms.message.empty()) return diagnosis;
  const reconciler::Diagnosis fuller = reconciler::diagnose(symptoms);
  return fuller.cause == Cause::other ? diagnosis : fuller;
}

}  // namespace playproof::importers
