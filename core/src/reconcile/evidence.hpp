#pragma once

#include <playproof/log_part.hpp>
#include <playproof/run_result.hpp>

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "contract/envelope.hpp"
#include "reconcile/history.hpp"
#include "result/verdict.hpp"

/// What any source shows about one run. A source states facts here, and `judge` alone draws conclusions.
namespace playproof::reconciler {

inline constexpr std::string_view kGlobalSlotName = "_run";  ///< Where Ansible keeps global statistics.
/// From ansible-core 2.22, what stands for a secret in task results and on the console.
inline constexpr std::string_view kAnsibleMask = "$REDACTED$";

/// A successful task result that sets the statistic kPublisherKey. Failed and skipped tasks publish nothing.
struct Publication {
  bool per_host = false;
  bool aggregate = false;
  bool looped = false;
  bool foreign = false;    ///< The action is not the builtin `set_stats`.
  bool sensitive = false;  ///< Under `no_log`. The other fields are then ignored.
  std::string envelope;    ///< JSON text in any spacing, bare NaN allowed. A source may fill Slot::envelope later.
  bool masked = false;     ///< It holds kAnsibleMask. Only a source that gives no envelope need say so.
};

/// The final statistic of a slot, compared with its last publication.
enum class Final {
  unseen,  ///< The source does not show final statistics for this slot. At EvidenceLevel::reconciled: there is none.
  absent,
  same,
  different,  ///< Also when there is a final statistic and no publication.
};

/// The place of one report: a host's, or the global one.
struct Slot {
  std::uint32_t publications = 0;
  bool sensitive = false;
  bool aggregated = false;
  bool looped = false;
  bool foreign = false;
  bool masked = false;
  bool wrong_scope = false;  ///< A publication that was meant for this slot went to the other scope.
  bool dropped = false;      ///< A host that is no target published here.
  Final final = Final::unseen;
  /// Set when the source lost what is needed to tell: the report is `indeterminate`, with `Evidence::doubts[*doubt]`.
  std::optional<std::uint8_t> doubt;
  std::string envelope;                              ///< Of the first publication.
  std::optional<contract::EnvelopeVerdict> verdict;  ///< Left by `judge`, or given in place of the envelope.
};

struct Host : History {
  std::string name;
  std::uint32_t index = 0;  ///< In its HostTable, for a source that keeps notes of its own on each host.
  bool target = false;
  bool stray = false;    ///< It published although fixed targets leave it out.
  bool stopped = false;  ///< Its batch was aborted, or a play that lists it never started. Imports never claim it.
  /// Under Basis::counters: whether a task ran on the host itself, where the source tells more than `ok` does.
  std::optional<bool> worked;
  bool has_unclear_loss = false;  ///< The source cannot tell whether a task had begun when the connection failed.
  std::optional<Counters> counters;
  Slot slot;
  std::optional<std::vector<std::string>> groups;  ///< As `group_names` has them: without `all`.
};

/// Hosts by name, at addresses that stay valid, in the order of their first mention.
class HostTable {
 public:
  HostTable() = default;
  HostTable(HostTable&&) noexcept = default;
  HostTable& operator=(HostTable&&) = default;

  /// Adds the host, as no target, if it is new. Sources refuse more than limits::kHosts themselves.
  Host& operator[](std::string_view name);
  Host* find(std::string_view name);
  std::size_t size() const { return hosts_.size(); }
  auto begin() { return hosts_.begin(); }
  auto end() { return hosts_.end(); }
  auto begin() const { return hosts_.begin(); }
  auto end() const { return hosts_.end(); }

 private:
  struct Bucket {
    std::uint32_t hash = 0;
    std::uint32_t position = 0;  ///< In `hosts_`, from 1. An empty bucket has 0.
  };

  Bucket& bucket_for(std::string_view name, std::uint32_t hash);
  void grow();
  Host* guess(std::string_view name);

  std::deque<Host> hosts_;
  /// Open addressing, at most half full. Nearly every event looks up a host, and std::unordered_map's nodes cost
  /// several cache misses each time.
  std::vector<Bucket> buckets_;
  std::uint32_t recent_ = 0;  ///< The position of the host that was last asked for.
};

struct Evidence {
  std::optional<std::string> operation;
  std::optional<std::string> revision;
  std::map<std::string, std::string> meta;
  Source source = Source::callback;
  EvidenceLevel level = EvidenceLevel::reconciled;  ///< At `counters` every report is `indeterminate`.
  Basis basis = Basis::events;
  std::optional<bool> check_mode;
  ResultVersion version = kLatestResultVersion;
  std::optional<Timestamp> started_at;
  std::optional<Timestamp> finished_at;
  std::vector<std::string> plays;  ///< Each play that started, once for all its batches.
  std::optional<RunCause> cause;   ///< From `diagnose_run`. It fails the run, whatever the recap says.

  /// Left `unknown`, it follows from the exit code or, without one, is `failed` when the recap shows failures.
  result::Ending ending = result::Ending::unknown;
  std::optional<int> exit_code;
  bool not_started = false;    ///< Execution is known not to have begun.
  bool accounted = false;      ///< The final recap arrived, whole. Otherwise every outcome is `unknown`.
  bool intact = true;          ///< No event is known to be lost. Otherwise every report is `indeterminate`.
  bool fixed_targets = false;  ///< Set with the targets before any publication: those of other hosts are dropped.
  /// The source shows every task that began until Ansible was gone. Without this or a recap no impact is `none`.
  bool watched_to_the_end = false;

  HostTable hosts;
  Slot global;
  std::vector<TaskLocation> tasks;
  Diagnostics doubts;          ///< The few reasons that Slot::doubt points to. The host is filled in for each.
  Diagnostics diagnostics;     ///< About the run as a whole. They come first in the result.
  std::optional<LogPart> log;  ///< For intake, with its messages whole. `judge` leaves it out of the result.
};

/// Notes a publication by `host`, in the slot that Ansible stores it in.
void add_publication(Evidence& evidence, Host& host, Publication publication);

/// Whether any host counts a failure or a lost connection.
bool recap_shows_failure(const Evidence& evidence);

/// The one reconciler. Without a contract the result has no `operation_result`. Task names and labels that hold a
/// secret are redacted. The envelopes are moved out of `evidence`, and their verdicts are left in it.
RunResult judge(Evidence& evidence, const std::optional<Contract>& contract, const Secrets& secrets);

}  // namespace playproof::reconciler
