#pragma once

#include <playproof/diagnostic.hpp>

#include <string>
#include <string_view>

#include "schema/model.hpp"

/// What can be wrong with a value that is well-formed JSON, and the words for it.
namespace playproof::schema {

enum class Problem : std::uint8_t {
  wrong_type,
  not_in_enum,
  below_minimum,
  above_maximum,
  too_long,
  too_many_items,
  missing_property,
  unknown_property,
  unsafe_number,
  unredacted_secret,
  duplicate_key,
  supplied_secret,
  depth_limit,  ///< This one and those after it are the limits of the protocol.
  node_limit,
  collection_limit,
  string_limit,
  size_limit,
};

/// What a problem's message may draw on. Nothing of it is quoted unless it comes from the schema.
struct Circumstances {
  Types found = 0;        ///< For wrong_type.
  std::string_view key;   ///< For missing_property and unknown_property.
  std::size_t limit = 0;  ///< For size_limit.
};

/// The cause and remedy when `node` takes text and its `enum` has booleans or numbers that its `type` rules out, which
/// is how YAML reads `yes` or `1.0` without quotes. Empty otherwise.
std::string_view unquoted_members(const Node& node);

/// The diagnostic for a value at `path` that `node` describes.
Diagnostic explain(Problem problem, const Node& node, std::string path, const Circumstances& circumstances = {});

}  // namespace playproof::schema
