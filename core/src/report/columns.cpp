#include "report/columns.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "compare/slices.hpp"

namespace playproof::reporting {
namespace {

constexpr std::size_t kColumnsFromKeys = 256;

void add_declared(const schema::Node& node, std::vector<std::string>& keys, std::vector<Column>& columns) {
  if ((node.types & ~schema::kNull) != schema::kObject || node.open || node.properties.empty()) {
    columns.push_back({text::join(keys, "."), keys, &node});
    return;
  }
  for (const schema::Property& property : node.properties) {
    keys.push_back(property.name);
    add_declared(*property.node, keys, columns);
    keys.pop_back();
  }
}

std::vector<Column> columns_from_keys(const std::vector<std::string_view>& values) {
  std::vector<Column> columns;
  for (const std::string_view value : values) {
    if (!slices::is_object(value)) return {Column{}};
    for (const slices::Member& member : slices::members_of(value)) {
      const auto is_known = [&member](const Column& column) { return column.name == member.key; };
      if (std::none_of(columns.begin(), columns.end(), is_known)) columns.push_back({member.key, {member.key}});
      if (columns.size() > kColumnsFromKeys) return {Column{}};
    }
  }
  return columns;
}

}  // namespace

std::vector<Column> columns_of(const schema::Node* node, const std::vector<std::string_view>& values) {
  if (node == nullptr) return columns_from_keys(values);
  std::vector<Column> columns;
  std::vector<std::string> keys;
  add_declared(*node, keys, columns);
  return columns;
}

std::string_view cell_of(std::string_view value, const Column& column) {
  for (const std::string& key : column.keys) {
    if (value == "null") break;
    value = slices::find(slices::members_of(value), key).value_or("");
  }
  return value;
}

}  // namespace playproof::reporting
