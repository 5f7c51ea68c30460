#pragma once

#include <playproof/run_result.hpp>

#include <optional>

/// The rules that tie a result's fields together. The reconciler applies them and `verify` rechecks them.
namespace playproof::result {

/// How Ansible's own part of the run ended.
enum class Ending {
  clean,      ///< Exit code 0, or an engine's word that the job succeeded.
  failed,     ///< Another exit code or, without one, an engine's word or a recap with failures.
  cancelled,  ///< A timeout or a signal, whatever the exit code.
  unknown,    ///< The source cannot tell. A green recap alone does not show that Ansible exited 0.
};

struct RunFacts {
  Ending ending = Ending::unknown;
  bool not_started = false;  ///< Execution is known not to have begun.
  bool has_targets = false;
  bool accounted = false;  ///< Final statistics arrived: no target's outcome is `unknown`.
  StatusCounts reports;    ///< All zero when no report is declared.
  bool required = true;
};

struct Verdict {
  RunStatus status = RunStatus::unknown;
  std::optional<Stage> stage;

  bool operator==(const Verdict&) const = default;
};

/// The earliest failure wins.
Verdict judge_run(const RunFacts& facts);

/// The most that a source can show. `scope` is that of the run's reports, if it has any.
EvidenceLevel strongest_evidence(Source source, std::optional<Scope> scope);

/// There is at least one report, and every report is available.
bool is_complete(const StatusCounts& reports);

/// Whether the host failed in a way after which a publisher in an `always` section would still report.
bool always_would_help(const Target& target);

/// Whether an entry of this status can carry this error.
bool error_fits(EntryStatus status, std::optional<ErrorCode> error);

}  // namespace playproof::result
