#pragma once

#include <playproof/catalog.hpp>
#include <playproof/run_result.hpp>
#include <playproof/secrets.hpp>

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// From the bytes that the `playproof.core.stream` callback writes to a RunResult, live or from a recording.
namespace playproof {

/// The callback's environment: the number of an inherited descriptor to write to, or else a file to create.
inline constexpr std::string_view kStreamDescriptorVariable = "PLAYPROOF_STREAM_FD";
inline constexpr std::string_view kStreamFileVariable = "PLAYPROOF_STREAM_FILE";
inline constexpr std::string_view kCallbackName = "playproof.core.stream";
inline constexpr std::string_view kStreamVersion = "1.1";  ///< Of frames and of recordings. 1.0 is read too.

/// What the supervisor knows before Ansible starts.
struct RunSetup {
  PreparedRun prepared;
  /// The hosts of each play, as `--list-hosts` prints them: every play in order, also those without hosts.
  /// The hosts that the callback sees at the start of a play are added to them.
  std::vector<std::vector<std::string>> listed_plays;
  /// The hosts of a `targets` pattern. They replace all others, whose publications are dropped.
  std::optional<std::vector<std::string>> fixed_targets;
  /// The inventory's hosts under the limit, for when the listing failed. They are the targets if no play starts.
  std::vector<std::string> fallback_targets;
  /// Set when the listing failed. If the run ends with the same code and no frame came, Ansible refused the same input
  /// again, and nothing was executed.
  std::optional<int> listing_exit_code;
  bool check_mode = false;  ///< From Ansible's arguments. The callback's own word replaces it.
  std::map<std::string, std::string> meta;
  Secrets secrets;
  bool record = false;  ///< Keep what `Collector::recording` needs.
  std::optional<Timestamp> started_at;
  ResultVersion result_version = kLatestResultVersion;
};

/// What else the supervisor knows when the run is over.
struct RunEnd {
  std::optional<Timestamp> finished_at;
  /// What Ansible, or a listing that failed, wrote to standard error. When Ansible ended with an error and without a
  /// recap, the run's cause is read from it. The text itself is not kept.
  std::string error_output;
  bool sources_changed = false;  ///< The files under the revision changed during the run, so the result names none.
};

enum class ProgressKind { play_started, task_started, host_result };
template <>
inline constexpr std::array<std::string_view, 3> kNames<ProgressKind> = {"play_started", "task_started", "host_result"};

/// A `play_task_host_v1` event. It holds no result data and no secret; names are as written, untemplated.
struct ProgressEvent {
  ProgressKind kind = ProgressKind::play_started;  ///< A summary leaves out `host_result`.
  std::string play;
  std::optional<std::string> task;   ///< Absent for `play_started`.
  std::optional<std::string> host;   ///< Only for `host_result`.
  std::optional<TaskStatus> status;  ///< Only for `host_result`.

  bool operator==(const ProgressEvent&) const = default;
};

/// `{protocol, version, event, play}`, with `task`, `host` and `status` where they apply.
std::string to_json(const ProgressEvent& event);
/// The last event of a run: `{protocol, version, event: "result", result}`.
std::string to_final_event(const RunResult& result);

/// Collects one run: feed it the channel's bytes, then finish. It does no I/O and belongs to one thread.
/// How the bytes are split never matters, and bad bytes make the reports `indeterminate`, never an error.
class Collector {
 public:
  explicit Collector(RunSetup setup);
  Collector(Collector&&) noexcept;
  Collector& operator=(Collector&&) noexcept;
  ~Collector();

  /// The events that these bytes complete. Bytes that come after `finish` are ignored.
  std::vector<ProgressEvent> feed(std::string_view bytes);

  /// `exit_code` is Ansible's, 128 + N for signal N. `cancelled` is the supervisor's own record of a timeout or signal.
  /// When reports take more than 80% of limits::kRunBytes, the result has a `run_limit_near` diagnostic.
  /// A run ends once: a second call throws std::logic_error.
  RunResult finish(std::optional<int> exit_code, bool cancelled = false, const RunEnd& end = {});

  /// In place of `finish` when Ansible was never started: the launch failed, or was cancelled first.
  RunResult finish_unlaunched(bool cancelled = false, const RunEnd& end = {});

  /// After finishing, with RunSetup::record: bytes that `reconcile` turns into the same RunResult. They hold the
  /// available reports and, for every other, only its verdict, so they hold no secret. Otherwise empty.
  const std::string& recording() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

struct ReplayOptions {
  Secrets secrets;
  // A stream file that the callback wrote by itself has no labels and no ending. A recording has its own.
  std::optional<std::string> operation;  ///< Needed to pick from a catalog.
  std::optional<int> exit_code;          ///< Without it a stream file's run is never `succeeded`.
  std::map<std::string, std::string> meta;
  ResultVersion result_version = kLatestResultVersion;  ///< At most: what was recorded as 1.0 replays as 1.0.
};

/// Replays a recording or a stream file. Damage after the first frame gives `indeterminate` reports. It fails with
/// `not_a_recording`, `damaged_header`, `newer_version`, `input_too_large`, or `schema_changed` and `contract_mismatch`
/// when the recording was made under another contract.
Result<RunResult> reconcile(const Contract& contract, std::string_view recording, const ReplayOptions& options = {});

/// The same for an operation, which may declare no report.
Result<RunResult> reconcile(const Operation& operation, std::string_view recording, const ReplayOptions& options = {});

/// The same for the operation that the recording, or else `options`, names.
Result<RunResult> reconcile(const Catalog& catalog, std::string_view recording, const ReplayOptions& options = {});

/// Whether the text starts like a recording or a stream file, of any version.
bool is_recording(std::string_view text);

}  // namespace playproof
