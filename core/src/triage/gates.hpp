#pragma once

#include <playproof/triage.hpp>

#include "triage/rules.hpp"

namespace playproof::triaging {

/// Fills in `gates`, `absent` and `passed`. The groups must be there already.
void apply_gates(const Fleet& fleet, const std::vector<Rule>& rules,
                 const std::optional<std::vector<std::string>>& expected_hosts, Triage& triage);

/// Whether a host's counters show a failure or a lost connection.
bool has_trouble(const Target& target);

bool has_diagnostic(const RunResult& run, std::string_view code);

}  // namespace playproof::triaging
