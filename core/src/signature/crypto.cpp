#include "signature/crypto.hpp"

#include <mbedtls/ecdsa.h>
#include <mbedtls/rsa.h>
#include <mbedtls/sha256.h>
#include <mbedtls/version.h>
#include <sodium/crypto_hash_sha512.h>
#include <sodium/crypto_sign_ed25519.h>

// These parts of libsodium have one implementation and use no randomness, so they need no sodium_init, which would
// open a file.
namespace playproof::signing {
namespace {

/// An object of Mbed TLS, from its `init` to its `free`.
template <class T, void (*Init)(T*), void (*Free)(T*)>
class Held {
 public:
  Held() { Init(&value_); }
  Held(const Held&) = delete;
  Held& operator=(const Held&) = delete;
  ~Held() { Free(&value_); }

  T* get() { return &value_; }

 private:
  T value_{};
};

#if MBEDTLS_VERSION_MAJOR < 3
constexpr auto kSha256 = mbedtls_sha256_ret;
void init_rsa(mbedtls_rsa_context* key) { mbedtls_rsa_init(key, MBEDTLS_RSA_PKCS_V15, 0); }
int verify_rsa(mbedtls_rsa_context* key, mbedtls_md_type_t hash, unsigned size, const unsigned char* digest,
               const unsigned char* signature) {
  return mbedtls_rsa_rsassa_pkcs1_v15_verify(key, nullptr, nullptr, MBEDTLS_RSA_PUBLIC, hash, size, digest, signature);
}
#else
constexpr auto kSha256 = mbedtls_sha256;
constexpr auto init_rsa = mbedtls_rsa_init;
constexpr auto verify_rsa = mbedtls_rsa_rsassa_pkcs1_v15_verify;
#endif

using BigNumber = Held<mbedtls_mpi, mbedtls_mpi_init, mbedtls_mpi_free>;
using Curve = Held<mbedtls_ecp_group, mbedtls_ecp_group_init, mbedtls_ecp_group_free>;
using CurvePoint = Held<mbedtls_ecp_point, mbedtls_ecp_point_init, mbedtls_ecp_point_free>;
using RsaKey = Held<mbedtls_rsa_context, init_rsa, mbedtls_rsa_free>;

}  // namespace

std::string digest_of(Hash hash, std::string_view bytes) {
  std::string digest(hash == Hash::sha512 ? 64 : 32, '\0');
  if (hash == Hash::sha512) {
    crypto_hash_sha512(writable_bytes(digest), raw_bytes(bytes), bytes.size());
  } else {
    kSha256(raw_bytes(bytes), bytes.size(), writable_bytes(digest), 0);
  }
  return digest;
}

bool ed25519_holds(std::string_view key, std::string_view message, std::string_view signature) {
  return key.size() == crypto_sign_ed25519_PUBLICKEYBYTES && signature.size() == crypto_sign_ed25519_BYTES &&
         crypto_sign_ed25519_verify_detached(raw_bytes(signature), raw_bytes(message), message.size(),
                                             raw_bytes(key)) == 0;
}

bool ecdsa_p256_holds(std::string_view point, std::string_view message, std::string_view r, std::string_view s) {
  const std::string digest = digest_of(Hash::sha256, message);
  Curve curve;
  CurvePoint key;
  BigNumber first;
  BigNumber second;
  return mbedtls_ecp_group_load(curve.get(), MBEDTLS_ECP_DP_SECP256R1) == 0 &&
         mbedtls_ecp_point_read_binary(curve.get(), key.get(), raw_bytes(point), point.size()) == 0 &&
         mbedtls_ecp_check_pubkey(curve.get(), key.get()) == 0 &&
         mbedtls_mpi_read_binary(first.get(), raw_bytes(r), r.size()) == 0 &&
         mbedtls_mpi_read_binary(second.get(), raw_bytes(s), s.size()) == 0 &&
         mbedtls_ecdsa_verify(curve.get(), raw_bytes(digest), digest.size(), key.get(), first.get(), second.get()) == 0;
}

bool rsa_holds(std::string_view modulus, std::string_view exponent, Hash hash, std::string_view message,
               std::string_view signature) {
  if (signature.size() > modulus.size()) return false;
  // Some signers leave out leading zeros.
  const std::string padded = std::string(modulus.size() - signature.size(), '\0').append(signature);
  const std::string digest = digest_of(hash, message);
  RsaKey key;
  return mbedtls_rsa_import_raw(key.get(), raw_bytes(modulus), modulus.size(), nullptr, 0, nullptr, 0, nullptr, 0,
                                raw_bytes(exponent), exponent.size()) == 0 &&
         mbedtls_rsa_check_pubkey(key.get()) == 0 &&
         verify_rsa(key.get(), hash == Hash::sha512 ? MBEDTLS_MD_SHA512 : MBEDTLS_MD_SHA256,
                    static_cast<unsigned>(digest.size()), raw_bytes(digest), raw_bytes(padded)) == 0;
}

}  // namespace playproof::signing
