#include "reconcile/causes.hpp"

#include <algorithm>
#include <string>

#include "base/text.hpp"

namespace playproof::reconciler {
namespace {

/// Takes off `list` what stands before the next separator.
std::string_view take_until(std::string_view& list, char separator) {
  const std::string_view first = list.substr(0, list.find(separator));
  list.remove_prefix(std::min(first.size() + 1, list.size()));
  return first;
}

/// In a wording, `*` stands for any text.
bool has_wording(std::string_view text, std::string_view wording) {
  while (!wording.empty()) {
    const std::string_view piece = take_until(wording, '*');
    const std::size_t at = text.find(piece);
    if (at == std::string_view::npos) return false;
    text.remove_prefix(at + piece.size());
  }
  return true;
}

/// Whether any of the wordings, which `|` parts, is in the text.
bool says(std::string_view text, std::string_view wordings) {
  while (!text.empty() && !wordings.empty()) {
    if (has_wording(text, take_until(wordings, '|'))) return true;
  }
  return false;
}

std::string lower_excerpt(std::string_view text) {
  if (text.size() <= kExcerptBytes) return text::ascii_lower(text);
  constexpr std::size_t kHalf = kExcerptBytes / 2;
  return text::ascii_lower(text::concat({text.substr(0, kHalf), "\n", text.substr(text.size() - kHalf)}));
}

/// A failure as the table sees it, with its text in lower case.
struct Failed {
  const Symptoms& is;
  std::string message = lower_excerpt(is.message);
  std::string output = lower_excerpt(is.output);

  bool message_says(std::string_view wordings) const { return says(message, wordings); }
  bool anything_says(std::string_view wordings) const { return says(message, wordings) || says(output, wordings); }
  bool connection_says(std::string_view wordings) const { return is.unreachable && says(message, wordings); }

  /// A module such as `pip` passes on what a program printed. That program has run, whatever its words are.
  bool quotes_a_program() const { return message.starts_with("stdout: ") || message_says(":stderr:|failed: stdout: "); }

  bool action_is(std::string_view name) const { return is.action.substr(is.action.rfind('.') + 1) == name; }

  /// Ansible's own words, where a module or the playbook would have had the say.
  bool is_ansibles_error() const {
    return (message.starts_with("task failed:") && !message_says("module failed|action failed")) ||
           message_says(
               "the task includes an option|the conditional check '|error while templating|"
               "an unhandled exception occurred|templating type error|invalid options for ");
  }
  /// The user's own program failed, so its output is not Ansible's and may say anything.
  bool command_ended_badly() const {
    // Some callbacks print no code, and old versions of Ansible no message.
    if (message.empty()) return is.rc > 0;
    return is.rc != 0 && message_says("non-zero return code|exited with a non-zero");
  }
  /// The program could not be started, and `rc` is the reason's `errno`.
  bool command_met_errno(int number) const {
    return action_is("command") && is.rc == number && message_says("error executing command|[errno ");
  }
};

enum class Work {
  not_begun,
  maybe_begun,
  expression,  ///< Most are evaluated before the module runs, but `until` and `failed_when` after it.
};

struct CauseRow {
  Cause cause;
  Work work;
  bool (*matches)(const Failed&);
};

/// A failure's cause is the first row that matches.
constexpr CauseRow kCauseTable[] = {
    {Cause::hidden, Work::maybe_begun, [](const Failed& f) { return f.is.no_log; }},
    // The message of these is the playbook's own, and may say anything.
    {Cause::assertion_failed, Work::not_begun,
     [](const Failed& f) {
       const bool checks = f.action_is("assert") || f.action_is("fail");
       return (checks && !f.message.empty() && !f.is_ansibles_error()) || f.message == "assertion failed" ||
              f.message == "failed as requested from task";
     }},

    // The connection. A session that was open and closed comes first, as its text may hold a command's own errors.
    {Cause::connection_lost, Work::not_begun,
     [](const Failed& f) {
       return f.connection_says("_exchange_identification: *closed|_exchange_identification: *reset");
     }},
    {Cause::connection_lost, Work::maybe_begun,
     [](const Failed& f) {
       return f.connection_says("shared connection to * closed|closed by remote host|timeout, server * not responding");
     }},
    {Cause::name_not_resolved, Work::not_begun,
     [](const Failed& f) {
       return f.connection_says(
           "could not resolve hostname|name or service not known|nodename nor servname|failure in name resolution|"
           "no address associated with hostname|getaddrinfo failed");
     }},
    {Cause::host_key_rejected, Work::not_begun,
     [](const Failed& f) {
       return f.connection_says("host key verification failed|host key mismatch|the authenticity of host") ||
              f.message.starts_with("using a ssh password instead of a key is not possible");
     }},
    {Cause::login_refused, Work::not_begun,
     [](const Failed& f) {
       return f.connection_says(
           "permission denied (|permission denied, please try again|invalid/incorrect *password|"
           "too many authentication failures|authentication failed|failed to authenticate|credentials were rejected");
     }},
    // The connections to network devices fail a task, and do not make the host unreachable.
    {Cause::login_refused, Work::not_begun,
     [](const Failed& f) {
       return f.message == "authentication failed." || f.message.starts_with("failed to authenticate: ") ||
              f.message.starts_with("ssh connection failed: failed to authenticate");
     }},
    // WinRM makes a new connection for each request, also while it waits for a command.
    {Cause::connection_refused, Work::not_begun,
     [](const Failed& f) {
       return f.connection_says("connect to host *connection refused|unable to connect to port");
     }},
    {Cause::connection_refused, Work::maybe_begun,
     [](const Failed& f) { return f.connection_says("connection refused"); }},
    {Cause::no_route, Work::not_begun,
     [](const Failed& f) {
       return f.connection_says(
           "connect to host *no route to host|connect to host *network is unreachable|connect to host *host is down");
     }},
    {Cause::no_route, Work::maybe_begun,
     [](const Failed& f) { return f.connection_says("no route to host|network is unreachable"); }},
    {Cause::connection_timeout, Work::not_begun,
     [](const Failed& f) { return f.connection_says("connect to host *timed out|timed out during banner exchange"); }},
    {Cause::become_failed, Work::not_begun,
     [](const Failed& f) { return f.connection_says("waiting for privilege escalation prompt|waiting for become"); }},
    {Cause::connection_timeout, Work::maybe_begun, [](const Failed& f) { return f.connection_says("timed out"); }},
    {Cause::disk_full, Work::not_begun,
     [](const Failed& f) { return f.connection_says("failed to create temporary directory*no space left on device"); }},
    {Cause::other, Work::not_begun,
     [](const Failed& f) { return f.connection_says("failed to create temporary directory|host is offline"); }},
    {Cause::connection_lost, Work::maybe_begun,
     [](const Failed& f) {
       return f.connection_says(
                  "connection reset|connection closed|connection aborted|broken pipe|data could not be sent") ||
              (f.is.unreachable && text::trim(f.message).ends_with("via ssh:"));
     }},
    {Cause::other, Work::maybe_begun, [](const Failed& f) { return f.is.unreachable; }},

    // The playbook's own verdicts.
    {Cause::retries_exhausted, Work::maybe_begun, [](const Failed& f) { return f.is.retries_used_up; }},
    {Cause::assertion_failed, Work::maybe_begun, [](const Failed& f) { return f.is.failed_when; }},
    {Cause::other, Work::maybe_begun, [](const Failed& f) { return f.is.without_text; }},
    {Cause::undefined_variable, Work::expression,
     [](const Failed& f) {
       return f.message_says(
           "with an undefined variable|ansibleundefinedvariable|' is undefined|object' has no attribute|"
           "object of type * has no attribute|object has no element|mandatory variable * not defined|"
           "one or more undefined variables");
     }},
    {Cause::file_missing, Work::expression,
     [](const Failed& f) {
       return f.message_says(
           "could not locate file in lookup|lookup plugin*file not found|could not be found for the lookup|"
           "no file was found when using first_found");
     }},
    {Cause::template_error, Work::expression,
     [](const Failed& f) {
       return f.message_says(
           "template error while templating|templating type error|error occurred while templating|"
           "syntax error in template|syntax error in expression|error rendering template|error rendering expression|"
           "the conditional check * failed|conditionals must have a boolean result|the filter plugin * failed|"
           "the test plugin * failed|no filter named|no test named|recursive loop detected in template|"
           "ansiblefiltererror|the lookup plugin '|lookup plugin (*) not found|conditional expressions |"
           "invalid data passed to 'loop'|value must resolve to a 'list'|templatesyntaxerror|exception occurred while "
           "templating");
     }},

    // Getting started.
    {Cause::become_failed, Work::not_begun,
     [](const Failed& f) {
       return f.message_says(
           "missing sudo password|incorrect sudo password|missing su password|incorrect su password|"
           "missing doas password|incorrect doas password|waiting for privilege escalation prompt|waiting for become|"
           "when becoming an unprivileged user|information on remote file*): sudo: ");
     }},
    {Cause::disk_full, Work::maybe_begun,
     [](const Failed& f) {
       return f.anything_says("no space left on device|disk quota exceeded|enough free space in");
     }},
    {Cause::command_failed, Work::maybe_begun, [](const Failed& f) { return f.command_ended_badly(); }},
    {Cause::become_failed, Work::not_begun,
     [](const Failed& f) {
       return f.message_says(
                  "module failure|module result deserialization failed|failed to execute correctly|the following "
                  "modules failed") &&
              f.anything_says(
                  "sudo: a password is required|is not in the sudoers file|is not allowed to execute|"
                  "sudo: not found|sudo: command not found|sudo: unknown user|must have a tty to run sudo|"
                  "sudo: no tty present|sudo: a terminal is required|sudo: interactive authentication is required");
     }},
    {Cause::python_missing, Work::not_begun,
     [](const Failed& f) {
       if (f.quotes_a_program()) return false;
       return f.message_says(
           "you probably need to set the interpreter|the module interpreter * was not found|"
           "failed to import the required python library|ansible* requires *python * or newer|"
           "failed to import docker|could not import the dnf python module|the python * module is required|"
           "module is required.|required for this module|python 2 bindings for rpm are needed|"
           "python bindings (*) aren't installed|could not import python modules|apt must be installed|library must be "
           ">=|is not installed: no module named");
     }},
    {Cause::python_missing, Work::maybe_begun,
     [](const Failed& f) {
       return f.message_says("module failure|the following modules failed") &&
              f.anything_says(
                  "no module named|requires a minimum of python version|python: not found|python:  not found|python3: "
                  "not found|"
                  "python: no such file|python3: no such file");
     }},
    {Cause::bad_arguments, Work::not_begun,
     [](const Failed& f) {
       // `command` gives 256, which no program can, for its own arguments.
       if (f.quotes_a_program() || f.is.rc.value_or(0) % 256 != 0) return false;
       return f.message_says(
           "unsupported parameters for|missing required arguments:|parameters are mutually exclusive|"
           "parameters are required together|one of the following is required|of the following are missing:|"
           "missing parameter(s) required by|value of * must be one |is of type * unable to convert to|"
           "invalid options for |src (or content) is required|src and dest are required|dest is required|"
           "unsupported parameter for|no command given|validation of arguments failed|has extra params");
     }},

    // The work. A lock that only root may take is not held by anyone.
    {Cause::permission_denied, Work::maybe_begun,
     [](const Failed& f) { return f.anything_says("are you root?|could not open lock file*permission denied"); }},
    {Cause::package_locked, Work::maybe_begun,
     [](const Failed& f) {
       return f.anything_says(
           "could not get lock|failed to lock apt|dpkg frontend lock|lockfile is held by another process|"
           "system management is locked|unable to lock database");
     }},
    {Cause::package_unavailable, Work::maybe_begun,
     [](const Failed& f) {
       return f.anything_says(
           "no package matching|no package * available|unable to locate package|has no installation candidate|"
           "no available installation candidate|no matching distribution found|unable to find a match|"
           "e: version * was not found|not found in package names|unable to select packages|"
           "no package(s) matching|could not find a version that satisfies|no match for argument|nothing provides |"
           "no provider of |error: target not found|no available formula");
     }},
    {Cause::download_failed, Work::maybe_begun,
     [](const Failed& f) {
       return f.message_says(
           "status code was * and not|request failed|urlopen error|http error |failed to download|failure downloading|"
           "failed to fetch|failed to update apt cache|the checksum for * did not match|"
           "apt cache update failed|cannot find a valid baseurl|cannot retrieve metalink|no more mirrors to try|"
           "error pulling |failed to validate the ssl certificate|failed to connect to * at port|connection failure: |"
           "fatal: unable to access 'http|keyserver receive failed");
     }},
    {Cause::service_failed, Work::maybe_begun,
     [](const Failed& f) {
       return f.message_says(
           "could not find the requested service|unable to start service|unable to restart service|"
           "unable to stop service|unable to reload service|unable to enable service|service is in unknown state|"
           "unable to disable service|no service or tool found for|job for *.service failed|during daemon-reload|"
           "error when trying to enable|not been booted with systemd|failed to connect to bus|failed to start service");
     }},
    {Cause::timeout, Work::maybe_begun,
     [](const Failed& f) {
       return f.message_says(
           "failed to execute in the expected time frame|timed out after|timeout when waiting for|timed out waiting "
           "for|"
           "did not complete within the requested time|timeout exceeded|command timeout triggered|"
           "timed out|i/o timeout|timeout waiting for");
     }},
    {Cause::permission_denied, Work::not_begun, [](const Failed& f) { return f.command_met_errno(13); }},
    {Cause::permission_denied, Work::maybe_begun,
     [](const Failed& f) {
       return f.anything_says("permission denied|operation not permitted|access is denied") ||
              f.message_says(
                  "not writable|not readable|has to be run under the root user|need to be root|"
                  "must be root|with superuser privileges");
     }},
    {Cause::file_missing, Work::not_begun,
     [](const Failed& f) { return f.message_says("could not find or access") || f.command_met_errno(2); }},
    {Cause::file_missing, Work::maybe_begun,
     [](const Failed& f) {
       return f.message_says(
           "no such file or directory|file not found|is absent, cannot continue|source * not found|"
           "path * does not exist|destination * does not exist|file does not exist|source * does not exist|"
           "failed to find required executable|no rpm file matching|' must be an existing dir|"
           "unable to find '*' in expected paths|cannot find path|could not find src=|unable to find any of pip|must "
           "install the sshpass program|failed to find handler for*\" not found");
     }},
    {Cause::other, Work::expression, [](const Failed& f) { return f.message_says("finalization of task args"); }},
    {Cause::other, Work::maybe_begun, [](const Failed&) { return true; }},
};

bool is_from_module(const Failed& failed, const CauseRow& row) {
  if (failed.is.unreachable || failed.is.no_log || failed.message.empty() || failed.is_ansibles_error()) return false;
  // The controller gives up on a task, or on `wait_for_connection`, also when the host never answered.
  if (row.cause == Cause::timeout) return failed.message_says("timeout when waiting for");
  return row.cause == Cause::bad_arguments ||
         (row.work == Work::maybe_begun && !failed.action_is("wait_for_connection"));
}

/// Where the last error begins that is not a task's. A colour code may stand before it on its line.
std::size_t last_error(std::string_view output) {
  constexpr std::size_t kColourBytes = 12;
  std::size_t found = std::string_view::npos;
  for (const std::string_view line : text::lines(output)) {
    const std::size_t column = std::min(line.find("ERROR!"), line.find("[ERROR]:"));
    const bool first_on_line = column == 0 || (column <= kColourBytes && line.starts_with('\x1b'));
    if (!first_on_line || line.substr(column).starts_with("[ERROR]: Task failed")) continue;
    found = static_cast<std::size_t>(line.data() - output.data()) + column;
  }
  return found;
}

struct RunCauseRow {
  std::optional<RunCause> cause;
  std::string_view wordings;
};

/// The first row that matches decides. Any other error is the playbook's.
constexpr RunCauseRow kRunCauseTable[] = {
    {RunCause::vault_password,
     "decryption failed|no vault secrets|vault password|vault secret must be specified|undecryptable variable"},
    {RunCause::inventory_error,
     "no hosts to target|does not match any hosts|no inventory was parsed|failed to parse inventory|"
     "could not match supplied host pattern|unable to parse * as an inventory source"},
    {std::nullopt,
     "user interrupted execution|unexpected exception|a worker was found in a dead state|"
     "could not initialize the preferred locale|requires the locale encoding|requires blocking io"},
};

}  // namespace

Diagnosis diagnose(const Symptoms& symptoms) {
  const Failed failed{symptoms};
  const CauseRow* row = kCauseTable;
  while (!row->matches(failed)) ++row;
  Diagnosis diagnosis{
      .cause = row->cause,
      .began = row->work == Work::expression ? symptoms.module_may_have_run : row->work == Work::maybe_begun};
  diagnosis.from_module = is_from_module(failed, *row);
  diagnosis.without_text = symptoms.without_text;
  // `uri` gives the status -1 when no answer came.
  if (!symptoms.no_log) diagnosis.code = symptoms.http_status > 0 ? symptoms.http_status : symptoms.rc;
  return diagnosis;
}

std::optional<RunCause> diagnose_run(std::string_view error_output) {
  const std::size_t start = last_error(error_output);
  if (start == std::string_view::npos) return std::nullopt;
  // What follows the message quotes the user's file, which may say anything.
  std::string_view message = error_output.substr(start);
  message = message.substr(0, std::min(message.find("The error appears to be in"), message.find("Origin: ")));
  const std::string error = lower_excerpt(message);
  for (const RunCauseRow& row : kRunCauseTable) {
    if (says(error, row.wordings)) return row.cause;
  }
  return RunCause::playbook_error;
}

}  // namespace playproof::reconciler
