#include "intake/lone_result.hpp"

#include <utility>

#include "base/text.hpp"
#include "json/reader.hpp"
#include "json/skip.hpp"

namespace playproof::intake {

bool LoneResult::may_start_with(std::string_view head) {
  json::Reader reader(head);
  std::string scratch;
  return reader.begin_members() && reader.key(scratch) == "version" && reader.string(scratch).starts_with("1.") &&
         reader.more_members() && reader.key(scratch) == "operation";
}

bool LoneResult::is_all_of(std::string_view text) {
  text = text::trim(json::without_byte_order_mark(text));
  const char* end = text.data() + text.size();
  return !json::from_member(text, "evidence").empty() && !json::from_member(text, "targets").empty() &&
         json::past_value(text.data(), end) == end;
}

std::string LoneResult::take() {
  const std::vector<std::string> pieces = std::exchange(pieces_, {});
  std::size_t size = 0;
  for (const std::string& piece : pieces) size += piece.size();
  std::string text;
  text.reserve(size);
  for (const std::string& piece : pieces) text += piece;
  return text;
}

}  // namespace playproof::intake
