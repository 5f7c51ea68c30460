#pragma once

#include <playproof/diagnostic.hpp>

#include <optional>
#include <string>
#include <string_view>

#include "json/lexer.hpp"

namespace playproof::json {

enum class Kind { none, null, boolean, number, string, array, object };

Kind kind_starting_with(char first, Dialect dialect);

/// Pulls values out of JSON text without building a tree. It does not look for duplicate keys.
/// The first syntax error is final: every later call does nothing, so callers ask `failed()` once, at the end.
/// Reading a value of another kind than `peek()` gives is a syntax error too.
class Reader {
 public:
  /// A leading byte-order mark is skipped. The text must outlive the reader.
  explicit Reader(std::string_view text, Dialect dialect = Dialect::strict)
      : text_(without_byte_order_mark(text)), at_(text_.data()), dialect_(dialect) {}

  /// The kind of the next value; `none` when no value can start here.
  Kind peek();

  /// Whether the very next byte is this one, with no white space before it.
  bool is_at(char expected) const { return at_ != end() && *at_ == expected; }

  /// The decoded string. It points into the text or, when it had escapes, into `scratch`.
  [[gnu::always_inline]] std::string_view string(std::string& scratch) {
    if (is_at('"')) {
      const char* content = at_ + 1;
      const char* stop = simd::find_string_stop(content, end());
      if (stop != end() && *stop == '"') [[likely]] {
        at_ = stop + 1;
        return {content, static_cast<std::size_t>(stop - content)};
      }
    }
    return decode(string_token(), scratch);
  }
  std::string string();
  double number();
  bool boolean();
  /// Consumes the next value only if it is null.
  bool take_null() {
    at_ = skip_space(at_, end());
    if (end() - at_ < 4 || simd::load_word<std::uint32_t>(at_) != simd::load_word<std::uint32_t>("null")) return false;
    at_ += 4;
    return true;
  }
  /// Checks the next value's syntax, at any depth and without recursion, and gives its text.
  std::string_view skip();

  /// Calls `visit(key)` for each member of an object. It must consume the value; the key lasts until it returns.
  template <class Visit>
  void members(Visit&& visit) {
    std::string scratch;
    for (bool more = begin_members(); more; more = more_members()) {
      const std::string_view name = key(scratch);
      if (!failed()) visit(name);
    }
  }

  /// The steps of `members`, for a caller that keeps the loop. The first and last tell whether a member follows.
  bool begin_members() { return open('{', '}'); }
  std::string_view key(std::string& scratch) {
    const std::string_view name = string(scratch);
    expect(':');
    return name;
  }
  bool more_members() { return next('}'); }

  /// Calls `visit()` for each item of an array. It must consume the item.
  template <class Visit>
  void items(Visit&& visit) {
    for (bool more = open('[', ']'); more; more = next(']')) visit();
  }

  /// Consumes the next character after white space, only if it is this one.
  bool take(char expected) {
    at_ = skip_space(at_, end());
    if (at_ == end() || *at_ != expected) return false;
    ++at_;
    return true;
  }

  /// Whether only white space is left.
  bool at_end();
  /// Fails unless only white space is left, and tells whether everything was well formed.
  bool finish();

  bool failed() const { return error_at_ != nullptr; }
  /// `malformed_json`, with line and column. Only when `failed()`.
  Diagnostic error() const;

  /// For a scanner that takes over for one value: where reading stands, and how to hand back.
  const char* position() const { return at_; }
  const char* end() const { return text_.data() + text_.size(); }
  const char* error_position() const { return error_at_; }
  void resume_at(const char* position) { at_ = position; }
  void fail_at(const char* position);

 private:
  bool expect(char expected) {
    if (take(expected)) return true;
    fail_at(at_);
    return false;
  }
  bool open(char opener, char closer) { return expect(opener) && !take(closer); }
  bool next(char closer) {
    if (take(',')) return true;
    expect(closer);
    return false;
  }
  bool take_word(std::string_view word);
  StringToken string_token() {
    StringToken token;
    if (!expect('"')) return token;
    const char* next = lex_string(at_, end(), dialect_, token);
    next != nullptr ? resume_at(next) : fail_at(at_ - 1);
    return token;
  }
  void skip_key();
  void skip_scalar();

  std::string_view text_;
  const char* at_;
  const char* error_at_ = nullptr;
  Dialect dialect_;
};

/// Sets the line and column of the byte at `offset` in `text`.
void locate(Diagnostic& diagnostic, std::string_view text, std::size_t offset);

/// Refuses input that no parser should be given: more than `max_bytes` (`input_too_large`), or UTF-16.
std::optional<Diagnostic> refuse_input(std::string_view text, std::size_t max_bytes);

}  // namespace playproof::json
