#include <playproof/query.hpp>

#include "base/text.hpp"
#include "json/view.hpp"
#include "triage/rows.hpp"
#include "words/style.hpp"
#include "words/table.hpp"

namespace playproof {

std::string to_text(const QueryAnswer& answer, TextStyle style) {
  if (answer.rows.empty()) return summary_of(answer, style);
  std::vector<std::vector<std::string>> rows = {{"host"}};
  for (const std::string& column : answer.columns) rows.front().push_back(text::printable(column));
  std::vector<bool> is_numeric(answer.columns.size() + 1);
  for (const QueryAnswer::Row& row : answer.rows) {
    rows.push_back({triaging::describe_host(row.name)});
    for (std::size_t index = 0; index < answer.columns.size(); ++index) {
      if (json::View(row.values[index]).number()) is_numeric[index + 1] = true;
      rows.back().push_back(triaging::describe_value(answer.columns[index], row.values[index]));
    }
  }
  return text::concat({words::lay_out_rows(rows, style, is_numeric), "\n", summary_of(answer, style)});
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
