#pragma once

#include <playproof/diagnostic.hpp>
#include <playproof/names.hpp>

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "json/output.hpp"

namespace playproof::json {

/// Writes compact JSON exactly as JSON.stringify does, and places the commas itself.
/// Bytes that are not UTF-8 become U+FFFD, so the output is always well formed.
class Writer {
 public:
  Writer& begin_object();
  Writer& end_object();
  Writer& begin_array();
  Writer& end_array();
  Writer& key(std::string_view name);

  Writer& null();
  Writer& value(std::string_view text);
  Writer& value(const char* text) { return value(std::string_view(text)); }
  Writer& value(const std::string& text) { return value(std::string_view(text)); }
  Writer& value(bool flag);
  Writer& value(double number);
  Writer& value(const Diagnostic& diagnostic);
  /// The members of a diagnostic that follow `code` and `host`, and the end of its object.
  Writer& finish_diagnostic(const Diagnostic& diagnostic);
  /// Text that is already compact JSON.
  Writer& raw(std::string_view json_text);

  template <std::integral Integer>
  Writer& value(Integer number) {
    return value(static_cast<double>(number));
  }
  template <class Enum>
  Writer& value(Enum member) requires std::is_enum_v<Enum> {
    return value(name_of(member));
  }
  template <class T>
  Writer& value(const std::optional<T>& maybe) {
    return maybe ? value(*maybe) : null();
  }
  template <class T>
  Writer& value(const std::vector<T>& list) {
    begin_array();
    for (const T& item : list) value(item);
    return end_array();
  }
  template <class T>
  Writer& member(std::string_view name, const T& content) {
    return key(name).value(content);
  }

  void reserve(std::size_t bytes) { out_.reserve(bytes); }
  std::string take() { return out_.take(); }

 private:
  void separate();

  Output out_;
  bool after_value_ = false;
};

/// A number as JavaScript prints it.
std::string format_number(double number);

/// `text` as a JSON string.
std::string quote(std::string_view text);

/// Well-formed JSON text as JSON.stringify would write it, members in their order. It builds no tree.
std::string compact(std::string_view json_text);

/// `pointer` with one more step, escaped as RFC 6901 asks.
std::string pointer_to(std::string_view pointer, std::string_view key);
std::string pointer_to(std::string_view pointer, std::size_t index);

}  // namespace playproof::json
