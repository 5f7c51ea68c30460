#pragma once

#include <playproof/cancellation.hpp>

#include <chrono>
#include <optional>

namespace playproof::process {

/// When to stop waiting for a program or a reader.
struct Patience {
  std::optional<std::chrono::steady_clock::time_point> deadline;
  const Cancellation* cancellation = nullptr;

  bool cancelled() const { return cancellation != nullptr && cancellation->requested(); }
  bool exhausted() const { return cancelled() || (deadline && std::chrono::steady_clock::now() >= *deadline); }
};

}  // namespace playproof::process
