#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "importers/host_trail.hpp"
#include "importers/report_trail.hpp"
#include "importers/task_names.hpp"

namespace playproof::importers {

/// Sums up the events of one run, which come in their order, and states them as Evidence. It keeps each host's
/// failures and publications, and nothing for any other result.
class Ledger {
 public:
  explicit Ledger(Source source) : source_(source) {}

  TaskNames& tasks() { return tasks_; }

  /// Every batch of a `serial` play begins it again, under the same `id`.
  void begin_play(std::string_view id, std::string name);
  void add(Observation seen);
  /// Identity::resolved then proves nothing, for any result of the run.
  void distrust_resolution() { trusts_resolution_ = false; }

  /// Starts the recap afresh: each playbook of a run prints one, and they are cumulative.
  void clear_recap();
  /// The host's row, which this adds.
  Counters& recap_row(std::string_view host);
  /// A host's final statistics, or under reconciler::kGlobalSlotName the global ones.
  void set_final_statistics(std::string_view name, json::View statistics);

  std::size_t host_count() const { return hosts_.size(); }

  /// Adds the source, plays, hosts and reports. `level`, `accounted` and `watched_to_the_end` must be set.
  void state(reconciler::Evidence& evidence) const;

 private:
  struct Record {
    HostTrail work;
    ReportTrail report;
    std::vector<reconciler::Publication> publications;
    bool published_under_no_log = false;
    std::optional<Counters> counters;
  };

  Record& record_of(std::string_view host);
  ReportTrail::Ending ending_of(std::string_view slot_name, Scope scope, const reconciler::Evidence& evidence) const;

  Source source_;
  TaskNames tasks_;
  std::vector<std::string> plays_;
  std::set<std::string, std::less<>> play_ids_;
  std::map<std::string, Record, std::less<>> hosts_;
  ReportTrail global_report_;
  std::map<std::string, std::string, std::less<>> final_envelopes_;
  bool trusts_resolution_ = true;
};

}  // namespace playproof::importers
