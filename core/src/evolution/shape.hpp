#pragma once

#include <playproof/limits.hpp>

#include <array>
#include <list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "evolution/numbers.hpp"
#include "json/tree.hpp"
#include "schema/model.hpp"
#include "schema/name_index.hpp"

namespace playproof::evolution {

/// Each type once, in the order in which examples are tried.
inline constexpr std::array<schema::Types, 7> kEachType = {schema::kInteger, schema::kString,  schema::kArray,
                                                           schema::kObject,  schema::kBoolean, schema::kFraction,
                                                           schema::kNull};

schema::Types type_of(const Json& value);

/// What the items of an array must follow, also where the schema does not say.
const schema::Node& items_of(const schema::Node& array);

/// What a key must follow that `object` does not declare. In a closed object that is a node without types.
const schema::Node& undeclared_in(const schema::Node& object, std::string_view key);

/// The values that a node really accepts at one depth: its keywords and the limits taken together, with everything
/// that cannot occur taken out.
struct Shape {
  struct Constant {
    std::string text;  ///< Canonical.
    Json value;
  };
  struct Member {
    std::string name;
    const Shape* shape = nullptr;  ///< Never empty.
  };

  const schema::Node* node = nullptr;
  std::size_t depth = 0;    ///< How many containers are around the value.
  schema::Types types = 0;  ///< Those of which it holds at least one value.
  std::string smallest;     ///< A shortest value, as JSON. Empty when there is none.

  /// The valid members of `enum`, shortest first. With `enum`, the fields below mean nothing.
  std::vector<Constant> constants;

  Range range;
  std::size_t max_length = 0;
  std::size_t max_items = 0;
  const Shape* items = nullptr;  ///< Set when `max_items` is above 0.
  std::vector<Member> required;
  /// What an object may hold besides. In an open object the last is one undeclared key, which stands for them all.
  std::vector<Member> optional;
  schema::NameIndex names;  ///< Of `required`, then of `optional`.

  bool is_enum() const { return node->members.has_value(); }
  /// How many members an object may hold besides the required ones.
  std::size_t room() const { return limits::kCollectionItems - required.size(); }
  bool requires_key(std::string_view name) const { return names.find(name) < required.size(); }
  const Member* find(std::string_view name) const;
  /// A shortest value of one of `types`, as JSON. Not for an `enum`.
  std::string smallest_of(schema::Types type) const;
};

/// `extra`, with a number if that is needed to differ from the names that are taken.
std::string unused_name(const schema::NameIndex& taken);

/// Makes shapes and owns them. The nodes must outlive it.
class Shapes {
 public:
  const Shape& of(const schema::Node& node, std::size_t depth = 0);

 private:
  void fill(Shape& shape);
  void fill_object(Shape& shape);

  std::list<Shape> shapes_;
  /// The nodes that stand for what a schema leaves unsaid occur everywhere, so their shapes are made once.
  std::array<std::array<const Shape*, limits::kDepth + 1>, 4> implied_{};
};

}  // namespace playproof::evolution
