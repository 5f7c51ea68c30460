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

  bool holds(std::size_t actual) const { return exact ? actual == count : actual <= count; }
};

/// A percentage is of `hosts`, rounded down. Fails with `invalid_gate`.
Result<std::vector<Rule>> parse_rules(const Gates& gates, std::size_t hosts);

}  // namespace playproof::triaging
