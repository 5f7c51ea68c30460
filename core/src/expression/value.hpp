#pragma once

#include <playproof/unknown.hpp>

#include <cmath>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "json/view.hpp"

namespace playproof::expression {

/// `none` is a null that is known to mean nothing, such as the cause of a host that did not fail. A report's null is
/// `unknown`.
enum class Kind : std::uint8_t { unknown, none, boolean, number, string, list, object };

/// What an expression gives. One that was read from a report points into its text.
class Value {
 public:
  Value() = default;
  static Value unknown(Unknown reason) {
    Value value;
    value.reason_ = reason;
    return value;
  }
  static Value none() { return Value(Kind::none); }
  static Value boolean(bool flag) { return Value(Kind::boolean, flag ? 1 : 0); }
  /// Unknown unless it is finite.
  static Value number(double number) {
    return std::isfinite(number) ? Value(Kind::number, number) : unknown(Unknown::not_computable);
  }
  /// The text must outlive the value.
  static Value borrowed(std::string_view text) { return Value(Kind::string, 0, text); }
  static Value string(std::string text);
  static Value list(std::vector<Value> items);
  /// The view may run on past its value.
  static Value of(json::View view);

  Kind kind() const { return kind_; }
  bool is(Kind kind) const { return kind_ == kind; }
  bool is_known() const { return kind_ != Kind::unknown; }
  Unknown reason() const { return reason_; }
  /// As in Python, a boolean counts as 0 or 1.
  bool is_numeric() const { return is(Kind::number) || is(Kind::boolean); }

  double as_number() const { return number_; }
  std::string_view as_string() const { return text_; }
  std::vector<Value> items() const;
  std::size_t count_items() const;
  /// An object's text.
  json::View as_view() const { return json::View::at_start_of(text_); }

  /// Python's truth. Nothing when the value is unknown.
  std::optional<bool> truth() const;
  /// A field of an unknown value is unknown for the same reason.
  Value field(std::string_view name) const;
  /// Compact JSON, in which whatever is unknown is null.
  std::string to_json() const;

 private:
  explicit Value(Kind kind, double number = 0, std::string_view text = {})
      : kind_(kind), number_(number), text_(text) {}
  /// Null for a list in a report.
  const std::vector<Value>* own_items() const { return static_cast<const std::vector<Value>*>(owned_.get()); }

  Kind kind_ = Kind::unknown;
  Unknown reason_ = Unknown::absent_field;
  double number_ = 0;
  /// A string's content. Or a report's text from a list or object onwards: where that ends is seldom needed.
  std::string_view text_;
  std::shared_ptr<const void> owned_;  ///< Of a string or list that was computed: its text, or its items.
};

/// A boolean, or unknown when that depends on something unknown.
Value equal(const Value& left, const Value& right);

/// A number that is negative, zero or positive as Python orders the two. Unknown where Python would fail.
Value order(const Value& left, const Value& right);

}  // namespace playproof::expression
