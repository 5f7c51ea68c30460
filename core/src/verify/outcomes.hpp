#pragma once

#include <playproof/run_result.hpp>

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "verify/cursor.hpp"

namespace playproof::verifier {

/// The outcomes that a result claims. Targets are not kept, so each is looked at as it is read. The verdict waits for
/// the rest of the run, since its keys may come in any order.
class OutcomeClaims {
 public:
  /// The name must last as long as this does.
  void add(std::string_view host, const Target& target);

  std::uint32_t hosts_with(Outcome outcome) const { return counts_[static_cast<std::size_t>(outcome)]; }

  /// Notes each host whose outcome its counters or the run rule out.
  void check(Cursor& cursor, const RunResult& run) const;

 private:
  struct Suspect {
    std::string_view host;
    std::size_t rule = 0;
  };

  std::array<std::uint32_t, kNames<Outcome>.size()> counts_{};
  std::vector<Suspect> suspects_;
};

}  // namespace playproof::verifier
