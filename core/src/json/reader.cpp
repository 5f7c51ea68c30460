#include "json/reader.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include "base/codes/documents.hpp"
#include "base/codes/general.hpp"
#include "base/text.hpp"

namespace playproof::json {

Kind kind_starting_with(char first, Dialect dialect) {
  switch (first) {
    case '"': return Kind::string;
    case '{': return Kind::object;
    case '[': return Kind::array;
    case 'n': return Kind::null;
    case 't':
    case 'f': return Kind::boolean;
    case 'N':
    case 'I': return dialect == Dialect::python ? Kind::number : Kind::none;
    default: return first == '-' || is_digit(first) ? Kind::number : Kind::none;
  }
}

Kind Reader::peek() {
  at_ = skip_space(at_, end());
  return at_ == end() ? Kind::none : kind_starting_with(*at_, dialect_);
}

void Reader::fail_at(const char* position) {
  if (error_at_ == nullptr) error_at_ = position;
  at_ = end();  // Every later call then finds nothing to read.
}

bool Reader::take_word(std::string_view word) {
  at_ = skip_space(at_, end());
  if (!std::string_view(at_, end() - at_).starts_with(word)) return false;
  at_ += word.size();
  return true;
}

std::string Reader::string() {
  std::string scratch;
  return std::string(string(scratch));
}

double Reader::number() {
  at_ = skip_space(at_, end());
  NumberToken token;
  if (const char* next = lex_number(at_, end(), token)) {
    at_ = next;
    return token.value;
  }
  if (dialect_ == Dialect::python) {
    if (take_word("NaN")) return std::numeric_limits<double>::quiet_NaN();
    if (take_word("Infinity")) return std::numeric_limits<double>::infinity();
    if (take_word("-Infinity")) return -std::numeric_limits<double>::infinity();
  }
  fail_at(at_);
  return 0;
}

bool Reader::boolean() {
  if (take_word("true")) return true;
  if (!take_word("false")) fail_at(at_);
  return false;
}

void Reader::skip_key() {
  string_token();
  expect(':');
}

void Reader::skip_scalar() {
  switch (peek()) {
    case Kind::string: string_token(); break;
    case Kind::number: number(); break;
    case Kind::boolean: boolean(); break;
    default:
      if (!take_null()) fail_at(at_);
  }
}

std::string_view Reader::skip() {
  const char* start = at_ = skip_space(at_, end());
  std::string closers;  // One for each container that is open.
  do {
    const Kind kind = peek();
    if (kind != Kind::object && kind != Kind::array) {
      skip_scalar();
    } else if (const char closer = kind == Kind::object ? '}' : ']'; open(*at_, closer)) {
      closers += closer;
      if (kind == Kind::object) skip_key();
      continue;
    }
    while (!closers.empty() && !failed() && !next(closers.back())) closers.pop_back();
    if (!closers.empty() && closers.back() == '}') skip_key();
  } while (!closers.empty() && !failed());
  return failed() ? std::string_view() : std::string_view(start, at_ - start);
}

bool Reader::at_end() {
  at_ = skip_space(at_, end());
  return at_ == end();
}

bool Reader::finish() {
  if (!at_end()) fail_at(at_);
  return !failed();
}

namespace {

/// The likeliest cause of a syntax error, from the text on either side of it.
std::string_view syntax_cause(std::string_view before, std::string_view rest) {
  before = text::trim(before);
  if (rest.empty())
    return before.empty() ? "The input is empty, and JSON was expected." : "The JSON ends too early: it was cut short.";
  if (before.empty() && rest.starts_with("\x1F\x8B")) return "The input is compressed with gzip. Unpack it first.";
  if (rest.starts_with("NaN") || rest.starts_with("Infinity") || rest.starts_with("-Infinity")) {
    return "NaN and Infinity are not JSON. Use null for a value that is not known.";
  }
  if (rest.starts_with("//") || rest.starts_with("/*") || rest.starts_with('#'))
    return "JSON has no comments. Remove this one.";
  if (before.ends_with(',') && (rest.starts_with('}') || rest.starts_with(']')))
    return "JSON allows no comma before a closing bracket.";
  StringToken unused;
  if (rest.starts_with('"') &&
      lex_string(rest.data() + 1, rest.data() + rest.size(), Dialect::strict, unused) == nullptr) {
    return "This string is not closed, or holds a bad escape, a control character, a lone surrogate or bytes that are "
           "not UTF-8.";
  }
  return "This is not JSON. Look for a missing comma, colon or double quote, or for text after the value.";
}

}  // namespace

Diagnostic Reader::error() const {
  const auto offset = static_cast<std::size_t>(error_at_ - text_.data());
  Diagnostic diagnostic{.code = codes::malformed_json,
                        .help = std::string(syntax_cause(text_.substr(0, offset), text_.substr(offset)))};
  locate(diagnostic, text_, offset);
  return diagnostic;
}

void locate(Diagnostic& diagnostic, std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  diagnostic.line = static_cast<std::uint32_t>(1 + std::count(before.begin(), before.end(), '\n'));
  diagnostic.column = static_cast<std::uint32_t>(1 + text::count_characters(line));
}

std::optional<Diagnostic> refuse_input(std::string_view text, std::size_t max_bytes) {
  if (text.size() > max_bytes) {
    return Diagnostic{
        .code = codes::input_too_large,
        .help = text::concat({"The input is larger than the limit of ", text::byte_size(max_bytes), "."})};
  }
  const bool has_mark = text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
  const bool alternate_zeros = text.size() >= 4 && (text[0] == 0) != (text[1] == 0) &&
                               (text[0] == 0) == (text[2] == 0) && (text[1] == 0) == (text[3] == 0);
  if (!has_mark && !alternate_zeros) return std::nullopt;
  return Diagnostic{.code = codes::malformed_json,
                    .help = "The input is UTF-16, as Windows PowerShell's `>` writes. Save it as UTF-8."};
}

}  // namespace playproof::json
