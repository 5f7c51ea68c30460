#pragma once

#include <string>
#include <string_view>

/// The calls into libsodium and Mbed TLS, which do all the arithmetic. Numbers are big-endian.
namespace playproof::signing {

inline const unsigned char* raw_bytes(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}
inline unsigned char* writable_bytes(std::string& bytes) { return reinterpret_cast<unsigned char*>(bytes.data()); }

enum class Hash { sha256, sha512 };

std::string digest_of(Hash hash, std::string_view bytes);

bool ed25519_holds(std::string_view key, std::string_view message, std::string_view signature);
/// With SHA-256. `point` is in the uncompressed form of SEC 1.
bool ecdsa_p256_holds(std::string_view point, std::string_view message, std::string_view r, std::string_view s);
/// PKCS #1 v1.5.
bool rsa_holds(std::string_view modulus, std::string_view exponent, Hash hash, std::string_view message,
               std::string_view signature);

}  // namespace playproof::signing
