#include <playproof/words.hpp>

#include "json/lexer.hpp"

namespace playproof {

std::string indent_json(std::string_view compact_json) {
  std::string out;
  std::size_t depth = 0;
  const auto new_line = [&] { out.append("\n").append(2 * depth, ' '); };
  const char* end = compact_json.data() + compact_json.size();
  for (const char* at = compact_json.data(); at != end;) {
    const char* start = at++;
    json::StringToken unused;
    if (const char* next = *start == '"' ? json::lex_string(at, end, json::Dialect::python, unused) : nullptr)
      at = next;
    const bool opens = *start == '{' || *start == '[';
    const bool is_empty = opens && at != end && (*at == '}' || *at == ']');
    if (is_empty) ++at;
    if ((*start == '}' || *start == ']') && depth > 0) {
      --depth;
      new_line();
    }
    out.append(start, at - start);
    if (opens && !is_empty) ++depth;
    if (*start == ',' || (opens && !is_empty)) new_line();
    if (*start == ':') out += ' ';
  }
  return out;
}

}  // namespace playproof
