#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "schema/model.hpp"
#include "yaml/document.hpp"

namespace playproof::drafting {

struct Field;

/// The values of an `enum` as canonical JSON, each with its type and its position.
struct Member {
  schema::Types type = 0;
  std::size_t position = 0;
};
using Members = std::map<std::string, Member>;

/// A schema in the making: a set of values that can be narrowed and widened. Unlike schema::Node, a default one holds
/// every value.
struct Draft {
  schema::Types types = schema::kAnyType;  ///< 0 for no value at all.
  std::optional<Members> members;
  std::optional<double> minimum;
  std::optional<double> maximum;
  std::optional<double> max_length;
  std::optional<double> max_items;
  std::unique_ptr<Draft> items;  ///< Null for any value.
  std::vector<Field> fields;
  std::map<std::string, std::size_t, std::less<>> field_index;
  bool open = true;
  std::string description;

  Field* find(std::string_view name);
  /// The name must be new.
  void add(Field field);
};

struct Field {
  std::string name;
  bool required = false;
  Draft draft;
  yaml::Node place;  ///< Where the name was written.
};

/// The draft of the values of just these types.
Draft of_types(schema::Types types);
schema::Types type_of(const Json& value);

/// Whether it holds every value.
bool is_anything(const Draft& draft);

/// Takes out the types that no value can have, and what is said of types that are not there.
void settle(Draft& draft);

/// Keeps the values that `other` holds too.
void narrow(Draft& draft, Draft other);

/// Adds the values of `other`. False when that may have let in values which neither held.
bool widen(Draft& draft, Draft other);

/// False when no value can be in both.
bool may_overlap(const Draft& one, const Draft& other);

}  // namespace playproof::drafting
