#pragma once

#include <playproof/fleet.hpp>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Reports laid flat, for a table.
namespace playproof {

/// `bytes` is a number whose name ends in `_bytes`, `choice` an enum or a boolean, and `share` a derived fraction.
enum class ColumnKind { text, number, bytes, choice, list, share };
template <>
inline constexpr std::array<std::string_view, 6> kNames<ColumnKind> = {"text",   "number", "bytes",
                                                                       "choice", "list",   "share"};

struct Column {
  using Path = std::vector<std::string>;

  std::string name;  ///< The keys joined by dots, or `data` for the whole value.
  Path path;         ///< From the report, or the list's item, to the cell. Every field of a null is null.
  ColumnKind kind = ColumnKind::text;
  std::optional<std::string> description;
  std::vector<Path> whole;    ///< For a share: the number at `path` is divided by the sum of these.
  std::vector<Column> items;  ///< For a field that may hold a list: the columns of its items.
};

/// A column for each field of the runs' reports, through closed objects. They follow from each run's contract or,
/// where it has none that fits, from its reports' keys. `used_X` also gives a share: of itself and `available_X`, as
/// `df` counts, or else of `total_X`.
std::vector<Column> columns_of(const Fleet& fleet);

/// `[{name, path, kind, description, whole, items}]`
std::string to_json(const std::vector<Column>& columns);

}  // namespace playproof
