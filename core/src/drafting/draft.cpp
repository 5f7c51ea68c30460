#include "drafting/draft.hpp"

#include <algorithm>
#include <cmath>

namespace playproof::drafting {
namespace {

using schema::Types;

void remove_types(Draft& draft, Types types) { draft.types &= static_cast<Types>(~types); }

/// The types of which its keywords, `enum` aside, rule out some values.
Types bounded_types(const Draft& draft) {
  Types types = 0;
  if (draft.minimum || draft.maximum) types |= schema::kNumber;
  if (draft.max_length) types |= schema::kString;
  if (draft.max_items || (draft.items && !is_anything(*draft.items))) types |= schema::kArray;
  const auto is_bound = [](const Field& field) { return field.required || !is_anything(field.draft); };
  if (!draft.open || std::any_of(draft.fields.begin(), draft.fields.end(), is_bound)) types |= schema::kObject;
  return types & draft.types;
}

/// The types of which it holds every value.
Types whole_types(const Draft& draft) {
  return draft.members ? Types{0} : static_cast<Types>(draft.types & ~bounded_types(draft));
}

bool is_same(const Draft& one, const Draft& other);

/// Whether their keywords for one kind of value, `enum` aside, say the same.
bool agree_on(Types kind, const Draft& one, const Draft& other) {
  if (kind == schema::kNumber) return one.minimum == other.minimum && one.maximum == other.maximum;
  if (kind == schema::kString) return one.max_length == other.max_length;
  if (kind == schema::kArray) {
    return one.max_items == other.max_items &&
           (one.items && other.items ? is_same(*one.items, *other.items) : !one.items && !other.items);
  }
  const auto same_field = [](const Field& a, const Field& b) {
    return a.name == b.name && a.required == b.required && is_same(a.draft, b.draft);
  };
  return one.open == other.open &&
         std::equal(one.fields.begin(), one.fields.end(), other.fields.begin(), other.fields.end(), same_field);
}

constexpr std::array<Types, 4> kBoundedKinds = {schema::kNumber, schema::kString, schema::kArray, schema::kObject};

bool is_same(const Draft& one, const Draft& other) {
  const auto same_member = [](const auto& a, const auto& b) { return a.first == b.first; };
  if (one.types != other.types || one.members.has_value() != other.members.has_value()) return false;
  if (one.members && other.members &&
      !std::equal(one.members->begin(), one.members->end(), other.members->begin(), other.members->end(), same_member))
    return false;
  return std::all_of(kBoundedKinds.begin(), kBoundedKinds.end(),
                     [&](Types kind) { return agree_on(kind, one, other); });
}

std::size_t next_position(const Members& members) {
  std::size_t next = 0;
  for (const auto& entry : members) next = std::max(next, entry.second.position + 1);
  return next;
}

/// Null and the booleans are few enough to join an `enum`.
void list_members(Draft& draft) {
  if (draft.members || (draft.types & ~(schema::kNull | schema::kBoolean)) != 0) return;
  Members& members = draft.members.emplace();
  if ((draft.types & schema::kBoolean) != 0)
    members = {{"true", {schema::kBoolean, 0}}, {"false", {schema::kBoolean, 1}}};
  if ((draft.types & schema::kNull) != 0) members.emplace("null", Member{schema::kNull, 2});
}

bool is_exact_union(const Draft& one, const Draft& other) {
  if (one.members.has_value() != other.members.has_value()) {
    const Draft& listed = one.members ? one : other;
    const Draft& unlisted = one.members ? other : one;
    if ((listed.types & ~(whole_types(unlisted) | schema::kNull)) != 0) return false;
  }
  return std::all_of(kBoundedKinds.begin(), kBoundedKinds.end(), [&](Types kind) {
    const Types shared = one.types & other.types & kind;
    const Types either = (one.types | other.types) & kind;
    return shared == 0 || agree_on(kind, one, other) || (whole_types(one) & kind) == either ||
           (whole_types(other) & kind) == either;
  });
}

enum class Keep { lower, higher };

/// Of two bounds that must both hold.
void tighten(std::optional<double>& bound, const std::optional<double>& other, Keep keep) {
  if (other && (!bound || (*other < *bound) == (keep == Keep::lower))) bound = other;
}

/// Of two bounds of which either may hold.
void loosen(std::optional<double>& bound, const std::optional<double>& other, Keep keep) {
  bound&& other ? tighten(bound, other, keep) : bound.reset();
}

void widen_objects(Draft& draft, Draft& other) {
  for (Field& field : draft.fields) {
    if (other.find(field.name) != nullptr) continue;
    field.required = false;
    if (other.open) field.draft = {};
  }
  for (Field& field : other.fields) {
    if (Field* known = draft.find(field.name)) {
      known->required = known->required && field.required;
      widen(known->draft, std::move(field.draft));
    } else if (!draft.open) {
      field.required = false;
      draft.add(std::move(field));
    }
  }
  draft.open = draft.open || other.open;
}

void widen_kind(Types kind, Draft& draft, Draft& other) {
  if (kind == schema::kNumber) {
    loosen(draft.minimum, other.minimum, Keep::lower);
    loosen(draft.maximum, other.maximum, Keep::higher);
  } else if (kind == schema::kString) {
    loosen(draft.max_length, other.max_length, Keep::higher);
  } else if (kind == schema::kObject) {
    widen_objects(draft, other);
  } else {
    loosen(draft.max_items, other.max_items, Keep::higher);
    if (!other.items) draft.items.reset();
    if (draft.items) widen(*draft.items, std::move(*other.items));
  }
}

/// Moves over what `other` says of one kind of value.
void take_kind(Types kind, Draft& draft, Draft& other) {
  if (kind == schema::kNumber) {
    draft.minimum = other.minimum;
    draft.maximum = other.maximum;
  } else if (kind == schema::kString) {
    draft.max_length = other.max_length;
  } else if (kind == schema::kObject) {
    draft.fields = std::move(other.fields);
    draft.field_index = std::move(other.field_index);
    draft.open = other.open;
  } else {
    draft.max_items = other.max_items;
    draft.items = std::move(other.items);
  }
}

}  // namespace

Field* Draft::find(std::string_view name) {
  const auto found = field_index.find(name);
  return found == field_index.end() ? nullptr : &fields[found->second];
}

void Draft::add(Field field) {
  field_index.emplace(field.name, fields.size());
  fields.push_back(std::move(field));
}

Draft of_types(Types types) {
  Draft draft;
  draft.types = types;
  return draft;
}

Types type_of(const Json& value) {
  if (value.is_number())
    return std::trunc(value.get<double>()) == value.get<double>() ? schema::kInteger : schema::kFraction;
  if (value.is_structured()) return value.is_array() ? schema::kArray : schema::kObject;
  return value.is_string() ? schema::kString : value.is_boolean() ? schema::kBoolean : schema::kNull;
}

bool is_anything(const Draft& draft) { return whole_types(draft) == schema::kAnyType; }

void settle(Draft& draft) {
  if (draft.minimum && draft.maximum && *draft.minimum > *draft.maximum) remove_types(draft, schema::kNumber);
  const auto is_impossible = [](const Field& field) { return field.required && field.draft.types == 0; };
  if (std::any_of(draft.fields.begin(), draft.fields.end(), is_impossible)) remove_types(draft, schema::kObject);
  if (draft.members) {
    std::erase_if(*draft.members, [&draft](const auto& entry) { return (entry.second.type & draft.types) == 0; });
    draft.types = 0;
    for (const auto& entry : *draft.members) draft.types |= entry.second.type;
    if ((draft.types & schema::kFraction) != 0) draft.types |= schema::kInteger;
  }
  Draft blank;
  for (const Types kind : kBoundedKinds) {
    if ((draft.types & kind) == 0) take_kind(kind, draft, blank);
  }
}

void narrow(Draft& draft, Draft other) {
  draft.types &= other.types;
  if (draft.description.empty()) draft.description = std::move(other.description);
  if (!draft.members) {
    draft.members = std::move(other.members);
  } else if (other.members) {
    std::erase_if(*draft.members, [&kept = *other.members](const auto& entry) { return !kept.contains(entry.first); });
  }
  tighten(draft.minimum, other.minimum, Keep::higher);
  tighten(draft.maximum, other.maximum, Keep::lower);
  tighten(draft.max_length, other.max_length, Keep::lower);
  tighten(draft.max_items, other.max_items, Keep::lower);
  if (!draft.items) {
    draft.items = std::move(other.items);
  } else if (other.items) {
    narrow(*draft.items, std::move(*other.items));
  }
  for (Field& field : draft.fields) {
    if (!other.open && other.find(field.name) == nullptr) field.draft = of_types(0);
  }
  for (Field& field : other.fields) {
    if (Field* known = draft.find(field.name)) {
      known->required = known->required || field.required;
      narrow(known->draft, std::move(field.draft));
    } else {
      if (!draft.open) field.draft = of_types(0);
      draft.add(std::move(field));
    }
  }
  draft.open = draft.open && other.open;
  settle(draft);
}

bool widen(Draft& draft, Draft other) {
  if (other.types == 0) return true;
  if (draft.types == 0) {
    draft = std::move(other);
    return true;
  }
  if (draft.members) list_members(other);
  if (other.members) list_members(draft);
  const bool exact = is_exact_union(draft, other);
  // What describes one alternative does not describe both, unless the other is only null.
  if (draft.types == schema::kNull) draft.description = other.description;
  if (other.types != schema::kNull && draft.description != other.description) draft.description.clear();
  if (draft.members && other.members) {
    const std::size_t first = next_position(*draft.members);
    for (const auto& [text, member] : *other.members)
      draft.members->emplace(text, Member{member.type, first + member.position});
  } else {
    draft.members.reset();
  }
  for (const Types kind : kBoundedKinds) {
    if ((other.types & kind) == 0) continue;
    (draft.types & kind) == 0 ? take_kind(kind, draft, other) : widen_kind(kind, draft, other);
  }
  draft.types |= other.types;
  return exact;
}

bool may_overlap(const Draft& one, const Draft& other) {
  if ((one.types & other.types) == 0) return false;
  if (!one.members || !other.members) return true;
  return std::any_of(other.members->begin(), other.members->end(),
                     [&known = *one.members](const auto& entry) { return known.contains(entry.first); });
}

}  // namespace playproof::drafting
