#include "importers/host_trail.hpp"

#include <algorithm>
#include <functional>

namespace playproof::importers {
namespace {

using reconciler::Setback;

/// No event says `ignore_unreachable`. A loss that counts ends the host's work, so those are the last ones.
void settle_losses(reconciler::History& history, std::uint32_t counted) {
  for (auto setback = history.setbacks.rbegin(); setback != history.setbacks.rend(); ++setback) {
    if (!setback->unreachable) continue;
    setback->handling = counted > 0 ? Handling::unhandled : Handling::ignored;
    counted -= counted > 0;
  }
}

/// The `ansible.posix` callbacks do not say `ignore_errors`. Failures beyond those that the recap counts were ignored,
/// and are taken to be the earliest.
void settle_ignored_failures(reconciler::History& history, const Counters& counters) {
  const std::uint64_t counted = std::uint64_t{counters.failed} + counters.rescued.value_or(0);
  auto left = static_cast<std::uint64_t>(
      std::count_if(history.setbacks.begin(), history.setbacks.end(), std::mem_fn(&Setback::is_failure)));
  for (Setback& setback : history.setbacks) {
    if (setback.is_failure() && left-- > counted) setback.handling = Handling::ignored;
  }
}

std::size_t losses_of(const reconciler::History& history) {
  return std::count_if(history.setbacks.begin(), history.setbacks.end(), [](const Setback& setback) {
    return setback.unreachable && setback.handling == Handling::unhandled;
  });
}

}  // namespace

void HostTrail::add(const Observation& seen, Source source) {
  if (held_) add_result(*held_, source);
  held_.reset();
  // A host that goes on after a lost connection was let off.
  if (!history_.setbacks.empty() && history_.setbacks.back().unreachable) reconciler::ignore_last_setback(history_);

  if (seen.phase == Phase::start) {
    start(seen);
  } else if (source == Source::posix_json && seen.censored && seen.status == TaskStatus::ok) {
    held_ = seen;
  } else {
    add_result(seen, source);
  }
}

void HostTrail::start(const Observation& seen) {
  has_blind_spot_ |= started_.has_value();
  started_ = {seen.task, seen.action};
  in_task_ = false;
  retries_ = 0;
}

bool HostTrail::used_up_retries(const Observation& seen, Source source) const {
  if (seen.attempts == 0) return false;
  // Ansible announces a retry after the last allowed attempt too, but not after one that met `until`.
  if (source != Source::posix_json) return seen.attempts <= retries_;
  // These callbacks show no retries. One attempt with a failure of its own has most likely met `until`.
  return seen.attempts > 1 || seen.diagnosis.cause == Cause::other;
}

void HostTrail::add_result(const Observation& seen, Source source) {
  const bool partial = seen.phase != Phase::result;
  const bool succeeded = seen.status == TaskStatus::ok;
  if (seen.phase == Phase::retry) retries_ = std::max(retries_, seen.attempts);
  has_blind_spot_ |= succeeded && seen.emptied;
  // It is the same task, although each item may give it another name.
  if (in_task_) history_.last_task = seen.task;

  const TaskStatus success = seen.changed ? TaskStatus::changed : TaskStatus::ok;
  const reconciler::TaskResult result{.status = succeeded ? success : seen.status,
                                      .task = seen.task,
                                      .action = seen.action,
                                      .partial = partial,
                                      .delegated = seen.delegated,
                                      .answered = seen.answered,
                                      .polled = seen.phase == Phase::poll || seen.phase == Phase::retry,
                                      .diagnosis = seen.phase != Phase::retry && used_up_retries(seen, source)
                                                       ? seen.diagnosis_if_exhausted
                                                       : seen.diagnosis};
  // A loop that ends badly may have done its first items.
  if (!succeeded && (seen.changed || (seen.status == TaskStatus::unreachable && seen.answered))) {
    reconciler::TaskResult items = result;
    items.status = success;
    items.partial = true;
    reconciler::add_result(history_, items);
  }
  reconciler::add_result(history_, result);

  in_task_ = partial;
  if (partial) return;
  started_.reset();
  retries_ = 0;
}

void HostTrail::state(reconciler::Host& host, const reconciler::Evidence& evidence) const {
  HostTrail ended = *this;
  if (ended.held_) {
    if (host.counters && host.counters->unreachable > losses_of(history_)) {
      ended.held_->status = TaskStatus::unreachable;
      ended.held_->diagnosis = reconciler::diagnose({.unreachable = true, .no_log = true});
    }
    ended.add_result(*ended.held_, evidence.source);
  }
  // With a recap, a task without a result has ended all the same, and the counters say how.
  if (started_ && !in_task_ && !evidence.accounted)
    reconciler::begin_task(ended.history_, {.task = started_->task, .action = started_->action});
  if (host.counters) {
    settle_losses(ended.history_, host.counters->unreachable);
    if (evidence.source == Source::posix_json) settle_ignored_failures(ended.history_, *host.counters);
  }
  static_cast<reconciler::History&>(host) = std::move(ended.history_);
}

}  // namespace playproof::importers
