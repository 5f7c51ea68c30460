#include "verify/cursor.hpp"

#include <algorithm>
#include <cmath>

#include "base/codes/documents.hpp"
#include "base/codes/results.hpp"
#include "base/codes/values.hpp"
#include "base/text.hpp"
#include "json/writer.hpp"

namespace playproof::verifier {

bool Cursor::expect(json::Kind kind, std::string_view description) {
  if (reader.peek() == kind) return true;
  reader.skip();
  note_shape(text::concat({"Expected ", description, "."}));
  return false;
}

std::optional<std::string_view> Cursor::text() {
  return expect(json::Kind::string, "a string") ? std::optional(reader.string(scratch_)) : std::nullopt;
}

std::optional<std::string> Cursor::text_or_null() {
  const auto content = reader.take_null() ? std::nullopt : text();
  return content ? std::optional<std::string>(*content) : std::nullopt;
}

std::optional<int> Cursor::code_or_null() {
  const auto number = reader.take_null() ? std::nullopt : integer(INT32_MIN, INT32_MAX);
  return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

std::vector<std::string> Cursor::texts(bool keep) {
  std::vector<std::string> all;
  if (!expect(json::Kind::array, "an array of strings")) return all;
  reader.items([&] {
    const auto item = text();
    if (item && keep) all.emplace_back(*item);
  });
  return all;
}

std::optional<bool> Cursor::flag() {
  return expect(json::Kind::boolean, "true or false") ? std::optional(reader.boolean()) : std::nullopt;
}

std::optional<std::int64_t> Cursor::integer(std::int64_t minimum, std::int64_t maximum) {
  if (!expect(json::Kind::number, "a number")) return std::nullopt;
  const double number = reader.number();
  if (number >= static_cast<double>(minimum) && number <= static_cast<double>(maximum) &&
      number == std::trunc(number)) {
    return static_cast<std::int64_t>(number);
  }
  note_shape(
      text::concat({"Expected a whole number from ", std::to_string(minimum), " to ", std::to_string(maximum), "."}));
  return std::nullopt;
}

std::optional<std::uint32_t> Cursor::count() {
  const auto number = integer(0, UINT32_MAX);
  return number ? std::optional(static_cast<std::uint32_t>(*number)) : std::nullopt;
}

void Cursor::label(std::string_view expected) {
  const auto found = text();
  if (found && *found != expected) note(codes::wrong_label, text::concat({"Expected `", expected, "`."}));
}

std::optional<std::size_t> Cursor::index_in(std::span<const std::string_view> names) {
  const auto found = text();
  if (!found) return std::nullopt;
  const auto match = std::find(names.begin(), names.end(), *found);
  if (match != names.end()) return match - names.begin();
  note_shape(text::concat({"Expected one of ", text::join({names.begin(), names.end()}, ", "), "."}));
  return std::nullopt;
}

void Cursor::note_shape(std::string_view help) {
  has_wrong_shape = true;
  note(codes::wrong_shape, help);
}

void Cursor::note(std::string_view code, std::string_view help, std::string_view below) {
  note({.code = std::string(code), .help = std::string(help), .path = std::string(below)});
}

void Cursor::note(Diagnostic diagnostic) {
  ++faults;
  if (is_full()) return;
  std::string path;
  for (const std::string_view step : std::span(steps_.data(), depth_)) path = json::pointer_to(path, step);
  diagnostic.path = path + diagnostic.path.value_or("");
  if (host) diagnostic.host = *host;
  problems.push_back(std::move(diagnostic));
}

Record::Record(Cursor& cursor, std::span<const std::string_view> keys, std::size_t required)
    : cursor_(cursor),
      keys_(keys),
      required_(std::min(required, keys.size())),
      is_object_(cursor.expect(json::Kind::object, "an object")) {}

bool Record::next() {
  if (!is_object_) return false;
  json::Reader& reader = cursor_.reader;
  if (inside_member_) cursor_.leave();
  for (bool more = inside_member_ ? reader.more_members() : reader.begin_members(); more;
       more = reader.more_members()) {
    if (find_key()) {
      cursor_.enter(keys_[key_]);
      inside_member_ = true;
      return true;
    }
    reader.skip();
  }
  check_absent_keys(0, required_);
  return false;
}

bool Record::find_key() {
  const std::string_view name = cursor_.reader.key(scratch_);
  const bool in_order = key_ + 1 < keys_.size() && keys_[key_ + 1] == name;
  key_ = in_order ? key_ + 1 : std::find(keys_.begin(), keys_.end(), name) - keys_.begin();
  if (key_ == keys_.size()) {
    cursor_.note_shape("This object has a key that the format does not define.");
    return false;
  }
  const std::uint32_t bit = 1U << key_;
  const bool repeated = (seen_ & bit) != 0;
  if (repeated) cursor_.note(codes::duplicate_key, text::concat({"This object has `", keys_[key_], "` twice."}));
  seen_ |= bit;
  return !repeated;
}

bool Record::has_keys_from(std::size_t first) {
  if (seen_ >> first == 0) return false;
  check_absent_keys(first, keys_.size());
  return true;
}

void Record::check_absent_keys(std::size_t first, std::size_t end) {
  for (std::size_t index = first; index < end; ++index) {
    if ((seen_ >> index & 1) == 0) cursor_.note_shape(text::concat({"`", keys_[index], "` is missing."}));
  }
}

}  // namespace playproof::verifier
