#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#if defined(PLAYPROOF_PORTABLE)
#elif defined(__SSE2__) && !defined(__wasm__)
#define PLAYPROOF_SSE2
#include <emmintrin.h>
#elif defined(__wasm_simd128__)
#define PLAYPROOF_SIMD128
#include <wasm_simd128.h>
#elif defined(__aarch64__) && defined(__ARM_NEON)
#define PLAYPROOF_NEON
#include <arm_neon.h>
#endif

/// Looks at 16 bytes at once, with SSE2, NEON, WebAssembly's SIMD128, or plain C++ on other processors.
namespace playproof::json::simd {

inline constexpr std::ptrdiff_t kWidth = 16;

/// Bit N speaks of byte N.
using Mask = std::uint32_t;
inline constexpr Mask kAllBytes = 0xFFFF;

/// Whether a byte interrupts plain string content: a quote, a backslash, a control character, or not ASCII.
inline bool is_string_stop(char c) { return c == '"' || c == '\\' || static_cast<signed char>(c) < ' '; }

#if defined(PLAYPROOF_SSE2)

inline __m128i load(const char* at) { return _mm_loadu_si128(reinterpret_cast<const __m128i*>(at)); }

inline Mask equal_bytes(const char* left, const char* right) {
  return _mm_movemask_epi8(_mm_cmpeq_epi8(load(left), load(right)));
}

/// The bytes that are `wanted` once the bits of `ignored` are set in them.
inline Mask bytes_like(const char* at, char wanted, char ignored = 0) {
  return _mm_movemask_epi8(_mm_cmpeq_epi8(_mm_or_si128(load(at), _mm_set1_epi8(ignored)), _mm_set1_epi8(wanted)));
}

inline Mask string_stops(const char* at) {
  const __m128i bytes = load(at);
  const __m128i quotes = _mm_cmpeq_epi8(bytes, _mm_set1_epi8('"'));
  const __m128i backslashes = _mm_cmpeq_epi8(bytes, _mm_set1_epi8('\\'));
  const __m128i control_or_high = _mm_cmplt_epi8(bytes, _mm_set1_epi8(' '));  // The comparison is signed.
  return _mm_movemask_epi8(_mm_or_si128(_mm_or_si128(quotes, backslashes), control_or_high));
}

inline Mask digits(const char* at) {
  const __m128i bytes = load(at);
  return _mm_movemask_epi8(
      _mm_and_si128(_mm_cmpgt_epi8(bytes, _mm_set1_epi8('0' - 1)), _mm_cmplt_epi8(bytes, _mm_set1_epi8('9' + 1))));
}

#elif defined(PLAYPROOF_SIMD128)

inline Mask equal_bytes(const char* left, const char* right) {
  return wasm_i8x16_bitmask(wasm_i8x16_eq(wasm_v128_load(left), wasm_v128_load(right)));
}

inline Mask bytes_like(const char* at, char wanted, char ignored = 0) {
  const v128_t bytes = wasm_v128_or(wasm_v128_load(at), wasm_i8x16_splat(ignored));
  return wasm_i8x16_bitmask(wasm_i8x16_eq(bytes, wasm_i8x16_splat(wanted)));
}

inline Mask string_stops(const char* at) {
  const v128_t bytes = wasm_v128_load(at);
  const v128_t quotes = wasm_i8x16_eq(bytes, wasm_i8x16_splat('"'));
  const v128_t backslashes = wasm_i8x16_eq(bytes, wasm_i8x16_splat('\\'));
  const v128_t control_or_high = wasm_i8x16_lt(bytes, wasm_i8x16_splat(' '));  // The comparison is signed.
  return wasm_i8x16_bitmask(wasm_v128_or(wasm_v128_or(quotes, backslashes), control_or_high));
}

inline Mask digits(const char* at) {
  return wasm_i8x16_bitmask(
      wasm_u8x16_lt(wasm_i8x16_sub(wasm_v128_load(at), wasm_i8x16_splat('0')), wasm_i8x16_splat(10)));
}

#elif defined(PLAYPROOF_NEON)

inline uint8x16_t load(const char* at) { return vld1q_u8(reinterpret_cast<const std::uint8_t*>(at)); }
inline uint8x16_t splat(char byte) { return vdupq_n_u8(static_cast<std::uint8_t>(byte)); }

/// NEON has no instruction for this. Each lane keeps a bit of its own, and each half is added up.
inline Mask mask_of(uint8x16_t matches) {
  const uint8x16_t weights = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
  const uint8x16_t bits = vandq_u8(matches, weights);
  return Mask{vaddv_u8(vget_low_u8(bits))} | Mask{vaddv_u8(vget_high_u8(bits))} << 8;
}

inline Mask equal_bytes(const char* left, const char* right) { return mask_of(vceqq_u8(load(left), load(right))); }

inline Mask bytes_like(const char* at, char wanted, char ignored = 0) {
  return mask_of(vceqq_u8(vorrq_u8(load(at), splat(ignored)), splat(wanted)));
}

inline Mask string_stops(const char* at) {
  const uint8x16_t bytes = load(at);
  const uint8x16_t quotes = vceqq_u8(bytes, splat('"'));
  const uint8x16_t backslashes = vceqq_u8(bytes, splat('\\'));
  const uint8x16_t control_or_high = vcltq_s8(vreinterpretq_s8_u8(bytes), vdupq_n_s8(' '));
  return mask_of(vorrq_u8(vorrq_u8(quotes, backslashes), control_or_high));
}

inline Mask digits(const char* at) { return mask_of(vcltq_u8(vsubq_u8(load(at), splat('0')), splat(10))); }

#else

inline Mask equal_bytes(const char* left, const char* right) {
  Mask mask = 0;
  for (int index = 0; index < kWidth; ++index) mask |= static_cast<Mask>(left[index] == right[index]) << index;
  return mask;
}

inline Mask bytes_like(const char* at, char wanted, char ignored = 0) {
  Mask mask = 0;
  for (int index = 0; index < kWidth; ++index) mask |= static_cast<Mask>((at[index] | ignored) == wanted) << index;
  return mask;
}

inline Mask string_stops(const char* at) {
  Mask mask = 0;
  for (int index = 0; index < kWidth; ++index) mask |= static_cast<Mask>(is_string_stop(at[index])) << index;
  return mask;
}

inline Mask digits(const char* at) {
  Mask mask = 0;
  for (int index = 0; index < kWidth; ++index) mask |= static_cast<Mask>(at[index] >= '0' && at[index] <= '9') << index;
  return mask;
}

#endif

template <class Word>
Word load_word(const char* at) {
  Word word;
  std::memcpy(&word, at, sizeof word);
  return word;
}

/// `left == right`, without a call: WebAssembly's memcmp goes byte by byte. The last piece may overlap the one before.
inline bool equal_text(std::string_view left, std::string_view right) {
  const auto size = static_cast<std::ptrdiff_t>(left.size());
  if (left.size() != right.size()) return false;
  const auto same_ends = [&]<class Word>(Word) {
    const std::size_t last = left.size() - sizeof(Word);
    return load_word<Word>(left.data()) == load_word<Word>(right.data()) &&
           load_word<Word>(left.data() + last) == load_word<Word>(right.data() + last);
  };
  if (size < 4) return left == right;
  if (size <= kWidth) return size < 8 ? same_ends(std::uint32_t{}) : same_ends(std::uint64_t{});
  for (std::ptrdiff_t offset = 0; offset < size - kWidth; offset += kWidth) {
    if (equal_bytes(left.data() + offset, right.data() + offset) != kAllBytes) return false;
  }
  return equal_bytes(left.data() + size - kWidth, right.data() + size - kWidth) == kAllBytes;
}

/// The first byte that `is_string_stop`, or `end`.
inline const char* find_string_stop(const char* at, const char* end) {
  for (; end - at >= kWidth; at += kWidth) {
    if (const Mask stops = string_stops(at)) return at + std::countr_zero(stops);
  }
  while (at != end && !is_string_stop(*at)) ++at;
  return at;
}

/// The first byte that is not a space, or `end`.
inline const char* skip_blanks(const char* at, const char* end) {
  for (; end - at >= kWidth; at += kWidth) {
    if (const Mask others = equal_bytes(at, "                ") ^ kAllBytes) return at + std::countr_zero(others);
  }
  while (at != end && *at == ' ') ++at;
  return at;
}

}  // namespace playproof::json::simd
