#pragma once

#include <cstdint>
#include <vector>

#include "reconcile/evidence.hpp"

namespace playproof::stream {

struct PlaySettings {
  bool lockstep = false;  ///< The free strategies abort nothing.
  bool max_fail_percentage = false;
};

struct TaskSettings {
  bool any_errors_fatal = false;
  bool run_once = false;  ///< It implies `any_errors_fatal`.
  bool ignore_errors = false;
  bool ignore_unreachable = false;
};

/// Finds the hosts that Ansible stopped because others failed. It leaves no trace of that on them.
class AbortTracker {
 public:
  void start_play(PlaySettings settings);
  /// A host of the current play, in whichever batch.
  void add_listed(reconciler::Host& host) { listed_.push_back(&host); }
  void start_batch();
  void add_member(reconciler::Host& host) { batch_.members.push_back(&host); }
  /// After the result was added to the host.
  void add_result(reconciler::Host& host, const reconciler::TaskResult& result, TaskSettings settings);
  /// Ansible said that no hosts remain.
  void halt() { batch_.halted = true; }

  /// Sets Host::stopped. The handling of each failure must be settled.
  void mark_stopped();

 private:
  struct Failure {
    const reconciler::Host* host;
    std::size_t index;  ///< Into Host::setbacks.
    bool fatal;
  };
  struct Batch {
    std::vector<reconciler::Host*> members;
    std::vector<Failure> failures;
    std::uint32_t last_task = 0;
    bool halted = false;
    bool lost_host = false;
    bool aborted = false;  ///< Whatever the recap says.
  };

  void close_batch();
  void mark_unstarted_batches();

  PlaySettings play_;
  std::vector<reconciler::Host*> listed_;
  std::vector<reconciler::Host*> batched_;  ///< The members of the current play's batches so far.
  Batch batch_;
  std::vector<Batch> troubled_;
  bool last_batch_troubled_ = false;
};

}  // namespace playproof::stream
