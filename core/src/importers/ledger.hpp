#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "importers/observation.hpp"
#include "importers/runs.hpp"

namespace playproof::importers {

/// Sums up the task results of one run, in whatever order they come, and states them as Evidence.
/// It keeps each host's failures, its last contact and its publications, and nothing for any other result.
class Ledger {
 public:
  /// The place of a result in the run, from 1.
  using Moment = std::uint64_t;

  void add(Moment moment, Observation seen, const std::string& task_name, const std::string& task_path);
  /// A task begins on the host. If it is a publisher and no result follows, the result was lost.
  void expect(const Observation& task);
  /// From now on Identity::resolved proves nothing, for any result of the run.
  void distrust_resolution() { trusts_resolution_ = false; }

  /// Starts the recap afresh: each playbook of a run prints one, and they are cumulative.
  void clear_recap();
  /// The host's row, which this adds.
  Counters& recap_row(std::string_view host);
  /// The JSON object of a host's final statistics, or under reconciler::kGlobalSlotName the global ones.
  void set_final_statistics(std::string_view name, json::View statistics);

  std::size_t host_count() const { return hosts_.size(); }

  /// Adds the hosts and their reports. `evidence.level` and `evidence.accounted` must be set.
  void state(reconciler::Evidence& evidence) const;

 private:
  struct Trouble {
    Moment moment = 0;
    std::uint32_t task = 0;
    TaskStatus status = TaskStatus::failed;
  };

  /// What bears on whether the last publication that we saw is the one that Ansible kept.
  struct Clues {
    Moment published = 0;
    Moment censored = 0;  ///< The last success whose content is hidden.
    Moment emptied = 0;   ///< The last success whose content was dropped.
    bool publisher_emptied = false;
    bool publisher_resolved = false;
    bool publisher_unproven = false;
    bool publisher_lost = false;

    void merge(const Clues& other);
  };

  struct Record {
    std::optional<Counters> counters;
    Moment last_contact = 0;
    std::vector<Trouble> troubles;
    /// The last censored success. In `ansible.posix.json` a lost connection under `no_log` looks just the same.
    Trouble possible_loss;
    Moment contact_before_loss = 0;
    std::vector<reconciler::Publication> publications;
    bool sensitive = false;
    std::int64_t unanswered_publishers = 0;
    Clues clues;
  };

  Record& record_of(std::string_view host);
  static void note_success(Record& record, Moment moment, Observation& seen);
  static void replay_results(const Record& record, reconciler::Host& host, bool may_hide_loss);
  void settle(reconciler::Slot& slot, std::string_view name, const Clues& clues, EvidenceLevel level) const;

  std::map<std::string, Record, std::less<>> hosts_;
  std::map<std::string, std::string, std::less<>> final_envelopes_;
  TaskTable tasks_;
  bool trusts_resolution_ = true;
};

}  // namespace playproof::importers
