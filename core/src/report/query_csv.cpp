#include <playproof/report.hpp>

#include "base/text.hpp"
#include "report/escape.hpp"

namespace playproof {

std::string to_csv(const QueryAnswer& answer) {
  const auto name_cells = [](const RowName& row) {
    return text::concat({reporting::csv_text(row.host.value_or("")), ",", row.item ? std::to_string(*row.item) : ""});
  };
  std::string out = "host,item";
  for (const std::string& column : answer.columns) out += "," + reporting::csv_text(column);
  out += ",unknown\r\n";
  for (const QueryAnswer::Row& row : answer.rows) {
    out += name_cells(row.name);
    for (const std::string& value : row.values) reporting::append_csv_cell(json::View(value), out);
    out += ",\r\n";
  }
  for (const UnknownRow& row : answer.unknown)
    out +=
        text::concat({name_cells(row.name), std::string(answer.columns.size() + 1, ','), name_of(row.reason), "\r\n"});
  return out;
}

}  // namespace playproof
