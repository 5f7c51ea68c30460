#include "importers/console/escaped.hpp"

#include <algorithm>

#include "importers/console/prefix.hpp"
#include "json/view.hpp"

namespace playproof::importers::console {
namespace {

/// The position of the quote that closes the string at the start of `text`.
std::size_t closing_quote(std::string_view text) {
  std::size_t at = 1;
  while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
  return at < text.size() ? at : kNone;
}

}  // namespace

std::string_view find_escaped_log(std::string_view text) {
  for (std::size_t start = text.find('"'); start != kNone; start = text.find('"')) {
    text.remove_prefix(start);
    const std::size_t end = closing_quote(text);
    const std::string_view inside = text.substr(0, end);
    const std::size_t line_end = inside.find("\\n", std::min(inside.find("PLAY ["), inside.find("PLAY RECAP")));
    const std::string_view string = text.substr(0, inside.size() + 1);
    if (line_end != kNone && line_end + 2 < inside.size()) return string;
    text.remove_prefix(string.size());
  }
  return {};
}

std::string unescape_log(std::string_view string) {
  if (closing_quote(string) != kNone) return json::View::read(string, json::Dialect::python).string() + '\n';
  // The cut may have fallen within an escape or a character, so the last line is given up.
  const std::string whole_lines = std::string(string.substr(0, string.rfind("\\n") + 2)) + '"';
  return json::View::read(whole_lines, json::Dialect::python).string();
}

}  // namespace playproof::importers::console
