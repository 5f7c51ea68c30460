#include "words/table.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "words/style.hpp"

namespace playproof::words {

std::string lay_out_rows(const std::vector<std::vector<std::string>>& rows, TextStyle style,
                         const std::vector<bool>& to_the_right) {
  std::vector<std::string> lines(rows.size());
  for (std::size_t column = 0; column < rows.front().size(); ++column) {
    std::size_t width = 0;
    for (const auto& cells : rows) width = std::max(width, text::count_characters(cells[column]));
    const bool is_right = column < to_the_right.size() && to_the_right[column];
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const std::string& cell = rows[row][column];
      const std::string padding(width - text::count_characters(cell), ' ');
      lines[row] += is_right ? text::concat({padding, cell, "  "}) : text::concat({cell, padding, "  "});
    }
  }
  for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
  lines.front() = paint(lines.front(), Tone::strong, style);
  return text::join(lines, "\n") + "\n";
}

}  // namespace playproof::words
