#include "words/table.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "words/style.hpp"

namespace playproof::words {
namespace {

/// Columns of a terminal: two for East Asian letters and emoji, none for a combining accent.
std::size_t width_of(std::string_view cell) {
  struct Range {
    std::string_view first;
    std::string_view after;
    std::size_t width;
  };
  constexpr Range kRanges[] = {{"\u0300", "\u0370", 0},         {"\u1100", "\u1160", 2},        {"\u2E80", "\uA4D0", 2},
                               {"\uAC00", "\uD7A4", 2},         {"\uF900", "\uFB00", 2},        {"\uFF01", "\uFF61", 2},
                               {"\U0001F300", "\U0001FB00", 2}, {"\U00020000", "\U00040000", 2}};
  std::size_t width = text::count_characters(cell);
  if (width == cell.size()) return width;
  // UTF-8 sorts by code point, so nothing needs decoding.
  for (; !cell.empty(); cell.remove_prefix(1)) {
    for (const Range& range : kRanges) {
      if (cell >= range.first && cell < range.after) width = width - 1 + range.width;
    }
  }
  return width;
}

}  // namespace

std::string lay_out_rows(const std::vector<std::vector<std::string>>& rows, TextStyle style,
                         const std::vector<bool>& to_the_right) {
  std::vector<std::string> lines(rows.size());
  for (std::size_t column = 0; column < rows.front().size(); ++column) {
    std::size_t width = 0;
    for (const auto& cells : rows) width = std::max(width, width_of(cells[column]));
    const bool is_right = column < to_the_right.size() && to_the_right[column];
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const std::string& cell = rows[row][column];
      const std::string padding(width - width_of(cell), ' ');
      lines[row] += is_right ? text::concat({padding, cell, "  "}) : text::concat({cell, padding, "  "});
    }
  }
  for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
  lines.front() = paint(lines.front(), Tone::strong, style);
  return text::join(lines, "\n") + "\n";
}

}  // namespace playproof::words
