#pragma once

#include <cstdint>
#include <map>

namespace playproof::importers {

/// A set of event counters, kept as ranges: events in order take no memory.
class CounterSet {
 public:
  /// False when it was there already.
  bool insert(std::uint64_t counter);
  std::uint64_t highest() const { return ranges_.empty() ? 0 : ranges_.rbegin()->second; }
  /// The last counter before the first gap. They start at 1.
  std::uint64_t unbroken_until() const { return ranges_.contains(1) ? ranges_.begin()->second : 0; }

 private:
  std::map<std::uint64_t, std::uint64_t> ranges_;  ///< First to last, inclusive.
};

}  // namespace playproof::importers
