#pragma once

#include <playproof/triage.hpp>

#include <algorithm>
#include <vector>

namespace playproof::triaging {

/// One report that counts: that of a host's standing, one at fault in a run that was not replaced, or a global one.
struct Report {
  const Entry* entry = nullptr;
  const FleetHost* host = nullptr;  ///< Null for a global report.
  std::size_t run = 0;
  bool acceptable = false;  ///< Available, or missing and optional.
};

std::vector<Report> reports_of(const Fleet& fleet);

/// Fills in the counts and problems of the reports.
void group_reports(const Fleet& fleet, Triage& triage);

/// Puts the groups with more hosts first, and keeps the order of equals.
template <class Group>
void sort_largest_first(std::vector<Group>& groups) {
  std::stable_sort(groups.begin(), groups.end(),
                   [](const Group& left, const Group& right) { return left.hosts.size() > right.hosts.size(); });
}

}  // namespace playproof::triaging
