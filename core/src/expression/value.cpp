#include "expression/value.hpp"

#include <algorithm>
#include <utility>

#include "json/skip.hpp"
#include "json/writer.hpp"

namespace playproof::expression {
namespace {

/// False as soon as one pair differs, and otherwise unknown if any pair is.
template <class Pairs>
Value all_equal(const Pairs& pairs) {
  Value answer = Value::boolean(true);
  for (const auto& [left, right] : pairs) {
    Value same = equal(left, right);
    if (same.truth() == false) return same;
    if (!same.is_known()) answer = std::move(same);
  }
  return answer;
}

Value equal_lists(const std::vector<Value>& left, const std::vector<Value>& right) {
  if (left.size() != right.size()) return Value::boolean(false);
  std::vector<std::pair<Value, Value>> pairs;
  pairs.reserve(left.size());
  for (std::size_t index = 0; index < left.size(); ++index) pairs.emplace_back(left[index], right[index]);
  return all_equal(pairs);
}

Value equal_objects(const json::Object& left, const json::Object& right) {
  if (left.members().size() != right.members().size()) return Value::boolean(false);
  std::vector<std::pair<Value, Value>> pairs;
  for (const json::Member& member : left.members()) {
    if (!right.has(member.key)) return Value::boolean(false);
    pairs.emplace_back(Value::of(member.value), Value::of(right[member.key]));
  }
  return all_equal(pairs);
}

template <class T>
Value order_of(const T& left, const T& right) {
  return Value::number(left < right ? -1 : right < left ? 1 : 0);
}

}  // namespace

Value Value::string(std::string text) {
  auto kept = std::make_shared<const std::string>(std::move(text));
  Value value = borrowed(*kept);
  value.owned_ = std::move(kept);
  return value;
}

Value Value::list(std::vector<Value> items) {
  Value value(Kind::list);
  value.owned_ = std::make_shared<const std::vector<Value>>(std::move(items));
  return value;
}

Value Value::of(json::View view) {
  if (!view.exists()) return unknown(Unknown::absent_field);
  const char* start = view.text().data();
  const char* end = start + view.text().size();
  switch (*start) {
    case '{': return Value(Kind::object, 0, view.text());
    case '[': return Value(Kind::list, 0, view.text());
    case 't':
    case 'f': return boolean(*start == 't');
    case 'n': return unknown(Unknown::null_field);
    case '"': {
      json::StringToken token;
      json::lex_string(start + 1, end, json::Dialect::python, token);
      return token.needs_decoding ? string(view.string()) : borrowed(token.raw);
    }
    default: {
      json::NumberToken token;
      return json::lex_number(start, end, token) != nullptr ? number(token.value) : unknown(Unknown::not_computable);
    }
  }
}

std::vector<Value> Value::items() const {
  if (owned_) return is(Kind::list) ? *own_items() : std::vector<Value>();
  std::vector<Value> items;
  for (const json::View item : json::View(text_).items()) items.push_back(of(item));
  return items;
}

std::size_t Value::count_items() const {
  if (owned_) return is(Kind::list) ? own_items()->size() : 0;
  std::size_t count = 0;
  for ([[maybe_unused]] const json::View item : json::View(text_).items()) ++count;
  return count;
}

std::optional<bool> Value::truth() const {
  switch (kind_) {
    case Kind::unknown: return std::nullopt;
    case Kind::string: return !text_.empty();
    case Kind::list:
    case Kind::object: return owned_ ? !own_items()->empty() : json::View(text_).has_children();
    default: return number_ != 0;
  }
}

Value Value::field(std::string_view name) const {
  if (!is_known()) return *this;
  if (!is(Kind::object)) return unknown(Unknown::absent_field);
  return of(json::View(json::from_member(text_, name)));
}

std::string Value::to_json() const {
  if (is(Kind::boolean)) return number_ != 0 ? "true" : "false";
  if (is(Kind::number)) return json::format_number(number_);
  if (is(Kind::string)) return json::quote(text_);
  if (!is(Kind::list) && !is(Kind::object)) return "null";
  if (!owned_) return std::string(as_view().text());
  json::Writer out;
  out.begin_array();
  for (const Value& item : *own_items()) out.raw(item.to_json());
  return out.end_array().take();
}

Value equal(const Value& left, const Value& right) {
  if (!left.is_known()) return left;
  if (!right.is_known()) return right;
  if (left.is_numeric() && right.is_numeric()) return Value::boolean(left.as_number() == right.as_number());
  if (left.kind() != right.kind()) return Value::boolean(false);
  if (left.is(Kind::list)) return equal_lists(left.items(), right.items());
  if (left.is(Kind::object)) return equal_objects(json::Object(left.as_view()), json::Object(right.as_view()));
  return Value::boolean(left.as_string() == right.as_string());
}

Value order(const Value& left, const Value& right) {
  if (!left.is_known()) return left;
  if (!right.is_known()) return right;
  if (left.is_numeric() && right.is_numeric()) return order_of(left.as_number(), right.as_number());
  // The order of UTF-8 bytes is that of code points.
  if (left.is(Kind::string) && right.is(Kind::string)) return order_of(left.as_string(), right.as_string());
  if (!left.is(Kind::list) || !right.is(Kind::list)) return Value::unknown(Unknown::not_computable);
  const std::vector<Value> first = left.items();
  const std::vector<Value> second = right.items();
  for (std::size_t index = 0; index < std::min(first.size(), second.size()); ++index) {
    if (equal(first[index], second[index]).truth() != true) return order(first[index], second[index]);
  }
  return order_of(first.size(), second.size());
}

}  // namespace playproof::expression
