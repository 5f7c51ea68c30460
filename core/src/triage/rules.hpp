#pragma once

#include <playproof/triage.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace playproof::triaging {

inline constexpr std::string_view kAllHosts = "hosts";

/// One `--allow` or `--expect`.
struct Rule {
  std::string name;    ///< An outcome, a report status, or kAllHosts.
  std::string amount;  ///< As it was written.
  std::size_t count = 0;
  bool exact = false;
  std::optional<std::string> group;  ///< It speaks only of this inventory group.

  bool holds(std::size_t actual) const { return exact ? actual == count : actual <= count; }
  /// `host` is null for a global report, which is in no group.
  bool covers(const FleetHost* host) const;
  /// `failed` or `prod:failed`.
  std::string label() const;
};

/// A count, or a percentage of `hosts`, rounded down. Nothing for other text.
std::optional<std::size_t> parse_allowance(std::string_view amount, std::size_t hosts);

/// A percentage is of the hosts that the rule covers, rounded down. Fails with `invalid_gate`.
Result<std::vector<Rule>> parse_rules(const Gates& gates, const Fleet& fleet);

}  // namespace playproof::triaging
