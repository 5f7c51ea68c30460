#pragma once

#include <cstddef>
#include <string_view>

namespace playproof::text {

/// The length of the well-formed UTF-8 sequence at `at`, which is before `end`; 0 when there is none.
inline std::size_t utf8_sequence_length(const char* at, const char* end) {
  const auto byte = [at](std::size_t index) { return static_cast<unsigned char>(at[index]); };
  const unsigned lead = byte(0);
  if (lead < 0x80) return 1;
  if (lead < 0xC2 || lead > 0xF4) return 0;
  const std::size_t length = 2 + std::size_t{lead >= 0xE0} + std::size_t{lead >= 0xF0};
  if (static_cast<std::size_t>(end - at) < length) return 0;
  for (std::size_t index = 1; index < length; ++index) {
    if ((byte(index) & 0xC0) != 0x80) return 0;
  }
  const bool overlong = (lead == 0xE0 && byte(1) < 0xA0) || (lead == 0xF0 && byte(1) < 0x90);
  const bool surrogate = lead == 0xED && byte(1) > 0x9F;
  const bool past_unicode = lead == 0xF4 && byte(1) > 0x8F;
  return overlong || surrogate || past_unicode ? 0 : length;
}

/// Where the first byte that is not part of well-formed UTF-8 stands, or the size of `text`.
inline std::size_t utf8_prefix_length(std::string_view text) {
  std::size_t offset = 0;
  while (offset < text.size()) {
    const std::size_t length = utf8_sequence_length(text.data() + offset, text.data() + text.size());
    if (length == 0) break;
    offset += length;
  }
  return offset;
}

}  // namespace playproof::text
