// The frames that say what a task did on a host.

#include "reconcile/redaction.hpp"
#include "stream/interpreter.hpp"

namespace playproof::stream {

std::optional<bool> Interpreter::check_mode_flag(Fields& fields) const {
  const bool flagged = fields.flag("check_mode");
  return shows_task_starts_ ? std::optional(flagged) : std::nullopt;
}

bool Interpreter::on_begin(Fields& fields) {
  const std::string_view name = fields.text(host_scratch_);
  const reconciler::TaskStart start{fields.number(), reconciler::safe_action(fields.text(text_scratch_), secrets_),
                                    check_mode_flag(fields)};
  if (!fields.done() || start.task >= evidence_.tasks.size()) return false;
  begin_task(seen(name), start);
  any_task_began_ = true;
  return true;
}

bool Interpreter::on_symptoms(Fields& fields) {
  const std::string action = fields.text();
  const std::optional<int> rc = fields.optional_integer();
  const std::optional<int> http_status = fields.optional_integer();
  const std::string message = fields.text();
  const std::string output = fields.text();
  const reconciler::Symptoms symptoms{action,
                                      message,
                                      output,
                                      rc,
                                      http_status,
                                      fields.flag("unreachable"),
                                      fields.flag("no_log"),
                                      fields.flag("failed_when"),
                                      fields.flag("retries_used_up"),
                                      fields.flag("module_may_have_run"),
                                      fields.flag("without_text")};
  if (!fields.done()) return false;
  diagnosis_ = reconciler::diagnose(symptoms);
  return true;
}

bool Interpreter::on_diagnosis(Fields& fields) {
  const std::optional<Cause> cause = named<Cause>(fields.word());
  const reconciler::Diagnosis diagnosis{cause.value_or(Cause::other), fields.optional_integer(), fields.flag("began"),
                                        fields.flag("from_module"), fields.flag("without_text")};
  if (!fields.done() || !cause || origin_ != Origin::recording) return false;
  diagnosis_ = diagnosis;
  return true;
}

bool Interpreter::on_result(Fields& fields) {
  const std::string_view name = fields.text(host_scratch_);
  const std::uint32_t task = fields.number();
  const std::optional<TaskStatus> status = named<TaskStatus>(fields.word());
  reconciler::TaskResult result{.status = status.value_or(TaskStatus::ok),
                                .task = task,
                                .action = reconciler::safe_action(fields.text(text_scratch_), secrets_),
                                .partial = fields.flag("partial"),
                                .delegated = fields.flag("delegated"),
                                .answered = fields.flag("answered")};
  const TaskSettings settings{fields.flag("any_errors_fatal"), fields.flag("run_once"), fields.flag("ignore_errors"),
                              fields.flag("ignore_unreachable")};
  result.check_mode = check_mode_flag(fields);
  result.polled = fields.flag("repeats");
  result.rescued = fields.flag("rescued");
  if (!fields.done() || !status || task >= evidence_.tasks.size()) return false;

  result.diagnosis = std::exchange(diagnosis_, {});
  result.ignore_unreachable = settings.ignore_unreachable;
  reconciler::Host& host = seen(name);
  if (events_ != nullptr && !result.partial) {
    events_->push_back({ProgressKind::host_result, play_, evidence_.tasks[task].name, host.name, status});
  }
  // A delegate that cannot be reached, where that is allowed, says nothing about this host's own connection.
  if (result.status == TaskStatus::unreachable && result.delegated && settings.ignore_unreachable) {
    result.status = TaskStatus::ignored;
  }
  add_result(host, result);
  aborts_.add_result(host, result, settings);
  any_task_began_ = true;
  return true;
}

}  // namespace playproof::stream
