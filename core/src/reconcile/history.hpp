#pragma once

#include <playproof/run_result.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "reconcile/causes.hpp"

/// What the tasks of a run did on one host, as a source states it.
namespace playproof::reconciler {

/// One result of one task on one host.
struct TaskResult {
  TaskStatus status = TaskStatus::ok;  ///< `changed` wherever a success reports a change, a loop's items included.
  std::uint32_t task = 0;              ///< An index into Evidence::tasks. Any other number is a task without a name.
  std::string_view action;  ///< Short or fully qualified. Empty when unknown: a contact that can change the host.
  bool partial = false;     ///< A loop item, a retry or a poll: the task's own result follows.
  bool delegated = false;   ///< It ran on another host.
  bool answered = false;    ///< For a failure: the module ran, as `changed`, `rc` or `invocation` shows.
  bool polled = false;      ///< With `partial`: a retry or a poll, after which the work goes on.
  std::optional<bool> check_mode;  ///< The task's own. Where it is absent, the run's holds.

  // For `failed`, `ignored` and `unreachable`.
  Diagnosis diagnosis;  ///< From `diagnose`. A loop's own result takes what its failed items showed.
  std::optional<std::uint32_t> log_line;
  bool ignore_unreachable = false;
  bool rescued = false;  ///< A `rescue` is known to take this failure. The recap's counters overrule it.
};

/// A task begins on a host. Unless its result follows, it was cut short.
struct TaskStart {
  std::uint32_t task = 0;
  std::string_view action;
  std::optional<bool> check_mode;
};

/// A task that failed on a host, or could not reach it.
struct Setback {
  std::uint32_t task = 0;
  std::string action;
  Diagnosis diagnosis;
  std::optional<std::uint32_t> log_line;
  bool unreachable = false;
  Handling handling = Handling::unhandled;

  /// Whether the recap counts it as failed or rescued.
  bool is_failure() const { return !unreachable && handling != Handling::ignored; }
};

/// The greatest impact of some tasks. Whether the run was in check mode may be learnt only at its end.
struct Effects {
  Impact certain = Impact::none;
  Impact unless_check_mode = Impact::none;

  void raise(Impact impact, std::optional<bool> check_mode);
  void raise(const Effects& other);
};

/// Kept by the functions below, which take a host's events in their order.
struct History {
  bool contacted = false;
  std::optional<std::uint32_t> last_task;  ///< The last that began or gave a result.
  std::vector<Setback> setbacks;
  std::optional<std::size_t> lost_at;  ///< The setback in which the connection failed, with no contact since.
  Effects effects;

  // Of the task whose own result has not come yet.
  Effects if_cut_short;
  Effects if_failed;                       ///< By its items, tries and polls so far.
  std::optional<Diagnosis> first_trouble;  ///< Among those.
};

/// Optional for a task whose result follows.
void begin_task(History& host, const TaskStart& start);

/// Successes that change nothing may be left out, but for the host's last contact.
void add_result(History& host, const TaskResult& result);

/// For a source that learns only afterwards that the host's last failure or lost connection was ignored.
void ignore_last_setback(History& host);

/// Sets how each setback was handled. The recap counts rescued ones without saying which, so where the source's own
/// word does not fit that count, they are taken to be the earliest.
void settle_handling(History& host, const Counters& counters);

}  // namespace playproof::reconciler
