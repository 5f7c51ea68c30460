#include "signature/wire.hpp"

#include <mbedtls/base64.h>

#include <algorithm>

#include "base/text.hpp"
#include "signature/crypto.hpp"

namespace playproof::signing {
namespace {

bool has_sign_bit(std::string_view number) { return !number.empty() && (number.front() & 0x80) != 0; }

}  // namespace

std::string_view WireReader::bytes(std::size_t count) {
  failed_ |= count > rest_.size();
  if (failed_) return {};
  const std::string_view taken = rest_.substr(0, count);
  rest_.remove_prefix(count);
  return taken;
}

std::uint32_t WireReader::uint32() {
  std::uint32_t number = 0;
  for (const char byte : bytes(4)) number = number << 8 | static_cast<unsigned char>(byte);
  return number;
}

std::string_view WireReader::magnitude() {
  const std::string_view number = string();
  failed_ |= has_sign_bit(number);
  return number.substr(std::min(number.find_first_not_of('\0'), number.size()));
}

std::string wire_string(std::string_view bytes) {
  std::string out;
  for (const int shift : {24, 16, 8, 0}) out += static_cast<char>(bytes.size() >> shift);
  return out.append(bytes);
}

std::string wire_magnitude(std::string_view magnitude) {
  return wire_string(text::concat({std::string(has_sign_bit(magnitude) ? 1 : 0, '\0'), magnitude}));
}

std::string to_base64(std::string_view bytes) {
  std::string encoded((bytes.size() + 2) / 3 * 4 + 1, '\0');
  std::size_t length = 0;
  mbedtls_base64_encode(writable_bytes(encoded), encoded.size(), &length, raw_bytes(bytes), bytes.size());
  encoded.resize(length);
  return encoded;
}

std::optional<std::string> from_base64(std::string_view text) {
  std::string dense(text);
  std::erase_if(dense, [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); });
  std::string bytes(dense.size(), '\0');
  std::size_t length = 0;
  if (mbedtls_base64_decode(writable_bytes(bytes), bytes.size(), &length, raw_bytes(dense), dense.size()) != 0)
    return std::nullopt;
  bytes.resize(length);
  // Mbed TLS overlooks missing padding and stray bits in the last digit, which OpenSSH refuses.
  return to_base64(bytes) == dense ? std::optional(std::move(bytes)) : std::nullopt;
}

}  // namespace playproof::signing
