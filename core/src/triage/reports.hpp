#pragma once

#include <playproof/triage.hpp>

#include <algorithm>
#include <cstdint>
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
  // Sorting numbers shares its code between the types of groups.
  std::vector<std::uint64_t> order;
  for (std::size_t index = 0; index < groups.size(); ++index)
    order.push_back(std::uint64_t{~static_cast<std::uint32_t>(groups[index].hosts.size())} << 32 | index);
  std::make_heap(order.begin(), order.end());
  std::sort_heap(order.begin(), order.end());
  std::vector<Group> sorted;
  sorted.reserve(groups.size());
  for (const std::uint64_t rank : order) sorted.push_back(std::move(groups[static_cast<std::uint32_t>(rank)]));
  groups = std::move(sorted);
}

}  // namespace playproof::triaging
