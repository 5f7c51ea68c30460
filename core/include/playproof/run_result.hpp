#pragma once

#include <playproof/cause.hpp>
#include <playproof/contract.hpp>
#include <playproof/diagnostic.hpp>
#include <playproof/names.hpp>
#include <playproof/timestamp.hpp>

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace playproof {

/// The formats of a RunResult. 1.1 adds times, plays, groups, causes and impact.
enum class ResultVersion { v1_0, v1_1 };
template <>
inline constexpr std::array<std::string_view, 2> kNames<ResultVersion> = {"1.0", "1.1"};

inline constexpr ResultVersion kLatestResultVersion = ResultVersion::v1_1;
inline constexpr std::string_view kResultVersion = name_of(kLatestResultVersion);
inline constexpr std::string_view kResultProtocol = "aim_operation_result_v1";
inline constexpr std::string_view kTargetsProtocol = "target_outcome_summary_v1";
inline constexpr std::string_view kProgressProtocol = "play_task_host_v1";

/// What is known about one report.
enum class EntryStatus { available, missing, withheld, invalid, not_started, indeterminate };
template <>
inline constexpr std::array<std::string_view, 6> kNames<EntryStatus> = {"available", "missing",     "withheld",
                                                                        "invalid",   "not_started", "indeterminate"};

enum class ErrorCode { missing, invalid, withheld, limit, incomplete };
template <>
inline constexpr std::array<std::string_view, 5> kNames<ErrorCode> = {
    "operation_result_missing", "operation_result_invalid", "operation_result_withheld", "operation_result_limit",
    "operation_result_incomplete"};

/// The one fixed sentence that we write for an error code.
std::string_view message_of(ErrorCode code);

/// The report of one host, or the global one.
struct Entry {
  EntryStatus status = EntryStatus::indeterminate;
  std::optional<ErrorCode> error = ErrorCode::incomplete;  ///< Absent exactly when the report is available.
  std::optional<std::string> data;                         ///< Compact JSON. Present exactly when it is available.

  bool operator==(const Entry&) const = default;
};

/// The `aim_operation_result_v1` object.
struct OperationResult {
  std::string schema;
  Scope scope = Scope::per_host;
  bool required = true;
  bool complete = false;               ///< Every report is available. It says nothing about whether the run succeeded.
  std::optional<bool> check_mode;      ///< Absent where the source cannot tell.
  std::map<std::string, Entry> hosts;  ///< Empty for the global scope.
  std::optional<Entry> global;

  bool operator==(const OperationResult&) const = default;
};

/// How one task ended on one host. `ignored` is a failure under `ignore_errors`.
enum class TaskStatus { ok, changed, skipped, failed, ignored, unreachable };
template <>
inline constexpr std::array<std::string_view, 6> kNames<TaskStatus> = {"ok",     "changed", "skipped",
                                                                       "failed", "ignored", "unreachable"};

/// What happened to a host. The first that applies is its outcome.
enum class Outcome {
  not_run,
  unknown,
  dropped,
  unreachable,
  failed,
  stopped,
  rescued,
  ignored,
  changed,
  unchanged,
  skipped
};
template <>
inline constexpr std::array<std::string_view, 11> kNames<Outcome> = {"not_run", "unknown",   "dropped", "unreachable",
                                                                     "failed",  "stopped",   "rescued", "ignored",
                                                                     "changed", "unchanged", "skipped"};

/// A host's row of the recap. Old versions of Ansible print only the first four.
struct Counters {
  std::uint32_t ok = 0;  ///< Includes changed tasks and ignored failures, so it is no success rate.
  std::uint32_t changed = 0;
  std::uint32_t unreachable = 0;
  std::uint32_t failed = 0;
  std::optional<std::uint32_t> skipped;
  std::optional<std::uint32_t> rescued;
  std::optional<std::uint32_t> ignored;

  bool operator==(const Counters&) const = default;
};

struct TaskLocation {
  std::string name;  ///< As written, untemplated.
  std::optional<std::string> file;
  std::optional<std::uint32_t> line;

  bool operator==(const TaskLocation&) const = default;
};

/// What the playbook made of a failure.
enum class Handling { unhandled, rescued, ignored };
template <>
inline constexpr std::array<std::string_view, 3> kNames<Handling> = {"unhandled", "rescued", "ignored"};

/// A task that failed on a host, or could not reach it.
struct Failure {
  std::optional<TaskLocation> task;   ///< Absent where the source does not name it.
  std::optional<std::string> action;  ///< Likewise.
  Cause cause = Cause::other;
  std::optional<int> code;  ///< A return code or an HTTP status.
  Handling handling = Handling::unhandled;
  std::optional<std::uint32_t> log_line;  ///< In a console log, from 1.

  bool operator==(const Failure&) const = default;
};

struct Target {
  Outcome outcome = Outcome::unknown;
  std::optional<TaskLocation> failed_task;  ///< Where the host failed or was lost.
  std::optional<Counters> counters;         ///< Absent for a host without a row in the recap.

  // From version 1.1.
  std::optional<std::vector<std::string>> groups;  ///< As `group_names`. Absent where the source has none.
  std::optional<Impact> impact;                    ///< Absent where the source cannot tell.
  std::vector<Failure> failures;                   ///< In order. Past limits::kFailures, the first ones and the last.
  std::optional<Cause> cause;                      ///< That of the failure which decided the outcome.
  std::optional<TaskLocation> last_task;  ///< For an `unknown` host: the task that it was in, or had just ended.

  bool operator==(const Target&) const = default;
};

/// Whether outcomes follow from task results, or are inferred from the recap alone.
enum class Basis { events, counters };
template <>
inline constexpr std::array<std::string_view, 2> kNames<Basis> = {"events", "counters"};

struct Targets {
  Basis basis = Basis::events;
  std::map<std::string, Target> hosts;

  bool operator==(const Targets&) const = default;
};

/// Where the evidence came from.
enum class Source { callback, runner, awx, posix_json, console };
template <>
inline constexpr std::array<std::string_view, 5> kNames<Source> = {"callback", "runner", "awx", "posix_json",
                                                                   "console"};

/// How much was seen, strongest first: publications and final statistics, publications only, or the recap only.
enum class EvidenceLevel { reconciled, observed, counters };
template <>
inline constexpr std::array<std::string_view, 3> kNames<EvidenceLevel> = {"reconciled", "observed", "counters"};

enum class RunStatus { succeeded, failed, cancelled, unknown };
template <>
inline constexpr std::array<std::string_view, 4> kNames<RunStatus> = {"succeeded", "failed", "cancelled", "unknown"};

/// Where a run first went wrong.
enum class Stage { launch, execution, result_validation };
template <>
inline constexpr std::array<std::string_view, 3> kNames<Stage> = {"launch", "execution", "result_validation"};

/// Everything that is known about one run. Nothing in it depends on arrival order, the clock or the platform.
struct RunResult {
  std::optional<std::string> operation;
  std::optional<std::string> revision;
  std::optional<std::string> schema_digest;
  Source source = Source::callback;
  EvidenceLevel evidence = EvidenceLevel::reconciled;
  RunStatus status = RunStatus::unknown;
  std::optional<Stage> stage;
  std::optional<int> exit_code;  ///< Ansible's, or 128 + N for signal N.
  std::optional<bool> check_mode;
  std::map<std::string, std::string> meta;  ///< The caller's own labels.
  Targets targets;
  std::optional<OperationResult> operation_result;  ///< Absent when the operation declares no report.
  Diagnostics diagnostics;
  ResultVersion version = kLatestResultVersion;  ///< A stored result keeps its own.

  // From version 1.1.
  std::optional<Timestamp> started_at;
  std::optional<Timestamp> finished_at;
  std::vector<std::string> plays;  ///< The names of those that started, as written.
  std::optional<RunCause> cause;   ///< Why the run as a whole stopped.

  bool operator==(const RunResult&) const = default;
};

/// Takes out what `version` cannot hold, for a reader that knows no later one. An older result stays as it is.
void limit_to_version(RunResult& result, ResultVersion version);

/// How many reports have each status.
struct StatusCounts {
  std::array<std::uint32_t, kNames<EntryStatus>.size()> by_status{};

  std::uint32_t& operator[](EntryStatus status) { return by_status[static_cast<std::size_t>(status)]; }
  std::uint32_t operator[](EntryStatus status) const { return by_status[static_cast<std::size_t>(status)]; }
  std::uint32_t total() const;
};

StatusCounts count_statuses(const OperationResult& reports);

/// Compact JSON on one line, the same bytes on every platform.
std::string to_json(const RunResult& result);
std::string to_json(const OperationResult& reports);

}  // namespace playproof
