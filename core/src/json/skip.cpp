#include "json/skip.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <string>

#include "json/lexer.hpp"

namespace playproof::json {
namespace {

/// Bit N speaks of byte N of a block.
using Bits = std::uint64_t;
constexpr std::ptrdiff_t kBlockBytes = 64;

/// Where the brackets that are not within strings lie, one block after another.
class Brackets {
 public:
  void read(const char* block) {
    constexpr char kSquareToCurly = '{' - '[';
    const Bits quotes = find(block, '"') & ~escaped_by(find(block, '\\'));
    Bits in_string = quotes;
    for (int distance = 1; distance < kBlockBytes; distance *= 2) in_string ^= in_string << distance;
    in_string ^= starts_in_string_;
    starts_in_string_ = 0 - (in_string >> (kBlockBytes - 1));
    openers = find(block, '{', kSquareToCurly) & ~in_string;
    closers = find(block, '}', kSquareToCurly) & ~in_string;
  }

  Bits openers = 0;
  Bits closers = 0;

 private:
  static Bits find(const char* block, char wanted, char ignored = 0) {
    const auto part = [=](std::ptrdiff_t index) {
      return Bits{simd::bytes_like(block + index * simd::kWidth, wanted, ignored)} << index * simd::kWidth;
    };
    return part(0) | part(1) | part(2) | part(3);
  }

  Bits escaped_by(Bits backslashes) {
    Bits escaped = starts_escaped_;
    starts_escaped_ = 0;
    for (backslashes &= ~escaped; backslashes != 0; backslashes &= ~escaped) {
      const Bits first = backslashes & (0 - backslashes);
      backslashes ^= first;
      escaped |= first << 1;
      starts_escaped_ = first >> (kBlockBytes - 1);
    }
    return escaped;
  }

  Bits starts_in_string_ = 0;  ///< All bits or none.
  Bits starts_escaped_ = 0;
};

const char* past_container(const char* at, const char* end) {
  Brackets brackets;
  std::array<char, kBlockBytes> last_block;
  for (std::ptrdiff_t depth = 0;; at += kBlockBytes) {
    const bool is_short = end - at < kBlockBytes;
    if (is_short) {
      last_block.fill(' ');
      std::copy(at, end, last_block.begin());
    }
    brackets.read(is_short ? last_block.data() : at);
    for (Bits rest = brackets.openers | brackets.closers; rest != 0; rest &= rest - 1) {
      const int offset = std::countr_zero(rest);
      depth += static_cast<std::ptrdiff_t>(brackets.openers >> offset & 1) * 2 - 1;
      if (depth == 0) return at + offset + 1;
    }
    if (is_short) return nullptr;
  }
}

const char* past_scalar(const char* at, const char* end) {
  if (end - at > simd::kWidth) at += std::countr_one(simd::digits(at));
  while (at != end && *at != ',' && *at != '}' && *at != ']' && static_cast<unsigned char>(*at) > ' ') ++at;
  return at;
}

/// `at` is past the opening quote of a key that has an escape, or more than ASCII.
[[gnu::noinline]] bool decodes_to(const char* at, const char* end, std::string_view key) {
  StringToken token;
  std::string scratch;
  return lex_string(at, end, Dialect::python, token) != nullptr && decode(token, scratch) == key;
}

}  // namespace

const char* past_string(const char* at, const char* end) {
  while ((at = simd::find_string_stop(at, end)) != end) {
    if (*at == '"') return at + 1;
    at += *at == '\\' && at + 1 != end ? 2 : 1;
  }
  return end;
}

const char* past_value(const char* at, const char* end) {
  if (at == end) return end;
  if (*at == '"') return past_string(at + 1, end);
  return *at == '{' || *at == '[' ? past_container(at, end) : past_scalar(at, end);
}

std::string_view from_member(std::string_view object, std::string_view key) {
  const char* at = object.data();
  const char* end = at + object.size();
  const auto take = [&at, end](char expected) {
    at = skip_space(at, end);
    const bool is_there = at != end && *at == expected;
    if (is_there) ++at;
    return is_there;
  };
  for (bool more = take('{'); more && take('"'); more = at != nullptr && take(',')) {
    const char* stop = simd::find_string_stop(at, end);
    const bool is_plain = stop != end && *stop == '"';
    const bool is_wanted =
        is_plain ? simd::equal_text({at, static_cast<std::size_t>(stop - at)}, key) : decodes_to(at, end, key);
    at = is_plain ? stop + 1 : past_string(stop, end);
    if (!take(':')) break;
    at = skip_space(at, end);
    if (is_wanted) return {at, static_cast<std::size_t>(end - at)};
    at = past_value(at, end);
  }
  return {};
}

}  // namespace playproof::json
