#pragma once

#include <playproof/run_result.hpp>

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace playproof::verifier {

/// Where one entry lies in a result's text, and what the pass that verified it learnt.
struct EntryPlace {
  const char* start = nullptr;
  std::string_view data;  ///< Empty unless it is available.
  EntryStatus status = EntryStatus::available;
  std::optional<ErrorCode> error;
  bool is_compact = false;  ///< Its data is as JSON.stringify writes it.
};

/// Where each host lies in the text of a consistent result. The three lists are in byte order of the names.
struct Outline {
  std::vector<std::string_view> hosts;
  std::vector<const char*> targets;  ///< Empty for a bare `operation_result`.
  std::vector<EntryPlace> entries;   ///< Empty for the global scope.
  std::optional<EntryPlace> global;
  std::deque<std::string> own_names;  ///< Those that do not stand in the text as they are.
};

/// Puts `items` in the order of these indexes. No items, or no order, change nothing.
template <class Item>
void rearrange(std::vector<Item>& items, const std::vector<std::uint32_t>& order) {
  if (items.empty() || order.empty()) return;
  std::vector<Item> ordered(items.size());
  for (std::size_t place = 0; place < order.size(); ++place) ordered[place] = items[order[place]];
  items = std::move(ordered);
}

/// The indexes of the names, in byte order of the names.
std::vector<std::uint32_t> order_of(const std::vector<std::string_view>& names);

}  // namespace playproof::verifier
