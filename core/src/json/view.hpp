#pragma once

#include <cstdint>
#include <forward_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "json/reader.hpp"

namespace playproof::json {

class MemberCursor;
class ItemCursor;
template <class Cursor>
class Children;

/// One value in JSON text that was checked before, or nothing. It builds no tree, and the text must outlive it.
/// What is absent, or of another kind than asked for, reads as nothing: `event["res"]["rc"].count()` cannot fail.
class View {
 public:
  View() = default;
  /// `checked` is exactly one well-formed value, such as a report's data. Other text gives wrong answers, safely.
  explicit View(std::string_view checked) : text_(checked) {}
  /// The value with which checked text starts.
  static View at_start_of(std::string_view checked);
  /// Checks a whole document first, and gives nothing when it is malformed.
  static View read(std::string_view text, Dialect dialect);

  /// The value as it is written; empty for nothing.
  std::string_view text() const { return text_; }
  Kind kind() const { return exists() ? kind_starting_with(text_.front(), Dialect::python) : Kind::none; }
  bool exists() const { return !text_.empty(); }
  bool is_null() const { return text_ == "null"; }
  bool is_true() const { return text_ == "true"; }
  bool is_false() const { return text_ == "false"; }
  bool is_string() const { return exists() && text_.front() == '"'; }
  bool is_array() const { return exists() && text_.front() == '['; }
  bool is_object() const { return exists() && text_.front() == '{'; }
  /// Whether it is an object or a list with something in it.
  bool has_children() const;

  /// The decoded string; empty for any other value.
  std::string string() const;
  /// The same without a copy: it points into the text or, when it had escapes, into `scratch`.
  std::string_view string(std::string& scratch) const;
  /// A string's content, and any other value's JSON.
  std::string plain() const { return is_string() ? string() : std::string(text_); }
  std::optional<double> number() const;
  /// A number written as digits alone, up to 2^32 - 1.
  std::optional<std::uint32_t> count() const;
  /// The text without white space between its tokens, which all stay as written.
  std::string minified() const;

  /// The first member of that name. It walks the members before it, so make an Object to look up many.
  View operator[](std::string_view key) const;
  /// `for (const auto& [key, value] : view.members())`. A key lasts until the next step.
  Children<MemberCursor> members() const;
  /// `for (const View item : view.items())`
  Children<ItemCursor> items() const;

 private:
  std::string_view text_;
};

struct Member {
  std::string_view key;  ///< Decoded.
  View value;
};

struct NoMoreChildren {};

class ItemCursor {
 public:
  explicit ItemCursor(std::string_view content) : rest_(content) { ++*this; }
  View operator*() const { return item_; }
  void operator++();
  bool operator!=(NoMoreChildren) const { return item_.exists(); }

 private:
  std::string_view rest_;
  View item_;
};

class MemberCursor {
 public:
  explicit MemberCursor(std::string_view content) : rest_(content) { ++*this; }
  MemberCursor(const MemberCursor&) = delete;
  const Member& operator*() const { return member_; }
  void operator++();
  bool operator!=(NoMoreChildren) const { return member_.value.exists(); }

 private:
  std::string_view rest_;
  std::string decoded_key_;
  Member member_;
};

template <class Cursor>
class Children {
 public:
  explicit Children(std::string_view content) : content_(content) {}
  Cursor begin() const { return Cursor(content_); }
  NoMoreChildren end() const { return {}; }

 private:
  std::string_view content_;
};

/// The members of one object, found once, for looking up many. Any other value has none. Use it on one thread.
class Object {
 public:
  Object() = default;
  explicit Object(View value);
  Object(Object&&) = default;
  Object& operator=(Object&&) = default;
  /// Checks a whole document and finds its members, in one pass. Nothing, unless it is a well-formed object.
  static std::optional<Object> read(std::string_view text, Dialect dialect);

  /// The first member of that name, in logarithmic time.
  View operator[](std::string_view key) const;
  bool has(std::string_view key) const { return (*this)[key].exists(); }
  const std::vector<Member>& members() const { return members_; }

 private:
  void add(std::string_view key, View value, std::string_view source);

  std::vector<Member> members_;
  std::forward_list<std::string> decoded_keys_;
  mutable std::vector<std::uint32_t> by_key_;  ///< Indexes in the order of their keys. Made when first needed.
};

}  // namespace playproof::json
