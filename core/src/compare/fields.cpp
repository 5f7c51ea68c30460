#include "compare/fields.hpp"

#include <playproof/limits.hpp>

#include "base/text.hpp"
#include "compare/pairing.hpp"
#include "json/writer.hpp"

namespace playproof::comparing {
namespace {

/// A value in one of the two reports.
struct Side {
  json::View value;
  const schema::Node* schema = nullptr;
  std::string path;
  std::string label;
  std::string any_path;  ///< The same two with every item of a list alike.
  std::string any_label;
};

/// The members of an object or the items of a list, which are compared alike once they are paired.
struct Children {
  const Side& parent;
  std::vector<json::View> values;
  std::vector<std::string> names;

  Side at(std::size_t index) const {
    if (parent.value.is_object()) {
      const std::string& key = names[index];
      const std::string_view dot = parent.label.empty() ? "" : ".";
      return {values[index],
              schema::find_property(parent.schema, key),
              json::pointer_to(parent.path, key),
              text::concat({parent.label, dot, key}),
              json::pointer_to(parent.any_path, key),
              text::concat({parent.any_label, dot, key})};
    }
    return {values[index],
            item_schema(),
            json::pointer_to(parent.path, index),
            text::concat({parent.label, "[", names.empty() ? std::to_string(index) : names[index], "]"}),
            parent.any_path + "/*",
            parent.any_label + "[]"};
  }

  const schema::Node* item_schema() const { return parent.schema != nullptr ? parent.schema->items.get() : nullptr; }
};

Children children_of(const Side& parent) {
  Children children{.parent = parent};
  for (const json::View item : parent.value.items()) children.values.push_back(item);
  for (const auto& [key, value] : parent.value.members()) {
    children.values.push_back(value);
    children.names.emplace_back(key);
  }
  return children;
}

class DataComparer {
 public:
  explicit DataComparer(HostChange& change) : change_(change) {}

  void compare(const Side& before, const Side& after, std::size_t depth) {
    if (json::simd::equal_text(before.value.text(), after.value.text())) return;
    const bool objects = before.value.is_object() && after.value.is_object();
    const bool lists = before.value.is_array() && after.value.is_array();
    if (after.value.is_null()) return note(FieldChangeKind::no_longer_known, after, &before, &after);
    if (!(objects || lists) || depth > limits::kDepth) return note(FieldChangeKind::changed, after, &before, &after);

    Children earlier = children_of(before);
    Children later = children_of(after);
    if (objects) return compare_children(earlier, later, pair_names(earlier.names, later.names), depth);
    Pairing pairing = pair_items(earlier.values, later.values, later.item_schema());
    earlier.names = std::move(pairing.earlier_names);
    later.names = std::move(pairing.later_names);
    if (!keeps_order(pairing.partners)) note(FieldChangeKind::reordered, after, nullptr, nullptr);
    compare_children(earlier, later, pairing.partners, depth);
  }

  ChangedFields take() { return std::move(changed_); }

 private:
  void compare_children(const Children& earlier, const Children& later, const std::vector<std::size_t>& partners,
                        std::size_t depth) {
    std::string paired(earlier.values.size(), 0);
    for (std::size_t index = 0; index < partners.size(); ++index) {
      const std::size_t partner = partners[index];
      if (partner == kNoPartner) {
        const Side added = later.at(index);
        note(FieldChangeKind::added, added, nullptr, &added);
        continue;
      }
      paired[partner] = 1;
      if (!json::simd::equal_text(earlier.values[partner].text(), later.values[index].text()))
        compare(earlier.at(partner), later.at(index), depth + 1);
    }
    for (std::size_t index = 0; index < paired.size(); ++index) {
      if (paired[index] != 0) continue;
      const Side removed = earlier.at(index);
      note(FieldChangeKind::removed, removed, &removed, nullptr);
    }
  }

  void note(FieldChangeKind kind, const Side& place, const Side* before, const Side* after) {
    changed_.try_emplace(place.any_path, place.any_label);
    if (change_.fields.size() == limits::kFieldChanges) {
      ++change_.more_fields;
      return;
    }
    FieldChange& field =
        change_.fields.emplace_back(FieldChange{.kind = kind, .path = place.path, .label = place.label});
    if (before != nullptr) field.before = before->value.text();
    if (after != nullptr) field.after = after->value.text();
  }

  HostChange& change_;
  ChangedFields changed_;
};

}  // namespace

ChangedFields compare_data(std::string_view before, std::string_view after, const schema::Node* schema,
                           HostChange& change) {
  DataComparer comparer(change);
  comparer.compare({json::View(before)}, {json::View(after), schema}, 1);
  return comparer.take();
}

}  // namespace playproof::comparing
