#include "json/view.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "base/text.hpp"
#include "json/skip.hpp"

namespace playproof::json {
namespace {

/// Up to this many members, trying each is faster than sorting them.
constexpr std::size_t kFewMembers = 32;
constexpr std::size_t kUsualMembers = 16;

/// Takes the next key or value off the content of a container, with the comma or colon before it. It relies on the
/// text having been checked, and so only looks for where the value ends.
View take_value(std::string_view& rest) {
  const char* end = rest.data() + rest.size();
  const char* start = skip_space(rest.data(), end);
  if (start != end && (*start == ',' || *start == ':')) start = skip_space(start + 1, end);
  const View value = View::at_start_of({start, static_cast<std::size_t>(end - start)});
  const char* next = start + value.text().size();
  rest = {next, static_cast<std::size_t>(end - next)};
  return value;
}

}  // namespace

View View::read(std::string_view text, Dialect dialect) {
  Reader reader(text, dialect);
  const View value(reader.skip());
  return reader.finish() ? value : View();
}

View View::at_start_of(std::string_view checked) {
  const char* next = past_value(checked.data(), checked.data() + checked.size());
  return View(next == nullptr ? checked : std::string_view(checked.data(), next - checked.data()));
}

bool View::has_children() const {
  if (!is_object() && !is_array()) return false;
  const char* end = text_.data() + text_.size();
  const char* first = skip_space(text_.data() + 1, end);
  return first != end && *first != '}' && *first != ']';
}

std::string View::string() const {
  std::string scratch;
  return std::string(string(scratch));
}

std::string_view View::string(std::string& scratch) const {
  StringToken token;
  if (is_string()) lex_string(text_.data() + 1, text_.data() + text_.size(), Dialect::python, token);
  return decode(token, scratch);
}

std::optional<double> View::number() const {
  if (kind() != Kind::number) return std::nullopt;
  NumberToken token;
  if (lex_number(text_.data(), text_.data() + text_.size(), token) != nullptr) return token.value;
  return Reader(text_, Dialect::python).number();
}

std::optional<std::uint32_t> View::count() const { return text::parse_count(text_); }

std::string View::minified() const {
  std::string out;
  const char* end = text_.data() + text_.size();
  for (const char* at = text_.data(); (at = skip_space(at, end)) != end;) {
    const char* start = at++;
    if (*start == '"') at = past_string(at, end);
    out.append(start, at);
  }
  return out;
}

View View::operator[](std::string_view key) const { return at_start_of(from_member(text_, key)); }

Children<MemberCursor> View::members() const { return Children<MemberCursor>(is_object() ? text_.substr(1) : ""); }
Children<ItemCursor> View::items() const { return Children<ItemCursor>(is_array() ? text_.substr(1) : ""); }

void ItemCursor::operator++() { item_ = take_value(rest_); }

void MemberCursor::operator++() {
  member_.key = take_value(rest_).string(decoded_key_);
  member_.value = take_value(rest_);
}

Object::Object(View value) {
  for (const Member& member : value.members()) add(member.key, member.value, value.text());
}

std::optional<Object> Object::read(std::string_view text, Dialect dialect) {
  Object object;
  Reader reader(text, dialect);
  reader.members([&](std::string_view key) { object.add(key, View(reader.skip()), text); });
  if (!reader.finish()) return std::nullopt;
  return object;
}

void Object::add(std::string_view key, View value, std::string_view source) {
  const std::less<> before;
  const bool was_decoded = before(key.data(), source.data()) || !before(key.data(), source.data() + source.size());
  if (members_.empty()) members_.reserve(kUsualMembers);
  members_.push_back({was_decoded ? std::string_view(decoded_keys_.emplace_front(key)) : key, value});
}

View Object::operator[](std::string_view key) const {
  if (members_.size() <= kFewMembers) {
    for (const Member& member : members_) {
      if (simd::equal_text(member.key, key)) return member.value;
    }
    return {};
  }
  if (by_key_.empty()) {
    by_key_.resize(members_.size());
    std::iota(by_key_.begin(), by_key_.end(), 0);
    std::sort(by_key_.begin(), by_key_.end(), [this](std::uint32_t left, std::uint32_t right) {
      const int order = members_[left].key.compare(members_[right].key);
      return order != 0 ? order < 0 : left < right;
    });
  }
  const auto found = std::partition_point(by_key_.begin(), by_key_.end(),
                                          [&](std::uint32_t index) { return members_[index].key < key; });
  return found != by_key_.end() && members_[*found].key == key ? members_[*found].value : View();
}

}  // namespace playproof::json
