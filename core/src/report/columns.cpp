#include "report/columns.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "json/writer.hpp"
#include "schema/compiled.hpp"

namespace playproof {
namespace reporting {
namespace {

using schema::Node;

constexpr std::size_t kColumnsFromKeys = 256;
constexpr int kLevelsFromKeys = 4;

schema::Types type_of(json::View value) {
  switch (value.kind()) {
    case json::Kind::boolean: return schema::kBoolean;
    case json::Kind::number: return schema::kNumber;
    case json::Kind::string: return schema::kString;
    case json::Kind::array: return schema::kArray;
    case json::Kind::object: return schema::kObject;
    default: return schema::kNull;
  }
}

/// A schema that only arranges these values, and checks nothing. For an export, only the outermost keys of a report or
/// of a list's item are columns.
Node infer(const std::vector<json::View>& values, Purpose purpose, int levels, bool is_field = false) {
  Node node{.types = 0};
  std::vector<json::View> items;
  for (const json::View value : values) {
    node.types |= type_of(value);
    for (const json::View item : value.items()) items.push_back(item);
  }
  if (levels == 0) return node;
  if ((node.types & schema::kArray) != 0) node.items = std::make_shared<Node>(infer(items, purpose, levels - 1));
  if ((node.types & ~schema::kNull) != schema::kObject || (is_field && purpose == Purpose::exporting)) return node;

  std::map<std::string, std::size_t, std::less<>> indexes;
  std::vector<std::pair<std::string, std::vector<json::View>>> fields;
  for (const json::View value : values) {
    for (const auto& [key, member] : value.members()) {
      auto known = indexes.find(key);
      if (known == indexes.end()) {
        if (fields.size() == kColumnsFromKeys) return node;
        known = indexes.emplace(key, fields.size()).first;
        fields.emplace_back(key, std::vector<json::View>());
      }
      fields[known->second].second.push_back(member);
    }
  }
  for (const auto& [name, members] : fields)
    node.properties.push_back({name, false, std::make_shared<Node>(infer(members, purpose, levels - 1, true))});
  return node;
}

ColumnKind column_kind(const Node& node, std::string_view name) {
  if (node.types == schema::kAnyType) return node.members ? ColumnKind::choice : ColumnKind::text;
  if ((node.types & schema::kArray) != 0) return ColumnKind::list;
  if (node.members || (node.types & schema::kBoolean) != 0) return ColumnKind::choice;
  if ((node.types & schema::kNumber) == 0 || (node.types & schema::kString) != 0) return ColumnKind::text;
  return name.ends_with("_bytes") ? ColumnKind::bytes : ColumnKind::number;
}

void add_columns(const Node& node, Purpose purpose, Column::Path& path, std::vector<Column>& columns);

std::vector<Column> flatten(const Node& node, Purpose purpose) {
  std::vector<Column> columns;
  Column::Path path;
  add_columns(node, purpose, path, columns);
  return columns;
}

void add_columns(const Node& node, Purpose purpose, Column::Path& path, std::vector<Column>& columns) {
  const bool stays_whole = node.open && (purpose == Purpose::exporting || !path.empty());
  if ((node.types & ~schema::kNull) != schema::kObject || stays_whole || node.properties.empty()) {
    const std::string name = path.empty() ? "data" : text::join(path, ".");
    Column column{name, path, column_kind(node, name), node.description};
    if (node.items) {
      column.items = flatten(*node.items, purpose);
    } else if ((node.types & schema::kArray) != 0) {
      column.items = {{.name = "data"}};
    }
    columns.push_back(std::move(column));
    return;
  }
  for (const schema::Property& property : node.properties) {
    path.push_back(property.name);
    add_columns(property.node ? *property.node : Node(), purpose, path, columns);
    path.pop_back();
  }
}

void merge(std::vector<Column>& columns, std::vector<Column> more) {
  std::map<Column::Path, std::size_t> indexes;
  for (std::size_t index = 0; index < columns.size(); ++index) indexes.emplace(columns[index].path, index);
  for (Column& column : more) {
    const auto known = indexes.find(column.path);
    if (known == indexes.end()) {
      columns.push_back(std::move(column));
    } else {
      merge(columns[known->second].items, std::move(column.items));
    }
  }
}

/// `df` leaves out the blocks that only root may use, so that a disk reads 100% when no byte is left.
std::optional<Column> share_of(const Column& used, const std::set<Column::Path>& numbers) {
  constexpr std::string_view kUsed = "used_";
  if (used.path.empty() || !used.path.back().starts_with(kUsed) || !numbers.contains(used.path)) return std::nullopt;
  for (const std::string_view prefix : {"available_", "total_"}) {
    Column::Path other = used.path;
    other.back().replace(0, kUsed.size(), prefix);
    if (!numbers.contains(other)) continue;
    const bool is_total = prefix == "total_";
    return Column{.name = "use",
                  .path = used.path,
                  .kind = ColumnKind::share,
                  .description = text::concat(
                      {used.name, " as a share of ", is_total ? "" : used.name + " + ", text::join(other, "."), "."}),
                  .whole = is_total ? std::vector<Column::Path>{other} : std::vector<Column::Path>{used.path, other}};
  }
  return std::nullopt;
}

/// Shares stand near the front.
void add_shares(std::vector<Column>& columns) {
  std::set<Column::Path> numbers;
  for (Column& column : columns) {
    add_shares(column.items);
    if (column.kind == ColumnKind::number || column.kind == ColumnKind::bytes) numbers.insert(column.path);
  }
  std::vector<Column> shares;
  for (const Column& column : columns) {
    if (std::optional<Column> share = share_of(column, numbers)) shares.push_back(*std::move(share));
  }
  if (shares.empty()) return;
  const bool name_is_taken =
      std::any_of(columns.begin(), columns.end(), [](const Column& each) { return each.name == "use"; });
  for (Column& share : shares) {
    if (shares.size() > 1 || name_is_taken) share.name = "share." + text::join(share.path, ".");
  }
  columns.insert(columns.begin() + 1, shares.begin(), shares.end());
}

void write_columns(const std::vector<Column>& columns, json::Writer& out) {
  out.begin_array();
  for (const Column& column : columns) {
    out.begin_object().member("name", column.name).member("path", column.path).member("kind", column.kind);
    write_columns(column.items,
                  out.member("description", column.description).member("whole", column.whole).key("items"));
    out.end_object();
  }
  out.end_array();
}

}  // namespace

std::vector<Column> lay_out(const std::vector<const Node*>& schemas, const std::vector<json::View>& unchecked,
                            Purpose purpose) {
  std::vector<Column> columns;
  std::set<const Node*> seen;
  for (const Node* node : schemas) {
    if (seen.insert(node).second) merge(columns, flatten(*node, purpose));
  }
  if (!unchecked.empty()) merge(columns, flatten(infer(unchecked, purpose, kLevelsFromKeys), purpose));
  if (purpose == Purpose::reading) add_shares(columns);
  return columns;
}

}  // namespace reporting

std::vector<Column> columns_of(const Fleet& fleet) {
  std::vector<const schema::Node*> schemas;
  std::vector<json::View> unchecked;
  for (std::size_t run = 0; run < fleet.runs().size(); ++run) {
    const auto& reports = fleet.runs()[run].operation_result;
    if (!reports || fleet.superseded(run)) continue;
    if (const Schema* schema = fleet.checks()[run].schema()) {
      schemas.push_back(&schema->compiled().root);
      continue;
    }
    for (const auto& [host, entry] : reports->hosts) {
      if (entry.data) unchecked.emplace_back(*entry.data);
    }
    if (reports->global && reports->global->data) unchecked.emplace_back(*reports->global->data);
  }
  return reporting::lay_out(schemas, unchecked, reporting::Purpose::reading);
}

std::string to_json(const std::vector<Column>& columns) {
  json::Writer out;
  reporting::write_columns(columns, out);
  return out.take();
}

}  // namespace playproof
