#pragma once

#include <playproof/cancellation.hpp>
#include <playproof/catalog_file.hpp>
#include <playproof/collector.hpp>

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Starts `ansible-playbook`, with no shell and never twice. These functions install no signal handler and change
/// nothing in the calling process, so many threads may call them at once. Callbacks run on the calling thread.
namespace playproof {

/// Where the bundled playbooks find the `playproof` program. Unless it is set, that of the bundled folder's install
/// tree is used, and else the one on PATH.
inline constexpr std::string_view kProgramVariable = "PLAYPROOF_BIN";

struct LaunchOptions {
  std::vector<std::string> ansible_arguments;
  std::optional<std::string> targets;  ///< A host pattern, in place of the catalog's.
  std::vector<std::string> secrets;    ///< Besides those in `-e` variables and prompted passwords.
  std::map<std::string, std::string> meta;
  bool record = false;

  /// `NAME=value`, with the PATH that Ansible is found in. By default that of this process.
  std::optional<std::vector<std::string>> environment;
  std::string bundled_folder = playproof::bundled_folder();

  /// Includes listing the targets, but not the time that `ask_password` takes.
  std::optional<std::chrono::milliseconds> timeout;
  const Cancellation* cancellation = nullptr;

  /// Answers Ansible's connection, become and vault prompts, or gives nothing at the end of input. Without it Ansible
  /// asks for itself, and those passwords are not looked for in reports.
  std::function<std::optional<std::string>(std::string_view prompt)> ask_password;
  std::function<void(const Diagnostic&)> on_warning;

  // Only `launch` uses these two.
  std::function<void(const ProgressEvent&)> on_progress;
  bool console_to_error = false;  ///< Ansible's standard output goes to standard error.

  /// The texts of secrets files, as `read_secrets` takes them. What is encrypted there is opened with the run's own
  /// vault password.
  std::vector<SourceFile> secrets_files;

  /// Where Ansible works: it finds `ansible.cfg` there, and the paths in `ansible_arguments` start there.
  std::string working_folder = ".";
  ResultVersion result_version = kLatestResultVersion;
  /// Only these hosts are run, as far as the inventory and any `--limit` have them. `select_retry` gives such a list.
  std::optional<std::vector<std::string>> only_hosts;

  // Only `launch` uses these two.
  /// The descriptor that Ansible prompts on, or -1 for none. One that does not block counts as none, unless it is a
  /// terminal.
  int standard_input = 0;
  /// Takes Ansible's standard output and error, in pieces, in place of this process's streams.
  std::function<void(std::string_view)> on_console;
};

/// How to start one run under your own supervisor: execute `program` in `working_folder` with the writing
/// end of a pipe at descriptor `channel`, and feed what comes out to a `Collector(setup)` until Ansible has exited.
struct LaunchPlan {
  std::string program;
  std::vector<std::string> arguments;  ///< Without the program's own name.
  std::vector<std::string> environment;
  int channel = 0;
  RunSetup setup;
  std::shared_ptr<void> temporary_files;  ///< Keep it until Ansible has exited.
  std::string working_folder = ".";
};

/// Reads Ansible's configuration and lists the targets, side by side. No task is run. It fails with `stale_revision`
/// when the files are no longer as `prepare` saw them, and with `no_playbook`, `callback_not_found`,
/// `ansible_not_found`, `ansible_configuration`, `empty_limit`, `no_targets`, `no_password`, `encrypted_secrets` or
/// `cancelled`.
Result<LaunchPlan> plan_launch(const PreparedPlaybook& prepared, const LaunchOptions& options);

struct FinishedRun {
  RunResult result;
  std::string recording;  ///< Empty without LaunchOptions::record.
};

/// Plans a run and sees it through. By default Ansible shares this process's terminal and standard streams. When the
/// call returns, Ansible's own processes and ssh masters have ended. What a task detached lives on, unless the run was
/// cancelled or Ansible was killed. A slow `on_progress` or `on_console` holds Ansible up, but never a timeout or
/// cancellation. It fails as `plan_launch` does, and then no task was run; a cancellation or timeout is always a
/// result.
Result<FinishedRun> launch(const PreparedPlaybook& prepared, const LaunchOptions& options);

}  // namespace playproof
