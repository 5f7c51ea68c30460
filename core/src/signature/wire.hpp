#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// SSH's binary encoding (RFC 4251), and the Base64 in which files hold it.
namespace playproof::signing {

/// Once a read fails, every later one gives nothing, and `finished` is false.
class WireReader {
 public:
  explicit WireReader(std::string_view bytes) : rest_(bytes) {}

  std::string_view bytes(std::size_t count);
  std::uint32_t uint32();
  std::string_view string() { return bytes(uint32()); }
  /// An `mpint` that is not negative, without leading zeros.
  std::string_view magnitude();

  /// Whether every read succeeded, and nothing is left.
  bool finished() const { return !failed_ && rest_.empty(); }

 private:
  std::string_view rest_;
  bool failed_ = false;
};

std::string wire_string(std::string_view bytes);
std::string wire_magnitude(std::string_view magnitude);

std::string to_base64(std::string_view bytes);
/// White space may stand anywhere. Apart from that, only what `to_base64` writes is read.
std::optional<std::string> from_base64(std::string_view text);

}  // namespace playproof::signing
