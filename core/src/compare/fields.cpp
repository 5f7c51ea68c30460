#include "compare/fields.hpp"

#include <playproof/limits.hpp>

#include "base/text.hpp"
#include "compare/pairing.hpp"
#include "compare/slices.hpp"
#include "json/writer.hpp"

namespace playproof::comparing {
namespace {

/// A value in one of the two reports.
struct Side {
  std::string_view value;
  std::string path;
  std::string label;
};

/// The members of an object or the items of a list, which are compared alike once they are paired.
struct Children {
  const Side& parent;
  std::vector<std::string_view> values;
  std::vector<std::string> names;

  Side at(std::size_t index) const {
    if (slices::is_object(parent.value)) {
      return {values[index], json::pointer_to(parent.path, names[index]),
              text::concat({parent.label, parent.label.empty() ? "" : ".", names[index]})};
    }
    return {values[index], json::pointer_to(parent.path, index),
            text::concat({parent.label, "[", names.empty() ? std::to_string(index) : names[index], "]"})};
  }
};

Children children_of(const Side& parent) {
  Children children{.parent = parent, .values = slices::items_of(parent.value)};
  for (slices::Member& member : slices::members_of(parent.value)) {
    children.values.push_back(member.value);
    children.names.push_back(std::move(member.key));
  }
  return children;
}

bool keeps_order(const std::vector<std::size_t>& partners) {
  std::size_t last = 0;
  for (const std::size_t partner : partners) {
    if (partner == kNoPartner) continue;
    if (partner < last) return false;
    last = partner;
  }
  return true;
}

class DataComparer {
 public:
  explicit DataComparer(HostChange& change) : change_(change) {}

  void compare(const Side& before, const Side& after, std::size_t depth) {
    if (before.value == after.value) return;
    const bool objects = slices::is_object(before.value) && slices::is_object(after.value);
    const bool lists = slices::is_array(before.value) && slices::is_array(after.value);
    if (!(objects || lists) || depth > limits::kDepth) return note(FieldChangeKind::changed, after, &before, &after);

    Children earlier = children_of(before);
    Children later = children_of(after);
    if (objects) return compare_children(earlier, later, pair_names(earlier.names, later.names), depth);
    Pairing pairing = pair_items(earlier.values, later.values);
    earlier.names = std::move(pairing.earlier_names);
    later.names = std::move(pairing.later_names);
    if (!keeps_order(pairing.partners)) note(FieldChangeKind::reordered, after, nullptr, nullptr);
    compare_children(earlier, later, pairing.partners, depth);
  }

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
      if (earlier.values[partner] != later.values[index]) compare(earlier.at(partner), later.at(index), depth + 1);
    }
    for (std::size_t index = 0; index < paired.size(); ++index) {
      if (paired[index] != 0) continue;
      const Side removed = earlier.at(index);
      note(FieldChangeKind::removed, removed, &removed, nullptr);
    }
  }

  void note(FieldChangeKind kind, const Side& place, const Side* before, const Side* after) {
    if (change_.fields.size() == limits::kFieldChanges) {
      ++change_.more_fields;
      return;
    }
    FieldChange& field =
        change_.fields.emplace_back(FieldChange{.kind = kind, .path = place.path, .label = place.label});
    if (before != nullptr) field.before = before->value;
    if (after != nullptr) field.after = after->value;
  }

  HostChange& change_;
};

}  // namespace

void compare_data(std::string_view before, std::string_view after, HostChange& change) {
  DataComparer(change).compare({.value = before}, {.value = after}, 1);
}

}  // namespace playproof::comparing
