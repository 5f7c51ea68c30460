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
  if (!expect_array("an array of strings")) return all;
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

[[gnu::noinline]] bool Cursor::take_any_count(std::uint32_t& number) {
  const auto read = integer(0, UINT32_MAX);
  number = static_cast<std::uint32_t>(read.value_or(0));
  return read.has_value();
}

void Cursor::label(std::string_view expected) {
  const auto found = text();
  if (found && *found != expected) note(codes::wrong_label, text::concat({"Expected `", expected, "`."}));
}

[[gnu::cold, gnu::noinline]] void Cursor::note_choices(std::span<const std::string_view> names) {
  note_shape(text::concat({"Expected one of ", text::join({names.begin(), names.end()}, ", "), "."}));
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

/// Reads the next key whatever it is, and teaches the layout the way to it.
[[gnu::noinline]] bool Record::search() {
  json::Reader& reader = cursor_.reader;
  const bool is_inside = seen_ != 0;
  Layout::Step* step = layout_ != nullptr ? &layout_->steps[key_ + 1] : nullptr;
  const char* start = reader.position();
  if (is_inside) {
    cursor_.leave();
  } else if (!cursor_.expect(json::Kind::object, "an object")) {
    return false;
  }
  for (bool more = is_inside ? reader.more_members() : reader.begin_members(); more; more = reader.more_members()) {
    if (find_key()) {
      cursor_.enter(keys_[key_]);
      reader.peek();
      const auto size = static_cast<std::size_t>(reader.position() - start);
      if (step != nullptr && !reader.failed()) *step = {schema::Literal({start, size}), key_};
      return true;
    }
    reader.skip();
    step = nullptr;  // Passing over a fault must never become a habit.
  }
  check_absent_keys(0, required_);
  return false;
}

bool Record::find_key() {
  const std::string_view name = cursor_.key();
  const auto is_it = [name](std::string_view key) { return json::simd::equal_text(key, name); };
  const bool in_order = key_ + 1 < keys_.size() && is_it(keys_[key_ + 1]);
  const std::size_t found = in_order ? key_ + 1 : std::find_if(keys_.begin(), keys_.end(), is_it) - keys_.begin();
  if (found == keys_.size()) {
    cursor_.note_shape("This object has a key that the format does not define.");
    return false;
  }
  key_ = found;
  const std::uint32_t bit = 1U << key_;
  const bool repeated = (seen_ & bit) != 0;
  if (repeated) cursor_.note(codes::duplicate_key, text::concat({"This object has `", keys_[key_], "` twice."}));
  seen_ |= bit;
  return !repeated;
}

void Record::check_absent_keys(std::size_t first, std::size_t end) {
  for (std::size_t index = first; index < end; ++index) {
    if ((seen_ >> index & 1) == 0) cursor_.note_shape(text::concat({"`", keys_[index], "` is missing."}));
  }
}

}  // namespace playproof::verifier
