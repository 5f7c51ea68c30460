#pragma once

#include <playproof/cancellation.hpp>

#include <csignal>
#include <utility>
#include <vector>

namespace playproof::cli {

/// While it lives, SIGINT, SIGTERM, SIGQUIT and SIGHUP request cancellation. There can be only one at a time.
class StopSignals {
 public:
  StopSignals();
  StopSignals(const StopSignals&) = delete;
  StopSignals& operator=(const StopSignals&) = delete;
  ~StopSignals();

  const Cancellation& cancellation() const { return cancellation_; }

 private:
  Cancellation cancellation_;
  std::vector<std::pair<int, struct sigaction>> replaced_;
};

}  // namespace playproof::cli
