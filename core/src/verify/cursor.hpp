#pragma once

#include <playproof/limits.hpp>
#include <playproof/names.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "json/reader.hpp"
#include "schema/literal.hpp"

namespace playproof::verifier {

/// Reads a result's JSON value by value, knows where it is, and notes what has the wrong shape.
/// A typed read always consumes the value, and gives nothing when it noted a problem.
class Cursor {
 public:
  explicit Cursor(std::string_view text) : reader(text) {}

  /// It lasts until the next read.
  std::optional<std::string_view> text() {
    if (!reader.is_at('"') && !expect(json::Kind::string, "a string")) return std::nullopt;
    return reader.string(scratch_);
  }
  std::optional<bool> flag();
  std::optional<std::int64_t> integer(std::int64_t minimum, std::int64_t maximum);
  std::optional<std::uint32_t> count() {
    std::uint32_t number = 0;
    return take_small_count(number) || take_any_count(number) ? std::optional(number) : std::nullopt;
  }
  /// A member's key, with its colon. It lasts until the next read.
  std::string_view key() { return reader.key(scratch_); }
  void label(std::string_view expected);
  bool expect_array(std::string_view description) {
    return reader.is_at('[') || expect(json::Kind::array, description);
  }
  /// Consumes the next value unless it is of this kind.
  bool expect(json::Kind kind, std::string_view description);

  template <class Enum>
  std::optional<Enum> one_of() {
    const auto index = index_in(kNames<Enum>);
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
  }

  template <class Enum>
  std::optional<Enum> one_of_or_null() {
    return reader.take_null() ? std::nullopt : one_of<Enum>();
  }
  std::optional<int> code_or_null();  ///< An exit code, a return code or an HTTP status.
  /// An array of strings, which are left out of the answer unless they are to be kept.
  std::vector<std::string> texts(bool keep);
  std::optional<std::string> text_or_null();
  std::optional<bool> flag_or_null() { return reader.take_null() ? std::nullopt : flag(); }
  std::optional<std::uint32_t> count_or_null() { return reader.take_null() ? std::nullopt : count(); }

  /// The step must last until it is left.
  void enter(std::string_view step) { steps_[depth_++] = step; }
  void leave() { --depth_; }
  void move_to(std::string_view step) { steps_[depth_ - 1] = step; }

  /// Notes a problem at `below`, a JSON Pointer from the current value.
  void note(std::string_view code, std::string_view help, std::string_view below = {});
  /// The same for a diagnostic whose path starts at the current value.
  void note(Diagnostic diagnostic);
  void note_shape(std::string_view help);
  bool is_full() const { return problems.size() >= limits::kDiagnosticsPerValue; }

  json::Reader reader;
  std::optional<std::string_view> host;  ///< Whose part of the result is being read.
  Diagnostics problems;
  std::size_t faults = 0;             ///< How many problems were noted, those past the cap on `problems` included.
  bool has_wrong_shape = false;       ///< Some claim is then unknown, so claims are not compared with each other.
  std::optional<Diagnostic> refusal;  ///< Why the result cannot be judged at all.

 private:
  /// Nearly every count has one digit or two, and a comma or a brace after them.
  bool take_small_count(std::uint32_t& number) {
    const char* at = reader.position();
    if (reader.end() - at < 3) return false;
    const auto first = static_cast<std::uint32_t>(at[0] - '0');
    const auto second = static_cast<std::uint32_t>(at[1] - '0');
    const std::uint32_t has_two = static_cast<std::uint32_t>(second < 10) & static_cast<std::uint32_t>(first != 0);
    const char* next = at + 1 + has_two;
    if (first >= 10 || (*next != ',' && *next != '}')) return false;
    number = first + has_two * (first * 9 + second);
    reader.resume_at(next);
    return true;
  }
  bool take_any_count(std::uint32_t& number);
  void note_choices(std::span<const std::string_view> names);
  std::optional<std::size_t> index_in(std::span<const std::string_view> names) {
    const auto found = text();
    if (!found) return std::nullopt;
    for (std::size_t index = names.size(); index-- > 0;) {
      if (json::simd::equal_text(names[index], *found)) return index;
    }
    note_choices(names);
    return std::nullopt;
  }

  std::array<std::string_view, 8> steps_;  ///< A result's own structure is no deeper.
  std::size_t depth_ = 0;
  std::string scratch_;
};

/// The table that leads a Record through an object which comes once for each host. For each member it holds the text
/// that last led from it to the next one's value, such as `,"changed":`. So it suits any order of keys and any spacing.
struct Layout {
  static constexpr std::size_t kMostKeys = 8;

  struct Step {
    schema::Literal text;
    std::size_t key = 0;
  };
  std::array<Step, 1 + kMostKeys> steps;  ///< From the start, and then from each key.
};

/// Walks an object with fixed keys, in any order, and notes those that are unknown, repeated or absent.
class Record {
 public:
  /// The first `required` keys must be there. A layout serves one list of keys.
  Record(Cursor& cursor, std::span<const std::string_view> keys, std::size_t required = SIZE_MAX,
         Layout* layout = nullptr)
      : cursor_(cursor), keys_(keys), required_(std::min(required, keys.size())), layout_(layout) {}

  /// Moves to the next known member, whose value the caller must consume. False at the end.
  [[gnu::always_inline]] bool next() {
    json::Reader& reader = cursor_.reader;
    if (layout_ == nullptr) return search();
    const Layout::Step& step = layout_->steps[key_ + 1];
    if ((seen_ >> step.key & 1) == 0 && step.text.starts(reader.position(), reader.end())) [[likely]] {
      reader.resume_at(reader.position() + step.text.size());
      seen_ == 0 ? cursor_.enter(keys_[step.key]) : cursor_.move_to(keys_[step.key]);
      key_ = step.key;
      seen_ |= 1U << key_;
      return true;
    }
    if (seen_ == 0 || std::countr_one(seen_) < static_cast<int>(required_) || !reader.take('}')) return search();
    cursor_.leave();
    return false;
  }
  /// Its index in `keys`.
  std::size_t key() const { return key_; }
  /// At the end: whether it had any of the keys from `first` on. Those come together, so it notes each that is absent.
  bool has_keys_from(std::size_t first) {
    if (seen_ >> first == 0) return false;
    if (seen_ + 1 != 1U << keys_.size()) check_absent_keys(first, keys_.size());
    return true;
  }

 private:
  bool search();
  bool find_key();
  void check_absent_keys(std::size_t first, std::size_t end);

  Cursor& cursor_;
  std::span<const std::string_view> keys_;
  std::size_t required_;
  Layout* layout_;
  std::size_t key_ = SIZE_MAX;  ///< Before the first member, the index after it is 0.
  std::uint32_t seen_ = 0;
};

}  // namespace playproof::verifier
