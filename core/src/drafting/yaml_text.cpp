#include "drafting/yaml_text.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "json/writer.hpp"
#include "yaml/scalar.hpp"

namespace playproof::drafting {
namespace {

bool is_plain(std::string_view text) {
  const auto is_first = [](char c) { return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_' || c == '/'; };
  const auto is_later = [&is_first](char c) {
    return is_first(c) || json::is_digit(c) || std::string_view(" .-()';").find(c) != std::string_view::npos;
  };
  return !text.empty() && is_first(text.front()) && text.back() != ' ' &&
         std::all_of(text.begin(), text.end(), is_later) && yaml::resolve_plain(text).is_string();
}

/// JSON's quotes, and escapes for what YAML takes as a line break or refuses, or a terminal would obey.
std::string in_quotes(std::string_view text) {
  const std::string quoted = json::quote(text);
  std::string out;
  for (std::size_t at = 0; at < quoted.size();) {
    const auto lead = static_cast<unsigned char>(quoted[at]);
    const std::size_t size = lead < 0x80 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    std::uint32_t point = size == 1 ? lead : lead & (0x7FU >> size);
    for (std::size_t next = 1; next < size; ++next)
      point = point << 6 | (static_cast<unsigned char>(quoted[at + next]) & 0x3FU);
    const bool is_special = (point >= 0x7F && point < 0xA0) || (point >= 0x2028 && point <= 0x202E) ||
                            (point >= 0x2066 && point <= 0x2069) || point == 0xFEFF || point == 0xFFFE ||
                            point == 0xFFFF;
    const std::string bytes{static_cast<char>(point >> 8), static_cast<char>(point)};
    out += is_special ? text::concat({"\\u", text::hex(bytes)}) : quoted.substr(at, size);
    at += size;
  }
  return out;
}

}  // namespace

std::string yaml_string(std::string_view text) { return is_plain(text) ? std::string(text) : in_quotes(text); }

std::string yaml_key(std::string_view name, std::string_view indent) {
  constexpr std::size_t kLongestSimpleKey = 1'000;
  const std::string key = yaml_string(name);
  return key.size() <= kLongestSimpleKey ? text::concat({indent, key, ":"})
                                         : text::concat({indent, "? ", key, "\n", indent, ":"});
}

std::string yaml_inline(const Json& value) {
  if (value.is_string()) return yaml_string(value.get_ref<const std::string&>());
  std::vector<std::string> parts;
  if (value.is_array()) {
    for (const Json& item : value) parts.push_back(yaml_inline(item));
    return text::concat({"[", text::join(parts, ", "), "]"});
  }
  if (value.is_object()) {
    for (const auto& [name, member] : value.get_ref<const Json::object_t&>())
      parts.push_back(text::concat({yaml_key(name, ""), " ", yaml_inline(member)}));
    return text::concat({"{", text::join(parts, ", "), "}"});
  }
  std::string written = json::stringify(value);
  // Ansible reads an exponent only after a point.
  if (value.is_number() && written.find('e') != std::string::npos && written.find('.') == std::string::npos)
    written.insert(written.find('e'), ".0");
  return written;
}

}  // namespace playproof::drafting
