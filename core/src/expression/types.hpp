#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "expression/value.hpp"
#include "schema/model.hpp"

/// The type of an expression is a schema. One that points into a report's schema must not outlive it.
namespace playproof::expression {

using Type = std::shared_ptr<const schema::Node>;

Type type_with(schema::Types types);
Type list_of(Type items);
/// Any value with any fields, for a report whose schema is not known.
Type anything();
Type type_of(const Value& constant);
/// What admits the values of both. It keeps an enum or fields only where one side alone has them.
Type either_type(const Type& left, const Type& right);

/// The types that a value can have when it is known, so null is left out. Whole numbers count as numbers.
schema::Types known_types(const Type& type);
/// Such as `a number or a text`.
std::string describe(schema::Types types);

Type items_of(const Type& list);
/// Null when the object declares no such field.
Type field_of(const Type& object, std::string_view name);

}  // namespace playproof::expression
