#include "importers/counter_set.hpp"

#include <iterator>

namespace playproof::importers {

bool CounterSet::insert(std::uint64_t counter) {
  const auto next = ranges_.upper_bound(counter);
  auto range = next == ranges_.begin() ? ranges_.end() : std::prev(next);
  if (range != ranges_.end() && range->second >= counter) return false;
  if (range == ranges_.end() || range->second + 1 != counter) range = ranges_.emplace_hint(next, counter, counter);
  range->second = counter;
  if (next != ranges_.end() && next->first == counter + 1) {
    range->second = next->second;
    ranges_.erase(next);
  }
  return true;
}

}  // namespace playproof::importers
