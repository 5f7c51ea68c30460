#include "evolution/shape.hpp"

#include <playproof/secrets.hpp>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "evolution/judge.hpp"
#include "json/writer.hpp"

namespace playproof::evolution {
namespace {

using schema::Node;

enum Implied : std::size_t { kClosedAny, kOpenAny, kMarker, kForbidden };

const std::array<Node, 4>& implied_nodes() {
  static const std::array<Node, 4> nodes = {
      Node{}, Node{.open = true}, Node{.members = std::vector{json::quote(schema::kRedacted)}}, Node{.types = 0}};
  return nodes;
}

/// The validator itself says which members are valid. Only the depth is counted here.
void fill_enum(Shape& shape) {
  Judge judge(*shape.node);
  std::multimap<std::size_t, const std::string*> by_size;
  for (const std::string& member : *shape.node->members) by_size.emplace(member.size(), &member);
  for (const auto& entry : by_size) {
    const std::string& member = *entry.second;
    if (!judge.accepts(member)) continue;
    Result<Json> value = json::parse(member, {.max_depth = limits::kDepth - shape.depth});
    if (!value) continue;
    shape.types |= type_of(*value);
    shape.constants.push_back({member, *std::move(value)});
  }
  if (!shape.constants.empty()) shape.smallest = shape.constants.front().text;
}

std::size_t at_most(std::optional<std::uint64_t> keyword, std::size_t limit) {
  return static_cast<std::size_t>(std::min<std::uint64_t>(keyword.value_or(limit), limit));
}

void rule_out(Shape& shape, schema::Types types) { shape.types &= static_cast<schema::Types>(~types); }

}  // namespace

schema::Types type_of(const Json& value) {
  if (value.is_number()) return value.is_number_integer() ? schema::kInteger : schema::kFraction;
  if (value.is_structured()) return value.is_array() ? schema::kArray : schema::kObject;
  if (value.is_string()) return schema::kString;
  return value.is_null() ? schema::kNull : schema::kBoolean;
}

const Node& items_of(const Node& array) {
  if (array.items) return *array.items;
  return &array == &implied_nodes()[kOpenAny] ? array : implied_nodes()[kClosedAny];
}

const Node& undeclared_in(const Node& object, std::string_view key) {
  if (!object.open || text::count_characters(key) > limits::kStringCharacters) return implied_nodes()[kForbidden];
  return implied_nodes()[is_secret_name(key) ? kMarker : kOpenAny];
}

std::string unused_name(const schema::NameIndex& taken) {
  std::string name = "extra";
  for (std::size_t number = 2; taken.find(name) != schema::NameIndex::kAbsent; ++number)
    name = "extra" + std::to_string(number);
  return name;
}

const Shape::Member* Shape::find(std::string_view name) const {
  const std::uint32_t index = names.find(name);
  if (index == schema::NameIndex::kAbsent) return nullptr;
  return index < required.size() ? &required[index] : &optional[index - required.size()];
}

std::string Shape::smallest_of(schema::Types type) const {
  switch (type) {
    case schema::kNull: return "null";
    case schema::kBoolean: return "true";
    case schema::kInteger: return json::format_number(pick_integer(range).value_or(0));
    case schema::kFraction: return json::format_number(pick_fraction(range).value_or(0));
    case schema::kString: return "\"\"";
    case schema::kArray: return "[]";
    default: break;
  }
  json::Writer out;
  out.begin_object();
  for (const Member& member : required) out.key(member.name).raw(member.shape->smallest);
  return out.end_object().take();
}

const Shape& Shapes::of(const Node& node, std::size_t depth) {
  const Shape** kept = nullptr;
  for (std::size_t index = 0; index < implied_.size(); ++index) {
    if (&node == &implied_nodes()[index]) kept = &implied_[index][depth];
  }
  if (kept != nullptr && *kept != nullptr) return **kept;
  Shape& shape = shapes_.emplace_back();
  shape.node = &node;
  shape.depth = depth;
  node.members ? fill_enum(shape) : fill(shape);
  if (kept != nullptr) *kept = &shape;
  return shape;
}

void Shapes::fill(Shape& shape) {
  constexpr auto kMagnitude = static_cast<double>(limits::kNumberMagnitude);
  const Node& node = *shape.node;
  shape.types = node.types;
  shape.range = {std::max(node.minimum.value_or(-kMagnitude), -kMagnitude),
                 std::min(node.maximum.value_or(kMagnitude), kMagnitude)};
  shape.max_length = at_most(node.max_length, limits::kStringCharacters);
  if (!pick_integer(shape.range)) rule_out(shape, schema::kInteger);
  if (!pick_fraction(shape.range)) rule_out(shape, schema::kFraction);
  if (shape.depth == limits::kDepth) rule_out(shape, schema::kArray | schema::kObject);
  if ((shape.types & schema::kArray) != 0) {
    shape.items = &of(items_of(node), shape.depth + 1);
    shape.max_items = shape.items->types == 0 ? 0 : at_most(node.max_items, limits::kCollectionItems);
  }
  if ((shape.types & schema::kObject) != 0) fill_object(shape);

  for (const schema::Types type : kEachType) {
    if ((shape.types & type) == 0) continue;
    std::string value = shape.smallest_of(type);
    if (shape.smallest.empty() || value.size() < shape.smallest.size()) shape.smallest = std::move(value);
  }
}

void Shapes::fill_object(Shape& shape) {
  const Node& node = *shape.node;
  for (const schema::Property& property : node.properties) {
    const Shape& value = of(property.node ? *property.node : undeclared_in(node, property.name), shape.depth + 1);
    if (value.types != 0) {
      (property.required ? shape.required : shape.optional).push_back({property.name, &value});
    } else if (property.required) {
      return rule_out(shape, schema::kObject);
    }
  }
  if (shape.required.size() > limits::kCollectionItems) return rule_out(shape, schema::kObject);
  if (node.open) {
    schema::NameIndex taken;
    for (const schema::Property& property : node.properties) taken.add(property.name);
    shape.optional.push_back({unused_name(taken), &of(implied_nodes()[kOpenAny], shape.depth + 1)});
  }
  if (shape.room() == 0) shape.optional.clear();
  for (const Shape::Member& member : shape.required) shape.names.add(member.name);
  for (const Shape::Member& member : shape.optional) shape.names.add(member.name);
}

}  // namespace playproof::evolution
