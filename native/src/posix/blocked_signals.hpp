#pragma once

#include <pthread.h>

#include <csignal>

namespace playproof::posix {

/// Blocks every signal in this thread while it lives, and for good in the threads and forks that are made meanwhile.
/// There the caller's handlers never run, and a reader who has gone raises no SIGPIPE.
class BlockedSignals {
 public:
  BlockedSignals() {
    sigset_t all;
    sigfillset(&all);
    ::pthread_sigmask(SIG_SETMASK, &all, &before_);
  }
  BlockedSignals(const BlockedSignals&) = delete;
  BlockedSignals& operator=(const BlockedSignals&) = delete;
  ~BlockedSignals() { ::pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

}  // namespace playproof::posix
