#include "reconcile/history.hpp"

#include <algorithm>
#include <utility>

namespace playproof::reconciler {
namespace {

bool succeeded(const TaskResult& result) {
  return result.status == TaskStatus::ok || result.status == TaskStatus::changed;
}

bool went_wrong(const TaskResult& result) { return !succeeded(result) && result.status != TaskStatus::skipped; }

bool shows_contact(const TaskResult& result) {
  if (result.delegated || result.status == TaskStatus::skipped) return false;
  // Words that fit no cause may be an action plugin's. They count only where the host failed for them.
  const Diagnosis& failure = result.diagnosis;
  const bool module_spoke =
      failure.from_module && (failure.cause != Cause::other || result.status == TaskStatus::failed);
  return (succeeded(result) || result.answered || module_spoke) && !contacts_nobody(result.action);
}

/// With no words to show who failed it, a task that was meant for the host and ended its run outranks an earlier loss.
bool outranks_loss(const TaskResult& result) {
  return result.diagnosis.without_text && result.status == TaskStatus::failed && !result.partial && !result.rescued &&
         !result.delegated && !contacts_nobody(result.action);
}

void add_partial_result(History& host, const TaskResult& result) {
  if (went_wrong(result) && !result.polled && !host.first_trouble) host.first_trouble = result.diagnosis;
  if (!can_change_host(result.action)) return;
  host.if_cut_short.raise(Impact::possible, result.check_mode);
  // A command may have changed the host, whatever `changed_when` makes of it.
  const bool ran_a_command = succeeded(result) && runs_a_command(result.action);
  if (result.polled || ran_a_command || (went_wrong(result) && result.diagnosis.began)) {
    host.if_failed.raise(Impact::possible, result.check_mode);
  }
}

void add_setback(History& host, const TaskResult& result) {
  const bool closes_loop = host.first_trouble && result.diagnosis.cause == Cause::other;
  const Diagnosis diagnosis = closes_loop ? *host.first_trouble : result.diagnosis;
  host.effects.raise(host.if_failed);
  if (diagnosis.began && can_change_host(result.action)) host.effects.raise(Impact::possible, result.check_mode);
  // A command that failed has run, whatever the task says of check mode.
  if (diagnosis.cause == Cause::command_failed && runs_a_command(result.action)) {
    host.effects.raise(Impact::possible, std::nullopt);
  }

  const bool unreachable = result.status == TaskStatus::unreachable;
  Handling handling = result.rescued && !unreachable ? Handling::rescued : Handling::unhandled;
  if (result.status == TaskStatus::ignored || (unreachable && result.ignore_unreachable)) handling = Handling::ignored;
  host.setbacks.push_back({result.task, std::string(result.action), diagnosis, result.log_line, unreachable, handling});
}

void close_task(History& host) {
  host.if_cut_short = host.if_failed = {};
  host.first_trouble.reset();
}

/// A source may lose a result, so the next task can come while one is still open.
void enter_task(History& host, std::uint32_t task) {
  if (std::exchange(host.last_task, task) == task) return;
  host.effects.raise(host.if_cut_short);
  close_task(host);
}

}  // namespace

void Effects::raise(Impact impact, std::optional<bool> check_mode) {
  if (check_mode == true) return;
  Impact& level = check_mode ? certain : unless_check_mode;
  level = std::max(level, impact);
}

void Effects::raise(const Effects& other) {
  raise(other.certain, false);
  raise(other.unless_check_mode, std::nullopt);
}

void begin_task(History& host, const TaskStart& start) {
  enter_task(host, start.task);
  if (can_change_host(start.action)) host.if_cut_short.raise(Impact::possible, start.check_mode);
}

void add_result(History& host, const TaskResult& result) {
  enter_task(host, result.task);
  if (result.status == TaskStatus::changed && can_change_host(result.action)) {
    host.effects.raise(Impact::changed, result.check_mode);
  }
  if (result.status == TaskStatus::unreachable) {
    // For a loop's item, the setback is that of the result which follows.
    if (!host.lost_at) host.lost_at = host.setbacks.size();
  } else if ((!host.contacted || host.lost_at) && shows_contact(result)) {
    host.contacted = true;
    host.lost_at.reset();
  } else if (outranks_loss(result)) {
    host.lost_at.reset();
  }
  if (result.partial) return add_partial_result(host, result);
  if (went_wrong(result)) add_setback(host, result);
  close_task(host);
}

void ignore_last_setback(History& host) {
  if (!host.setbacks.empty()) host.setbacks.back().handling = Handling::ignored;
}

void settle_handling(History& host, const Counters& counters) {
  std::size_t failures = 0;
  std::size_t unhandled = 0;
  for (Setback& setback : host.setbacks) {
    // Under `ignore_unreachable` the recap does not count a lost connection as one.
    if (setback.unreachable && counters.unreachable == 0) setback.handling = Handling::ignored;
    failures += setback.is_failure();
    unhandled += setback.is_failure() && setback.handling == Handling::unhandled;
  }
  if (unhandled == counters.failed) return;
  for (Setback& setback : host.setbacks) {
    if (setback.is_failure()) setback.handling = failures-- > counters.failed ? Handling::rescued : Handling::unhandled;
  }
}

}  // namespace playproof::reconciler
