#pragma once

#include <playproof/names.hpp>

#include <array>
#include <string_view>

/// Why a task or a run failed. A result keeps the cause, and never the text that it was read from.
namespace playproof {

/// Why a task failed on a host. `hidden` is a task under `no_log`, and `other` a failure that fits no known wording.
enum class Cause {
  name_not_resolved,
  connection_refused,
  connection_timeout,
  no_route,
  host_key_rejected,
  login_refused,
  connection_lost,
  become_failed,
  python_missing,
  undefined_variable,
  template_error,
  bad_arguments,
  assertion_failed,
  command_failed,
  retries_exhausted,
  timeout,
  file_missing,
  permission_denied,
  disk_full,
  package_unavailable,
  package_locked,
  download_failed,
  service_failed,
  hidden,
  other
};
template <>
inline constexpr std::array<std::string_view, 25> kNames<Cause> = {
    "name_not_resolved", "connection_refused", "connection_timeout", "no_route",       "host_key_rejected",
    "login_refused",     "connection_lost",    "become_failed",      "python_missing", "undefined_variable",
    "template_error",    "bad_arguments",      "assertion_failed",   "command_failed", "retries_exhausted",
    "timeout",           "file_missing",       "permission_denied",  "disk_full",      "package_unavailable",
    "package_locked",    "download_failed",    "service_failed",     "hidden",         "other"};

/// Why a run as a whole stopped.
enum class RunCause { playbook_error, inventory_error, vault_password };
template <>
inline constexpr std::array<std::string_view, 3> kNames<RunCause> = {"playbook_error", "inventory_error",
                                                                     "vault_password"};

/// What a run did to a host.
enum class Impact {
  none,      ///< No task reported a change, and none that could make one failed or was cut short.
  possible,  ///< A task that could make a change failed or was cut short.
  changed,   ///< A task reported a change.
};
template <>
inline constexpr std::array<std::string_view, 3> kNames<Impact> = {"none", "possible", "changed"};

/// One fixed sentence that says what happened.
std::string_view message_of(Cause cause);
std::string_view message_of(RunCause cause);
/// For a host that did not finish: what state it is in, and whether a retry is safe.
std::string_view message_of(Impact impact);

/// One fixed sentence that says what to do.
std::string_view remedy_of(Cause cause);
std::string_view remedy_of(RunCause cause);

}  // namespace playproof
