#include "operations/value.hpp"

#include <playproof/limits.hpp>

#include <algorithm>
#include <charconv>

#include "base/codes/operations.hpp"
#include "base/text.hpp"

namespace playproof::operations {

Value Value::operator[](std::string_view key) const {
  const Json* member = json_ != nullptr ? json::find(*json_, key) : nullptr;
  return member != nullptr ? Value(*member, key) : Value();
}

std::optional<bool> Value::flag() const {
  if (json_ == nullptr || !json_->is_boolean()) return std::nullopt;
  return json_->get<bool>();
}

std::string_view Value::text() const {
  if (json_ == nullptr || !json_->is_string()) return {};
  return json_->get_ref<const std::string&>();
}

std::optional<std::int64_t> Value::integer() const {
  if (json_ != nullptr && json_->is_number_integer()) return static_cast<std::int64_t>(json_->get<double>());
  return parse_integer(text());
}

std::vector<Value> Value::children() const {
  std::vector<Value> all;
  if (is_object()) {
    for (const auto& [name, member] : json_->get_ref<const Json::object_t&>()) all.emplace_back(member, name);
  } else if (is_array()) {
    for (const Json& item : json_->get_ref<const Json::array_t&>()) all.emplace_back(item, std::string_view());
  }
  return all;
}

Names Value::names() const {
  Names all;
  all.insert(text());
  for (const Value item : children()) all.insert(item.text());
  all.erase("");
  return all;
}

void Input::refuse(Diagnostic problem) {
  if (!refusal_) refusal_ = std::move(problem);
}

bool Input::expect(bool holds, std::string_view key, std::string_view what) {
  if (holds) return true;
  refuse({.code = codes::invalid_input,
          .help = text::concat({"`", key, "` must be ", what, "."}),
          .path = json::pointer_to("", key)});
  return false;
}

bool Input::required_flag(std::string_view key) {
  expect((*this)[key].flag().has_value(), key, "true or false");
  return (*this)[key].is_true();
}

std::int64_t Input::required_integer(std::string_view key, std::int64_t least, std::int64_t most) {
  const std::int64_t number = (*this)[key].integer().value_or(least - 1);
  expect(number >= least && number <= most, key,
         text::concat({"a whole number from ", std::to_string(least), " to ", std::to_string(most)}));
  return std::clamp(number, least, most);
}

std::string_view Input::required_text(std::string_view key) {
  expect(!(*this)[key].text().empty(), key, "text");
  return (*this)[key].text();
}

Names Input::option_names(std::string_view key) {
  const Value list = (*this)[key];
  bool all_text = !list.present() || list.is_array() || !list.text().empty();
  for (const Value item : list.children()) all_text = all_text && !item.text().empty();
  expect(all_text, key, "a list of names");
  return list.names();
}

bool has_failed(Value result) { return result["failed"].is_true() || result["unreachable"].is_true(); }

bool has_completed(Value result) { return result.is_object() && !has_failed(result) && !result["skipped"].is_true(); }

std::optional<std::int64_t> parse_integer(std::string_view digits) {
  std::int64_t number = 0;
  const char* end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, number);
  const bool exact = number <= limits::kNumberMagnitude && number >= -limits::kNumberMagnitude;
  if (error != std::errc() || stop != end || !exact) return std::nullopt;
  return number;
}

bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
    if (end > start) parts.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return parts;
}

std::string_view base_name(std::string_view path) { return path.substr(path.find_last_of("/\\") + 1); }

bool write_mode(Input& input, json::Writer& out) {
  const bool check_mode = input.required_flag("check_mode");
  out.member("mode", check_mode ? "check" : "apply");
  return check_mode;
}

void write_names(json::Writer& out, std::string_view key, const Names& names) {
  out.key(key).begin_array();
  for (const std::string_view name : names) out.value(name);
  out.end_array();
}

void write_text(json::Writer& out, std::string_view key, std::string_view text) {
  out.key(key);
  text.empty() ? out.null() : out.value(text);
}

}  // namespace playproof::operations
