#include "stream/checksum.hpp"

#include <array>
#include <cstddef>

namespace playproof::stream {
namespace {

constexpr std::uint32_t kPolynomial = 0xEDB88320;
constexpr std::size_t kSlices = 8;

/// `tables[n][byte]` is the remainder of `byte` followed by n zero bytes, so that eight bytes take one step.
using CrcTables = std::array<std::array<std::uint32_t, 256>, kSlices>;

CrcTables make_crc_tables() {
  CrcTables tables{};
  for (std::uint32_t byte = 0; byte < 256; ++byte) {
    std::uint32_t remainder = byte;
    for (auto& table : tables) {
      for (int bit = 0; bit < 8; ++bit) remainder = (remainder >> 1) ^ ((remainder & 1) != 0 ? kPolynomial : 0);
      table[byte] = remainder;
    }
  }
  return tables;
}

}  // namespace

std::uint32_t crc32(std::string_view bytes, std::uint32_t previous) {
  // Made at first use: 8 KiB that do not compress would weigh on the WebAssembly download.
  static const CrcTables tables = make_crc_tables();
  const auto byte = [&bytes](std::size_t index) -> std::uint32_t { return static_cast<unsigned char>(bytes[index]); };
  std::uint32_t crc = ~previous;
  for (; bytes.size() >= kSlices; bytes.remove_prefix(kSlices)) {
    crc ^= byte(0) | byte(1) << 8 | byte(2) << 16 | byte(3) << 24;
    crc = tables[3][byte(4)] ^ tables[2][byte(5)] ^ tables[1][byte(6)] ^ tables[0][byte(7)] ^ tables[7][crc & 0xFF] ^
          tables[6][(crc >> 8) & 0xFF] ^ tables[5][(crc >> 16) & 0xFF] ^ tables[4][crc >> 24];
  }
  for (; !bytes.empty(); bytes.remove_prefix(1)) crc = tables[0][(crc ^ byte(0)) & 0xFF] ^ (crc >> 8);
  return ~crc;
}

}  // namespace playproof::stream
