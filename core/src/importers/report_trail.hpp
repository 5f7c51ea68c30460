#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "importers/observation.hpp"

namespace playproof::importers {

/// What bears on whether the last publication that a source shows is the one that Ansible kept. It takes the events
/// that can reach one slot, in their order: a host's own or, for the global slot, those of all hosts.
class ReportTrail {
 public:
  void add(const Observation& seen);

  /// What else is known when the run is over.
  struct Ending {
    bool accounted = false;
    bool shows_final = false;                     ///< The source shows the final statistics of such a slot.
    const std::string* final_envelope = nullptr;  ///< The slot's final statistic, if it has one.
    bool trusts_resolution = true;                ///< Whether Identity::resolved proves the builtin.
  };

  /// Compares the slot with its final statistic, and says why its report is in doubt, if it is.
  void settle(reconciler::Slot& slot, const Ending& ending) const;

  /// For Evidence::doubts.
  static Diagnostics doubts();

 private:
  std::int64_t unanswered_publishers_ = 0;
  bool publisher_emptied_ = false;
  bool publisher_resolved_ = false;
  bool publisher_unproven_ = false;
  // Since the last publication, a task succeeded whose result cannot be seen.
  bool censored_since_ = false;
  bool emptied_since_ = false;
};

}  // namespace playproof::importers
