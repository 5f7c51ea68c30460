#include <playproof/query.hpp>

#include <algorithm>

#include "base/text.hpp"
#include "json/view.hpp"
#include "triage/rows.hpp"
#include "words/style.hpp"

namespace playproof {
namespace {

struct TextColumn {
  std::vector<std::string> cells;  ///< The heading comes first.
  bool is_numeric = false;
};

std::string lay_out_table(const std::vector<TextColumn>& columns, TextStyle style) {
  std::vector<std::string> lines(columns.front().cells.size());
  for (const TextColumn& column : columns) {
    std::size_t width = 0;
    for (const std::string& cell : column.cells) width = std::max(width, text::count_characters(cell));
    for (std::size_t row = 0; row < lines.size(); ++row) {
      const std::string& cell = column.cells[row];
      const std::string padding(width - text::count_characters(cell), ' ');
      lines[row] += column.is_numeric ? text::concat({padding, cell, "  "}) : text::concat({cell, padding, "  "});
    }
  }
  for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
  lines.front() = words::paint(lines.front(), words::Tone::strong, style);
  return text::join(lines, "\n") + "\n\n";
}

}  // namespace

std::string to_text(const QueryAnswer& answer, TextStyle style) {
  if (answer.rows.empty()) return summary_of(answer, style);
  std::vector<TextColumn> columns(answer.columns.size() + 1);
  columns.front().cells.emplace_back("host");
  for (const QueryAnswer::Row& row : answer.rows) columns.front().cells.push_back(triaging::describe_host(row.name));
  for (std::size_t index = 0; index < answer.columns.size(); ++index) {
    TextColumn& column = columns[index + 1];
    column.cells.push_back(text::printable(answer.columns[index]));
    for (const QueryAnswer::Row& row : answer.rows) {
      column.is_numeric |= json::View(row.values[index]).number().has_value();
      column.cells.push_back(triaging::describe_value(answer.columns[index], row.values[index]));
    }
  }
  return lay_out_table(columns, style) + summary_of(answer, style);
}

std::string summary_of(const QueryAnswer& answer, TextStyle style) {
  std::string out =
      text::concat({std::to_string(answer.matched), " of ", text::count_of(answer.tested, "row"), " matched"});
  if (answer.rows.size() < answer.matched) out += text::concat({", ", std::to_string(answer.rows.size()), " shown"});
  const std::size_t hosts = triaging::count_hosts(answer.unknown);
  const std::string unknown = text::concat({text::count_of(hosts, "host"), " unknown"});
  out += text::concat({", ", hosts > 0 ? words::paint(unknown, words::Tone::warning, style) : unknown, "\n"});
  for (const std::string& line : triaging::describe_unknown(answer.unknown)) out += text::concat({"  ", line, "\n"});
  return out + to_text(answer.diagnostics, style);
}

}  // namespace playproof
