#include "expression/types.hpp"

#include <utility>

#include "base/text.hpp"

namespace playproof::expression {
namespace {

schema::Types types_of(Kind kind) {
  switch (kind) {
    case Kind::boolean: return schema::kBoolean;
    case Kind::number: return schema::kNumber;
    case Kind::string: return schema::kString;
    case Kind::list: return schema::kArray;
    case Kind::object: return schema::kObject;
    default: return schema::kNull;
  }
}

}  // namespace

Type type_with(schema::Types types) { return std::make_shared<const schema::Node>(schema::Node{.types = types}); }

Type list_of(Type items) {
  return std::make_shared<const schema::Node>(schema::Node{.types = schema::kArray, .items = std::move(items)});
}

Type anything() { return std::make_shared<const schema::Node>(schema::Node{.open = true}); }

Type type_of(const Value& constant) { return type_with(types_of(constant.kind())); }

Type either_type(const Type& left, const Type& right) {
  const schema::Types first = known_types(left);
  const schema::Types second = known_types(right);
  if (left == right || second == 0) return left;
  if (first == 0) return right;
  const bool has_objects = ((first | second) & schema::kObject) != 0;
  schema::Node either{.types = static_cast<schema::Types>(first | second), .open = has_objects};
  if ((first & second & schema::kArray) != 0) {
    // A list without `items` may hold anything, lists of the same too, so there would be no end to joining them.
    either.items = left->items && right->items ? either_type(left->items, right->items) : anything();
  } else if ((either.types & schema::kArray) != 0) {
    either.items = items_of((first & schema::kArray) != 0 ? left : right);
  }
  return std::make_shared<const schema::Node>(std::move(either));
}

schema::Types known_types(const Type& type) {
  schema::Types types = type->types;
  if ((types & schema::kNumber) != 0) types |= schema::kNumber;
  if (type->members) {
    schema::Types listed = 0;
    for (const std::string& member : *type->members) listed |= types_of(Value::of(json::View(member)).kind());
    types &= listed;
  }
  return types & static_cast<schema::Types>(~schema::kNull);
}

std::string describe(schema::Types types) {
  constexpr std::pair<schema::Types, std::string_view> kWords[] = {{schema::kNumber, "a number"},
                                                                   {schema::kString, "a text"},
                                                                   {schema::kBoolean, "true or false"},
                                                                   {schema::kArray, "a list"},
                                                                   {schema::kObject, "an object"}};
  std::vector<std::string> words;
  for (const auto& [bits, word] : kWords) {
    if ((types & bits) != 0) words.emplace_back(word);
  }
  return words.empty() ? "none" : text::join(words, " or ");
}

Type items_of(const Type& list) {
  if (list->items) return list->items;
  // Only `anything` is open and may be a list too. It holds more of the same.
  return list->open ? list : type_with(schema::kAnyType);
}

Type field_of(const Type& object, std::string_view name) {
  for (const schema::Property& property : object->properties) {
    if (property.name == name && property.node) return property.node;
  }
  return object->open ? anything() : nullptr;
}

}  // namespace playproof::expression
