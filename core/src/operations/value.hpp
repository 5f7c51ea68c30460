#pragma once

#include <playproof/diagnostic.hpp>

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "json/tree.hpp"
#include "json/writer.hpp"

namespace playproof::operations {

/// Unique names in byte order. They point into the input.
using Names = std::set<std::string_view>;

/// A forgiving view of a JSON value: a member that is absent, or of another type than asked for, reads as nothing.
class Value {
 public:
  Value() = default;
  explicit Value(const Json& json, std::string_view key = {}) : json_(&json), key_(key) {}

  Value operator[](std::string_view key) const;
  /// Its name in the object that holds it.
  std::string_view key() const { return key_; }

  bool present() const { return json_ != nullptr && !json_->is_null(); }
  bool is_object() const { return json_ != nullptr && json_->is_object(); }
  bool is_array() const { return json_ != nullptr && json_->is_array(); }
  bool is_true() const { return flag().value_or(false); }
  bool is_false() const { return !flag().value_or(true); }

  std::optional<bool> flag() const;
  std::string_view text() const;
  /// A whole number, or digits in a string, which is how Ansible 2.14 renders one.
  std::optional<std::int64_t> integer() const;
  /// Items or members, in order.
  std::vector<Value> children() const;
  /// The strings of a list, or the one string that stands in its place. Empty ones are left out.
  Names names() const;

 private:
  const Json* json_ = nullptr;
  std::string_view key_;
};

/// A normalizer's input. The first refusal is final: the normalizer runs to its end, and its output is dropped.
class Input : public Value {
 public:
  using Value::Value;

  void refuse(Diagnostic problem);
  const std::optional<Diagnostic>& refusal() const { return refusal_; }
  /// Refuses with `invalid_input` unless `holds`, which it gives. `what` says what the member `key` must be.
  bool expect(bool holds, std::string_view key, std::string_view what);

  bool required_flag(std::string_view key);
  std::int64_t required_integer(std::string_view key, std::int64_t least, std::int64_t most);
  std::string_view required_text(std::string_view key);
  /// A list of names, which may be absent.
  Names option_names(std::string_view key);

 private:
  std::optional<Diagnostic> refusal_;
};

/// Whether a registered result is that of a task that failed or lost its host.
bool has_failed(Value result);
/// Whether it is that of a task that ran and succeeded.
bool has_completed(Value result);

/// Decimal digits with an optional minus sign, within limits::kNumberMagnitude.
std::optional<std::int64_t> parse_integer(std::string_view digits);
bool contains(std::string_view text, std::string_view part);
/// The non-empty runs between any of the `separators`.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
/// What follows the last slash or backslash.
std::string_view base_name(std::string_view path);

/// Writes `mode` from the input's `check_mode`, and tells whether that is true.
bool write_mode(Input& input, json::Writer& out);
void write_names(json::Writer& out, std::string_view key, const Names& names);
/// Writes null for empty text.
void write_text(json::Writer& out, std::string_view key, std::string_view text);

}  // namespace playproof::operations
