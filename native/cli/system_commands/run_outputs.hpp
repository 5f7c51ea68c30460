#pragma once

#include <playproof/launcher.hpp>

#include <CLI/CLI.hpp>
#include <optional>
#include <string>

#include "frame/options.hpp"
#include "history/run_history.hpp"
#include "process/outbox.hpp"
#include "system_commands/run_inputs.hpp"

namespace playproof::cli {

/// Where `run` puts its events, result and recording: `--events`, `-o`, `--json`, `--record`,
/// `--result-version`, `--sign` and `--history`.
class RunOutputs {
 public:
  void declare(CLI::App& app);

  /// Refuses a destination that cannot be written or that is an input, and a key that cannot sign, while nothing has
  /// been run yet.
  Result<Done> check(const PreparedPlaybook& prepared, const RunInputs& inputs);

  void attach(LaunchOptions& options);

  /// Writes the result's and the recording's files. Neither waits for a reader, unless it is a pipe.
  void save(const FinishedRun& run);

  /// Signs the saved result, if that was asked for. It may wait for a passphrase, so it comes after `save`.
  void sign();

  /// Adds the result to the history, if that was asked for, with the signature that `sign` made.
  void add_to_history();

  /// Prints what belongs on the standard streams. A run cannot be repeated, so a result that reached none of its
  /// destinations is printed on whichever of them works. A reader who has stalled is waited for until patience runs
  /// out.
  Result<Exit> hand_over(const RunResult& result, const process::Patience& patience);

 private:
  bool takes_standard_output() const;
  Result<Done> check_signing(const RunInputs& inputs) const;
  bool note(const Result<Done>& written);

  Output output_;
  std::optional<std::string> events_;
  ResultVersionOption version_;
  std::optional<std::string> recording_path_;
  std::optional<std::string> key_;
  Original file_;  ///< The result as it is saved, signed and stored.
  HistoryOption history_;
  std::optional<process::Outbox> standard_output_;
  bool saved_ = false;
  bool added_ = false;
  Diagnostics faults_;
};

}  // namespace playproof::cli
