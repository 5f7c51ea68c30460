#pragma once

#include <memory>
#include <string_view>
#include <thread>

#include "files/os.hpp"
#include "process/patience.hpp"

namespace playproof::process {

/// Writes to a standard stream from a thread of its own, so that a reader who stalls holds up nothing.
class Outbox {
 public:
  explicit Outbox(os::Stream stream);
  Outbox(const Outbox&) = delete;
  Outbox& operator=(const Outbox&) = delete;
  /// Drops what is not written yet.
  ~Outbox();

  void post(std::string_view bytes);

  /// Waits until all is written, and gives the first fault. Once patience has run out, a reader who does not keep up is
  /// left for good, with the fault `stalled`.
  os::Fault flush(const Patience& patience);

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;  ///< A thread that is stuck in a write outlives us.
  std::thread thread_;
};

}  // namespace playproof::process
