#pragma once

#include <cstdint>
#include <string_view>

namespace playproof::stream {

/// The CRC-32 of zlib: what Python's `zlib.crc32(bytes, previous)` gives.
std::uint32_t crc32(std::string_view bytes, std::uint32_t previous);

}  // namespace playproof::stream
