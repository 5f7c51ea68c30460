#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace playproof::stream {

/// Reads the fields of a frame, which single spaces part: words, whole numbers and JSON strings.
/// After a field of the wrong form every call gives an empty value, so callers ask `done()` once, at the end.
class Fields {
 public:
  explicit Fields(std::string_view text = {}) : rest_(text) {}

  std::string_view word();
  std::uint32_t number();
  /// A whole number with or without a sign, or `-` for none.
  std::optional<int> optional_integer();
  /// The decoded string. It points into the frame or, when it had escapes, into `scratch`.
  std::string_view text(std::string& scratch);
  std::string text();
  /// A string, or `-` for none.
  std::optional<std::string> optional_text();
  /// Consumes the next field only if it is this word. Flags come in a fixed order.
  bool flag(std::string_view name) {
    if (!rest_.starts_with(name) || (rest_.size() > name.size() && rest_[name.size()] != ' ')) return false;
    consume(name.size());
    return true;
  }

  /// Everything that is not read yet.
  std::string_view rest() const { return rest_; }
  /// Whether every field was read, and had the form that was asked for.
  bool done() const { return rest_.empty() && !failed_; }

 private:
  void consume(std::size_t size);
  void fail();

  std::string_view rest_;
  bool failed_ = false;
};

/// Stands where a string is absent, and for the global slot in place of a host.
inline constexpr std::string_view kNone = "-";

}  // namespace playproof::stream
