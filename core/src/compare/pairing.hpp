#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "json/view.hpp"
#include "schema/model.hpp"

/// Decides which item of an earlier list is which item of a later one.
namespace playproof::comparing {

inline constexpr std::size_t kNoPartner = SIZE_MAX;

struct Pairing {
  std::vector<std::size_t> partners;  ///< For each later item, the index of its earlier one, or kNoPartner.
  /// What identifies each item, such as `/var`. Both are empty for a list whose items have nothing of the kind.
  std::vector<std::string> earlier_names;
  std::vector<std::string> later_names;
};

/// For each of `later`, the index of an equal name in `earlier`. Each index is given once, repeats in their order.
std::vector<std::size_t> pair_names(const std::vector<std::string>& earlier, const std::vector<std::string>& later);

/// Objects are paired by one or two strings or integers that tell the items of each list apart: `name` and its like
/// first, and otherwise those that pair the most items. A state never identifies an item: an enum of `items`, which is
/// null without a schema, or a field with a name like `status`. Where nothing identifies them, equal items are paired,
/// and then the remaining objects and lists in their order. So are the only items of two lists.
Pairing pair_items(const std::vector<json::View>& earlier, const std::vector<json::View>& later,
                   const schema::Node* items);

/// Whether the items that have partners stand in the order of those.
bool keeps_order(const std::vector<std::size_t>& partners);

}  // namespace playproof::comparing
