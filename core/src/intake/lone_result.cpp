#include "intake/lone_result.hpp"

#include <algorithm>
#include <new>
#include <tuple>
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

void LoneResult::add(std::string_view bytes) {
  if (bytes.size() > capacity_ - size_) {
    capacity_ = std::max(size_ + bytes.size(), capacity_ + capacity_ / 8);
    char* grown = static_cast<char*>(std::realloc(bytes_.get(), capacity_));
    if (grown == nullptr) throw std::bad_alloc();
    std::ignore = bytes_.release();
    bytes_.reset(grown);
  }
  size_ += bytes.copy(bytes_.get() + size_, bytes.size());
}

SharedText LoneResult::take() && {
  const std::string_view text(bytes_.get(), size_);
  return {text, std::move(bytes_)};
}

}  // namespace playproof::intake
