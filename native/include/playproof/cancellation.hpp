#pragma once

#include <array>
#include <atomic>

namespace playproof {

/// Stops runs from another thread or from a signal handler. It must outlive the calls that watch it.
class Cancellation {
 public:
  /// Ctrl-C has reached Ansible already, and a second interrupt would break off its clean-up.
  enum class Origin { program, terminal };

  Cancellation();
  Cancellation(const Cancellation&) = delete;
  Cancellation& operator=(const Cancellation&) = delete;
  ~Cancellation();

  /// Async-signal-safe. It cannot be taken back.
  void request(Origin origin = Origin::program) noexcept;

  bool requested() const noexcept { return requested_; }
  Origin origin() const noexcept { return origin_; }

  /// For `poll`: readable once cancellation is requested. Do not read from it.
  int descriptor() const noexcept { return pipe_[0]; }

 private:
  std::array<int, 2> pipe_{-1, -1};
  std::atomic<bool> requested_ = false;
  std::atomic<Origin> origin_ = Origin::program;
};

}  // namespace playproof
