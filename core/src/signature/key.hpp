#pragma once

#include <playproof/result.hpp>

#include <string>
#include <string_view>

namespace playproof::signing {

Diagnostic damaged_signature();
/// `what` is the subject of a sentence.
Diagnostic not_supported(std::string_view what);

/// A public key of a kind that we can verify with.
class PublicKey {
 public:
  /// From SSH's encoding. Fails with `signature_unsupported` or `signature_invalid`.
  static Result<PublicKey> read(std::string_view blob);

  /// Checks a signature in SSH's encoding, and fails in the same ways.
  Result<Done> verify(std::string_view message, std::string_view signature) const;

  std::string fingerprint() const;
  bool operator==(const PublicKey& other) const { return blob_ == other.blob_; }

 private:
  enum class Algorithm { ed25519, ecdsa, rsa };

  bool holds(std::string_view type, std::string_view message, std::string_view value) const;

  std::string type_;
  Algorithm algorithm_ = Algorithm::ed25519;
  bool is_on_token_ = false;  ///< An `sk-` key, which signs its application, its flags and a counter too.
  std::string value_;         ///< The point or the modulus.
  std::string exponent_;
  std::string application_;
  std::string blob_;  ///< In its one shortest encoding.
};

}  // namespace playproof::signing
