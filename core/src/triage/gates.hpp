#pragma once

#include <playproof/triage.hpp>

#include "triage/rules.hpp"

namespace playproof::triaging {

/// Fills in `gates`, `absent` and `passed`.
void apply_gates(const Fleet& fleet, const std::vector<Rule>& rules,
                 const std::optional<std::vector<std::string>>& expected_hosts, Triage& triage);

bool has_diagnostic(const RunResult& run, std::string_view code);

}  // namespace playproof::triaging
