#pragma once

#include <playproof/limits.hpp>
#include <playproof/names.hpp>

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "json/reader.hpp"

namespace playproof::verifier {

/// Reads a result's JSON value by value, knows where it is, and notes what has the wrong shape.
/// A typed read always consumes the value, and gives nothing when it noted a problem.
class Cursor {
 public:
  explicit Cursor(std::string_view text) : reader(text) {}

  std::optional<std::string_view> text();  ///< It lasts until the next read.
  std::optional<bool> flag();
  std::optional<std::int64_t> integer(std::int64_t minimum, std::int64_t maximum);
  std::optional<std::uint32_t> count();
  void label(std::string_view expected);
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
  std::optional<std::size_t> index_in(std::span<const std::string_view> names);

  std::array<std::string_view, 8> steps_;  ///< A result's own structure is no deeper.
  std::size_t depth_ = 0;
  std::string scratch_;
};

/// Walks an object with fixed keys, in any order, and notes those that are unknown, repeated or absent.
class Record {
 public:
  /// The first `required` keys must be there.
  Record(Cursor& cursor, std::span<const std::string_view> keys, std::size_t required = SIZE_MAX);

  /// Moves to the next known member, whose value the caller must consume. False at the end.
  bool next();
  /// Its index in `keys`.
  std::size_t key() const { return key_; }
  /// At the end: whether it had any of the keys from `first` on. Those come together, so it notes each that is absent.
  bool has_keys_from(std::size_t first);

 private:
  bool find_key();
  void check_absent_keys(std::size_t first, std::size_t end);

  Cursor& cursor_;
  std::span<const std::string_view> keys_;
  std::size_t required_;
  std::size_t key_ = SIZE_MAX;
  std::uint32_t seen_ = 0;
  bool is_object_;
  bool inside_member_ = false;
  std::string scratch_;
};

}  // namespace playproof::verifier
