#pragma once

#include <playproof/triage.hpp>

namespace playproof::triaging {

/// The outcomes that occur, worst first, each with its hosts by task, cause and impact.
std::vector<Triage::Group> group_by_outcome(const Fleet& fleet);

/// The same hosts under another heading. Largest first, and last those that have no such heading.
std::vector<Triage::Section> regroup(const Fleet& fleet, Grouping by);

}  // namespace playproof::triaging
