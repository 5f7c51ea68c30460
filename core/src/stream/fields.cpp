#include "stream/fields.hpp"

#include <charconv>

#include "json/lexer.hpp"

namespace playproof::stream {

void Fields::fail() {
  failed_ = true;
  rest_ = {};
}

void Fields::consume(std::size_t size) {
  rest_.remove_prefix(size);
  if (rest_.empty()) return;
  if (rest_.front() != ' ') return fail();
  rest_.remove_prefix(1);
}

std::string_view Fields::word() {
  std::size_t size = 0;
  while (size < rest_.size() && rest_[size] != ' ') ++size;
  const std::string_view found = rest_.substr(0, size);
  if (found.empty()) fail();
  consume(size);
  return found;
}

std::uint32_t Fields::number() {
  std::uint32_t value = 0;
  const auto read = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
  if (read.ec != std::errc()) {
    fail();
    return 0;
  }
  consume(static_cast<std::size_t>(read.ptr - rest_.data()));
  return value;
}

std::optional<int> Fields::optional_integer() {
  if (flag(kNone)) return std::nullopt;
  const std::string_view digits = word();
  int number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (error != std::errc() || end != digits.data() + digits.size()) fail();
  return number;
}

std::string_view Fields::text(std::string& scratch) {
  json::StringToken token;
  const char* after = rest_.starts_with('"') ? json::lex_string(rest_.data() + 1, rest_.data() + rest_.size(),
                                                                json::Dialect::strict, token)
                                             : nullptr;
  if (after == nullptr) {
    fail();
    return {};
  }
  consume(static_cast<std::size_t>(after - rest_.data()));
  return json::decode(token, scratch);
}

std::string Fields::text() {
  std::string scratch;
  return std::string(text(scratch));
}

std::optional<std::string> Fields::optional_text() {
  if (flag(kNone)) return std::nullopt;
  return text();
}

}  // namespace playproof::stream
