#include "outline.hpp"

#include <string_view>

namespace playproof::awx {
namespace {

constexpr int kDepthOfRowFields = 3;

/// Events hold what Python writes and nlohmann_json refuses: NaN, Infinity and strings that are not Unicode.
void blank_out_python(std::string& text) {
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"') {
      in_string = !in_string;
    } else if (in_string) {
      if (text[at] == '\\' && at + 1 < text.size()) text[at + 1] = '_';
      if (text[at] == '\\' || static_cast<unsigned char>(text[at]) > '~') text[at] = '_';
    } else if (text[at] == 'N' || text[at] == 'I') {
      const std::string_view word = text[at] == 'N' ? "NaN" : "Infinity";
      if (text.compare(at, word.size(), word) == 0) text.replace(at, word.size(), word.size(), '1');
    }
  }
}

}  // namespace

nlohmann::json outline_of(std::string text) {
  blank_out_python(text);
  const auto is_shallow = [](int depth, nlohmann::json::parse_event_t, const nlohmann::json&) {
    return depth <= kDepthOfRowFields;
  };
  return nlohmann::json::parse(text, is_shallow, false);
}

const nlohmann::json& member_of(const nlohmann::json& object, const char* key) {
  static const nlohmann::json none;
  const auto found = object.find(key);
  return found == object.end() ? none : *found;
}

std::optional<std::uint32_t> count_in(const nlohmann::json& object, const char* key) {
  const nlohmann::json& value = member_of(object, key);
  if (!value.is_number_unsigned() || value > UINT32_MAX) return std::nullopt;
  return value.get<std::uint32_t>();
}

}  // namespace playproof::awx
