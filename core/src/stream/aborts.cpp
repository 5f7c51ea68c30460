#include "stream/aborts.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace playproof::stream {

using reconciler::Host;

void AbortTracker::start_play(PlaySettings settings) {
  close_batch();
  play_ = settings;
  listed_.clear();
  batched_.clear();
}

void AbortTracker::start_batch() { close_batch(); }

void AbortTracker::add_result(Host& host, const reconciler::TaskResult& result, TaskSettings settings) {
  if (result.partial) return;
  if (!settings.run_once) batch_.last_task = std::max(batch_.last_task, result.task);
  const bool fatal = play_.lockstep && (settings.any_errors_fatal || settings.run_once) && !settings.ignore_errors;
  if (result.status == TaskStatus::failed) {
    batch_.failures.push_back({&host, host.setbacks.size() - 1, fatal});
  } else if (result.status == TaskStatus::unreachable && !settings.ignore_unreachable) {
    batch_.lost_host = true;
    batch_.aborted |= fatal;
  }
}

void AbortTracker::close_batch() {
  batch_.aborted |= batch_.halted && play_.max_fail_percentage;
  for (Failure& failure : batch_.failures) {
    // ansible-core 2.14 overlooks a fatal failure in a block with an `always` section: the other hosts go further.
    failure.fatal &= batch_.halted || failure.host->last_task >= batch_.last_task;
  }
  batched_.insert(batched_.end(), batch_.members.begin(), batch_.members.end());
  last_batch_troubled_ = batch_.aborted || batch_.lost_host || !batch_.failures.empty();
  if (last_batch_troubled_) troubled_.push_back(std::move(batch_));
  batch_ = {};
}

void AbortTracker::mark_stopped() {
  close_batch();
  bool ended_badly = false;
  for (Batch& batch : troubled_) {
    ended_badly = batch.aborted || batch.lost_host;
    for (const Failure& failure : batch.failures) {
      const bool unhandled =
          failure.host->counters && failure.host->setbacks[failure.index].handling == Handling::unhandled;
      ended_badly |= unhandled;
      batch.aborted |= unhandled && failure.fatal;
    }
    for (Host* host : batch.members) host->stopped |= batch.aborted;
  }
  // `end_play` also leaves later batches out, but on purpose.
  if (last_batch_troubled_ && ended_badly) mark_unstarted_batches();
}

void AbortTracker::mark_unstarted_batches() {
  std::sort(batched_.begin(), batched_.end(), std::less<>());
  for (Host* host : listed_) {
    host->stopped |= !std::binary_search(batched_.begin(), batched_.end(), host, std::less<>());
  }
}

}  // namespace playproof::stream
