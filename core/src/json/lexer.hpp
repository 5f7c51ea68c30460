#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/utf8.hpp"
#include "json/simd.hpp"

/// The tokens of JSON. Each function takes a position and the end of the text, never reads past that end, and gives
/// the position after the token, or null when it is malformed. The common case of each is inline.
namespace playproof::json {

enum class Dialect {
  strict,
  /// What Python's json module writes: also NaN and Infinity, and strings that are not valid Unicode, whose bad
  /// parts decode to U+FFFD.
  python,
};

inline std::string_view without_byte_order_mark(std::string_view text) {
  if (text.data() == nullptr) return "";  // Positions are never null: null means "malformed".
  return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

inline bool is_space(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }
inline bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// `skip_space`, not inlined.
const char* skip_some_space(const char* at, const char* end);

inline const char* skip_space(const char* at, const char* end) {
  return at != end && static_cast<unsigned char>(*at) > ' ' ? at : skip_some_space(at, end);
}

/// The letter after the backslash where JSON.stringify writes `c` as two characters; otherwise 0.
inline char short_escape(char c) {
  switch (c) {
    case '"':
    case '\\': return c;
    case '\b': return 'b';
    case '\f': return 'f';
    case '\n': return 'n';
    case '\r': return 'r';
    case '\t': return 't';
    default: return 0;
  }
}

struct StringToken {
  std::string_view raw;             ///< Between the quotes.
  std::size_t characters = 0;       ///< Code points, once decoded.
  std::size_t compact_size = 0;     ///< Bytes between the quotes as JSON.stringify writes it.
  bool needs_decoding = false;      ///< Otherwise `raw` is the value.
  bool has_numeric_escape = false;  ///< `\u`, whose digits may be in either case.
};

/// Goes on with a string from its first escape or non-ASCII byte, at `stop`.
const char* lex_string_rest(const char* content, const char* stop, const char* end, Dialect dialect,
                            StringToken& token);

/// `content` is just past the opening quote.
inline const char* lex_string(const char* content, const char* end, Dialect dialect, StringToken& token) {
  const char* stop = simd::find_string_stop(content, end);
  if (stop == end || *stop != '"') return lex_string_rest(content, stop, end, dialect, token);
  const auto size = static_cast<std::size_t>(stop - content);
  token = {{content, size}, size, size, false};
  return stop + 1;
}

/// Decodes the content of a string that was lexed, into `scratch`.
std::string_view decode_escapes(std::string_view raw, std::string& scratch);

inline std::string_view decode(const StringToken& token, std::string& scratch) {
  return token.needs_decoding ? decode_escapes(token.raw, scratch) : token.raw;
}

/// JSON.stringify never turns to an exponent for a number with up to this many decimals.
inline constexpr int kPlainDecimals = 6;

struct NumberToken {
  double value = 0;              ///< As JSON.parse rounds it; infinite when it is out of range.
  std::size_t compact_size = 0;  ///< Bytes as JSON.stringify writes it.
  bool as_written = false;       ///< JSON.stringify is known to write the very same bytes.
};

const char* lex_number(const char* at, const char* end, NumberToken& token);

/// A decimal number in any usual spelling, rounded as JSON.parse does; NaN for other text.
double parse_decimal(std::string_view text);

inline constexpr std::string_view kReplacementCharacter = "\xEF\xBF\xBD";

}  // namespace playproof::json
