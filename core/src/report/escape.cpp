#include "report/escape.hpp"

#include <array>

#include "base/text.hpp"

namespace playproof::reporting {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string out;
  for (std::size_t at = text.find(from); at != kNowhere; at = text.find(from)) {
    out.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return out.append(text);
}

std::string with_entities(std::string_view text) {
  return replace_all(replace_all(replace_all(text, "&", "&amp;"), "<", "&lt;"), ">", "&gt;");
}

/// Spreadsheets skip leading space, and some read the full-width signs as the ASCII ones.
bool starts_formula(std::string_view text) {
  constexpr std::array<std::string_view, 8> kSigns = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};
  const std::size_t start = text.find_first_not_of(" \t\n\"");
  for (const std::string_view sign : kSigns) {
    if (start != kNowhere && text.substr(start).starts_with(sign)) return true;
  }
  return false;
}

}  // namespace

std::string csv_text(std::string_view text) {
  std::string cell = text.starts_with('\t') || starts_formula(text) ? "'" : "";
  for (std::size_t at = text.find_first_of("\t\n;"); at != kNowhere; at = text.find_first_of("\t\n;")) {
    const char separator = text[at];
    cell += text::printable(text.substr(0, at)) + separator;
    text.remove_prefix(at + 1);
    // Where the list separator is a semicolon, a spreadsheet starts a cell here whatever the quotes say.
    if (separator == ';' && starts_formula(text)) cell += '\'';
  }
  cell += text::printable(text);
  if (cell.find_first_of(",;\"\t\n") == kNowhere) return cell;
  return text::concat({"\"", replace_all(cell, "\"", "\"\""), "\""});
}

void append_csv_cell(json::View value, std::string& out) {
  out += ',';
  if (value.is_string() || value.is_array() || value.is_object()) {
    out += csv_text(value.plain());
  } else {
    out += value.text();
  }
}

std::string xml_text(std::string_view text) {
  // XML has no way to write U+FFFE and U+FFFF.
  const std::string legal =
      replace_all(replace_all(text::printable(text), "\xEF\xBF\xBE", "\\ufffe"), "\xEF\xBF\xBF", "\\uffff");
  return replace_all(with_entities(legal), "\"", "&quot;");
}

std::string markdown_sentence(std::string_view text) {
  const std::string visible = text::printable(text);
  std::string out;
  for (std::size_t at = 0; at < visible.size(); ++at) {
    const char c = visible[at];
    const bool may_link = (c == '.' || c == ':') && at + 1 < visible.size() && visible[at + 1] != ' ';
    if (may_link || std::string_view("!#$()*[\\]_`|~").find(c) != kNowhere) out += '\\';
    out += c;
    if (c == '@') out += "\xE2\x81\xA0";  // A word joiner, so that nobody is mentioned.
  }
  return with_entities(out);
}

std::string markdown_text(std::string_view text) {
  const std::string visible = text::printable(text);
  // A code span cannot hold all of these in a table, and not every renderer agrees on the rest.
  if (visible.empty() || visible.find_first_of("`|<>&[]\\") != kNowhere) return markdown_sentence(text);
  return text::concat({"`", visible, "`"});
}

std::string script_json(std::string_view json_text) { return replace_all(json_text, "<", "\\u003c"); }

}  // namespace playproof::reporting
