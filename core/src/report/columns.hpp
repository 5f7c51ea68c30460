#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "schema/model.hpp"

/// Reports laid flat, for a table.
namespace playproof::reporting {

struct Column {
  std::string name;                    ///< The keys, joined by dots. Empty for the value itself.
  std::vector<std::string> keys;       ///< From the value to the cell.
  const schema::Node* node = nullptr;  ///< Null without a schema.
};

/// A column for each field of `node`, through closed objects. Without a node, for each key of `values`. A value that
/// has no fields, or too many to tell from its keys, is one column.
std::vector<Column> columns_of(const schema::Node* node, const std::vector<std::string_view>& values);

/// The column's compact JSON in `value`; empty when it is absent. Every field of a null is null.
std::string_view cell_of(std::string_view value, const Column& column);

}  // namespace playproof::reporting
