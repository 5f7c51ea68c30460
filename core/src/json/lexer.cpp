#include "json/lexer.hpp"

#include <double-conversion/double-conversion.h>

#include <algorithm>
#include <array>
#include <limits>

#include "json/writer.hpp"

namespace playproof::json {
namespace {

constexpr char32_t kNotUnicode = 0xFFFD;

/// One backslash escape. A surrogate pair is one escape.
struct Escape {
  const char* next = nullptr;  ///< Null when it is malformed.
  char32_t code_point = 0;
  bool lone_surrogate = false;
};

/// The value of `\uXXXX` at `at`, or -1.
int read_code_unit(const char* at, const char* end) {
  if (end - at < 6 || at[0] != '\\' || at[1] != 'u') return -1;
  int unit = 0;
  for (const char c : std::string_view(at + 2, 4)) {
    const int letter = c | 0x20;
    if (!is_digit(c) && (letter < 'a' || letter > 'f')) return -1;
    unit = unit * 16 + (is_digit(c) ? c - '0' : letter - 'a' + 10);
  }
  return unit;
}

Escape read_escape(const char* at, const char* end) {
  if (end - at < 2) return {};
  switch (at[1]) {
    case '"':
    case '\\':
    case '/': return {at + 2, static_cast<char32_t>(at[1])};
    case 'b': return {at + 2, '\b'};
    case 'f': return {at + 2, '\f'};
    case 'n': return {at + 2, '\n'};
    case 'r': return {at + 2, '\r'};
    case 't': return {at + 2, '\t'};
    default: break;
  }
  const int unit = read_code_unit(at, end);
  if (unit < 0) return {};
  if (unit < 0xD800 || unit > 0xDFFF) return {at + 6, static_cast<char32_t>(unit)};
  const int low = read_code_unit(at + 6, end);
  if (unit > 0xDBFF || low < 0xDC00 || low > 0xDFFF) return {at + 6, kNotUnicode, true};
  return {at + 12, static_cast<char32_t>(0x10000 + ((unit - 0xD800) << 10) + (low - 0xDC00))};
}

std::size_t utf8_size(char32_t code_point) {
  return 1 + std::size_t{code_point >= 0x80} + std::size_t{code_point >= 0x800} + std::size_t{code_point >= 0x10000};
}

void append_utf8(char32_t code_point, std::string& out) {
  constexpr std::array<char32_t, 4> kLeadMarks = {0, 0xC0, 0xE0, 0xF0};
  std::size_t following = utf8_size(code_point) - 1;
  out += static_cast<char>(kLeadMarks[following] | (code_point >> (6 * following)));
  while (following-- > 0) out += static_cast<char>(0x80 | ((code_point >> (6 * following)) & 0x3F));
}

std::size_t stringified_size(char32_t code_point) {
  if (code_point >= 0x80) return utf8_size(code_point);
  if (short_escape(static_cast<char>(code_point)) != 0) return 2;
  return code_point < ' ' ? 6 : 1;
}

/// Adds the digits at `at` to `mantissa`, which wraps when there are many. Null when there is no digit.
const char* read_digits(const char* at, const char* end, std::uint64_t& mantissa) {
  const char* first = at;
  for (; at != end && is_digit(*at); ++at) mantissa = mantissa * 10 + static_cast<std::uint64_t>(*at - '0');
  return at == first ? nullptr : at;
}

const char* skip_exponent(const char* at, const char* end) {
  if (at != end && (*at == '+' || *at == '-')) ++at;
  std::uint64_t unused = 0;
  return read_digits(at, end, unused);
}

}  // namespace

const char* lex_string_rest(const char* content, const char* stop, const char* end, Dialect dialect,
                            StringToken& token) {
  std::size_t characters = stop - content;
  std::size_t compact_size = characters;
  bool needs_decoding = false;
  bool has_numeric_escape = false;
  const char* at = stop;
  while (at != end && *at != '"') {
    if (*at == '\\') {
      const Escape escape = read_escape(at, end);
      if (escape.next == nullptr || (escape.lone_surrogate && dialect == Dialect::strict)) return nullptr;
      compact_size += stringified_size(escape.code_point);
      needs_decoding = true;
      has_numeric_escape |= at[1] == 'u';
      at = escape.next;
    } else {
      const std::size_t length = text::utf8_sequence_length(at, end);
      const bool is_control = length == 1;
      if (is_control || (length == 0 && dialect == Dialect::strict)) return nullptr;
      compact_size += length == 0 ? kReplacementCharacter.size() : length;
      needs_decoding = needs_decoding || length == 0;
      at += std::max<std::size_t>(length, 1);
    }
    const char* plain_end = simd::find_string_stop(at, end);
    characters += 1 + (plain_end - at);
    compact_size += plain_end - at;
    at = plain_end;
  }
  if (at == end) return nullptr;
  token = {
      {content, static_cast<std::size_t>(at - content)}, characters, compact_size, needs_decoding, has_numeric_escape};
  return at + 1;
}

[[gnu::noinline]] const char* skip_some_space(const char* at, const char* end) {
  while (at != end && static_cast<unsigned char>(*at) <= ' ' && is_space(*at)) {
    ++at;
    if (at != end && *at == ' ') at = simd::skip_blanks(at, end);  // Indentation comes in runs.
  }
  return at;
}

std::string_view decode_escapes(std::string_view raw, std::string& scratch) {
  scratch.clear();
  const char* end = raw.data() + raw.size();
  for (const char* at = raw.data(); at != end;) {
    const char* stop = simd::find_string_stop(at, end);
    scratch.append(at, stop - at);
    if (stop == end) break;
    if (*stop == '\\') {
      const Escape escape = read_escape(stop, end);
      append_utf8(escape.code_point, scratch);
      at = escape.next;
    } else {
      const std::size_t length = text::utf8_sequence_length(stop, end);
      scratch += length == 0 ? kReplacementCharacter : std::string_view(stop, length);
      at = stop + std::max<std::size_t>(length, 1);
    }
  }
  return scratch;
}

double parse_decimal(std::string_view text) {
  const double_conversion::StringToDoubleConverter converter(0, 0, std::numeric_limits<double>::quiet_NaN(), nullptr,
                                                             nullptr);
  int read = 0;
  return converter.StringToDouble(text.data(), static_cast<int>(text.size()), &read);
}

const char* lex_number(const char* at, const char* end, NumberToken& token) {
  const char* start = at;
  const bool negative = at != end && *at == '-';
  const char* whole = at + (negative ? 1 : 0);
  std::uint64_t mantissa = 0;
  const char* whole_end = read_digits(whole, end, mantissa);
  if (whole_end == nullptr || (*whole == '0' && whole_end - whole > 1)) return nullptr;
  at = whole_end != end && *whole_end == '.' ? read_digits(whole_end + 1, end, mantissa) : whole_end;
  if (at == nullptr) return nullptr;
  const std::ptrdiff_t decimals = at == whole_end ? 0 : at - whole_end - 1;
  const bool has_exponent = at != end && (*at == 'e' || *at == 'E');
  if (has_exponent) at = skip_exponent(at + 1, end);
  if (at == nullptr) return nullptr;
  const auto size = static_cast<std::size_t>(at - start);

  // Up to 15 digits divide exactly and print as they were written, unless JavaScript would drop a sign or a zero.
  static constexpr std::array<double, kPlainDecimals + 1> kScales = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6};
  const bool as_written = !has_exponent && decimals < std::ssize(kScales) && whole_end - whole + decimals <= 15 &&
                          (decimals == 0 || at[-1] != '0') && !(negative && mantissa == 0);
  if (as_written) {
    const double magnitude = static_cast<double>(static_cast<std::int64_t>(mantissa)) / kScales[decimals];
    token = {negative ? -magnitude : magnitude, size, true};
  } else {
    const double value = parse_decimal({start, size});
    token = {value, format_number(value).size(), false};
  }
  return at;
}

}  // namespace playproof::json
