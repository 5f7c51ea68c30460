#include <playproof/query.hpp>

#include "base/text.hpp"
#include "json/view.hpp"
#include "triage/rows.hpp"
#include "words/style.hpp"
#include "words/table.hpp"

namespace playproof {
namespace {

/// The length of a list of objects, whose JSON would be wider than any terminal. Nothing for any other value.
std::optional<std::size_t> count_objects(const json::View& value) {
  std::size_t count = 0;
  for (const json::View item : value.items()) {
    if (!item.is_object()) return std::nullopt;
    ++count;
  }
  return count > 0 ? std::optional(count) : std::nullopt;
}

}  // namespace

std::string to_text(const QueryAnswer& answer, TextStyle style) {
  if (answer.rows.empty()) return summary_of(answer, style);
  std::vector<std::vector<std::string>> rows = {{"host"}};
  for (const std::string& column : answer.columns) rows.front().push_back(text::printable(column));
  std::vector<bool> is_numeric(answer.columns.size() + 1);
  std::string hint;
  for (const QueryAnswer::Row& row : answer.rows) {
    rows.push_back({triaging::describe_host(row.name)});
    for (std::size_t index = 0; index < answer.columns.size(); ++index) {
      const json::View value(row.values[index]);
      if (value.number()) is_numeric[index + 1] = true;
      const std::optional<std::size_t> items = count_objects(value);
      if (items && hint.empty())
        hint = text::concat({"For the items, give --rows ", rows.front()[index + 1], ", or --json.\n"});
      rows.back().push_back(items ? text::count_of(*items, "item")
                                  : triaging::describe_value(answer.columns[index], value.text()));
    }
  }
  return text::concat({words::lay_out_rows(rows, style, is_numeric), "\n", hint, summary_of(answer, style)});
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
