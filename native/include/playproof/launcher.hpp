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
};

/// How to start one run under your own supervisor: execute `program` in the current working folder with the writing
/// end of a pipe at descriptor `channel`, and feed what comes out to a `Collector(setup)` until Ansible has exited.
struct LaunchPlan {
  std::string program;
  std::vector<std::string> arguments;  ///< Without the program's own name.
  std::vector<std::string> environment;
  int channel = 0;
  RunSetup setup;
  std::shared_ptr<void> temporary_files;  ///< Keep it until Ansible has exited.
};

/// Reads Ansible's configuration and lists the targets, side by side. No task is run. It fails with `no_playbook`,
/// `ansible_not_found`, `ansible_configuration`, `empty_limit`, `no_targets`, `no_password`, `encrypted_secrets` or
/// `cancelled`.
Result<LaunchPlan> plan_launch(const PreparedPlaybook& prepared, const LaunchOptions& options);

struct FinishedRun {
  RunResult result;
  std::string recording;  ///< Empty without LaunchOptions::record.
};

/// Plans a run and sees it through. Ansible shares this process's terminal and standard streams. When the call returns,
/// every process that Ansible started has ended. It fails as `plan_launch` does, and then no task was run; a
/// cancellation or timeout is always a result.
Result<FinishedRun> launch(const PreparedPlaybook& prepared, const LaunchOptions& options);

}  // namespace playproof
