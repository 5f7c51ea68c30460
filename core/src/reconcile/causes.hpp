#pragma once

#include <playproof/cause.hpp>

#include <cstddef>
#include <optional>
#include <string_view>

/// The one place that reads Ansible's failure text. Every source hands its failures here and keeps only the answer.
namespace playproof::reconciler {

/// Of a longer text only the first and the last half of this many bytes are read.
inline constexpr std::size_t kExcerptBytes = 4096;

/// What a failed result shows, with text decoded. A source leaves out what it does not have.
struct Symptoms {
  std::string_view action;         ///< Short or fully qualified. Empty when unknown.
  std::string_view message;        ///< `msg`, or else `reason`; then `failures`, or a `*_when_result` that is text.
  std::string_view output;         ///< `module_stderr`, `module_stdout` and `stderr`, one after the other.
  std::optional<int> rc;           ///< `rc`.
  std::optional<int> http_status;  ///< `status` or `status_code`, where it is a number.
  bool unreachable = false;
  bool no_log = false;           ///< The result is `censored`.
  bool failed_when = false;      ///< `failed_when_result` is true.
  bool retries_used_up = false;  ///< `attempts` has reached the task's `retries`.
  /// An expression may have been evaluated after the module ran: the result has a true `changed`, an `rc`, an
  /// `invocation` or a `*_when_result`, or the task has `until`.
  bool module_may_have_run = false;
  bool without_text = false;  ///< The text was left out on purpose, so its absence means nothing.
};

struct Diagnosis {
  Cause cause = Cause::other;
  std::optional<int> code;  ///< The return code or the HTTP status.
  bool began = true;        ///< False only when the failure is known to precede the module's work.
  /// The words are a module's, so it ran. From ansible-core 2.21 no `invocation` shows that.
  bool from_module = false;
  bool without_text = false;

  bool operator==(const Diagnosis&) const = default;
};

/// For a loop, give each failed item: the result that closes the loop says only that items failed.
Diagnosis diagnose(const Symptoms& symptoms);

/// Why Ansible stopped, from the last line of the text that starts with `ERROR!` or `[ERROR]:`, and the lines after
/// it. There is no answer for text without such an error, or for one that is not about the run's input.
std::optional<RunCause> diagnose_run(std::string_view error_output);

/// Whether the action runs on the controller alone, as `debug` and `set_stats` do.
bool contacts_nobody(std::string_view action);

/// Whether the action is one of those that run a command of the user's, as `shell` does.
bool runs_a_command(std::string_view action);

/// False for actions on the controller, and for modules that only read. True for an empty action, which is unknown.
bool can_change_host(std::string_view action);

}  // namespace playproof::reconciler
