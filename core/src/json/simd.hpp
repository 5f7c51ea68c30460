#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#if defined(PLAYPROOF_PORTABLE)
#elif defined(__SSE2__) && !defined(__wasm__)
#define PLAYPROOF_SSE2
#include <emmintrin.h>
#elif defined(__wasm_simd128__)
#define PLAYPROOF_SIMD128
#include <wasm_simd128.h>
#endif

/// Looks at 16 bytes at once, with SSE2, WebAssembly's SIMD128, or plain C++ on other processors.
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

#else

inline Mask equal_bytes(const char* left, const char* right) {
  Mask mask = 0;
  for (int index = 0; index < kWidth; ++index) mask |= static_cast<Mask>(left[index] == right[index]) << index;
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
