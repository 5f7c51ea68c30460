#include <playproof/result_view.hpp>

#include "json/field_reader.hpp"
#include "json/skip.hpp"
#include "json/writer.hpp"
#include "view/opened.hpp"

namespace playproof {
namespace viewing {
namespace {

void add_row(json::View row, const std::vector<FieldPath>& fields, Cells& cells) {
  json::FieldReader reader(row);
  for (std::size_t index = 0; index < fields.size(); ++index)
    cells.columns[index].push_back(reader.field(fields[index]).text());
}

/// Gives how many there are, and nothing for what is no list.
std::optional<std::size_t> add_items(json::View list, const std::vector<FieldPath>& fields, Cells& cells) {
  if (!list.is_array()) return std::nullopt;
  std::size_t count = 0;
  for (const json::View item : list.items()) {
    add_row(item, fields, cells);
    ++count;
  }
  return count;
}

/// The text runs on past the list, which is then not passed over only to find its end.
json::View list_at(const FieldPath& path, std::string_view report) {
  for (const std::string& key : path) report = json::from_member(report, key);
  return json::View(report);
}

}  // namespace
}  // namespace viewing

Cells ResultView::cells(const std::vector<FieldPath>& fields, const std::optional<FieldPath>& rows) const {
  const verifier::Outline& outline = opened_->outline();
  Cells cells{.hosts = outline.entries.empty() ? std::vector<std::string_view>() : outline.hosts};
  cells.columns.resize(fields.size());
  for (const verifier::EntryPlace& entry : outline.entries) {
    std::optional<std::size_t>& count = cells.counts.emplace_back();
    if (entry.status != EntryStatus::available) continue;
    if (!rows) viewing::add_row(json::View(entry.data), fields, cells);
    count = rows ? viewing::add_items(viewing::list_at(*rows, entry.data), fields, cells) : 1;
  }
  return cells;
}

std::string to_json(const Cells& cells) {
  json::Writer out;
  std::vector<std::vector<std::size_t>> absent;
  out.begin_object().member("hosts", cells.hosts).member("counts", cells.counts).key("columns").begin_array();
  for (const std::vector<std::string_view>& column : cells.columns) {
    absent.emplace_back();
    out.begin_array();
    for (std::size_t row = 0; row < column.size(); ++row) {
      if (column[row].empty()) absent.back().push_back(row);
      out.raw(column[row].empty() ? "null" : column[row]);
    }
    out.end_array();
  }
  return out.end_array().member("absent", absent).end_object().take();
}

}  // namespace playproof
