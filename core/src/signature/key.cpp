#include "signature/key.hpp"

#include "base/codes/signatures.hpp"
#include "base/text.hpp"
#include "signature/crypto.hpp"
#include "signature/wire.hpp"

namespace playproof::signing {
namespace {

constexpr std::string_view kCurve = "nistp256";
constexpr std::size_t kLeastModulusBytes = 2048 / 8;
constexpr std::size_t kMostModulusBytes = 8192 / 8;
constexpr std::size_t kFlagsAndCounterBytes = 5;

bool has_supported_size(std::string_view modulus) {
  if (modulus.size() == kLeastModulusBytes) return (modulus.front() & 0x80) != 0;
  return modulus.size() > kLeastModulusBytes && modulus.size() <= kMostModulusBytes;
}

}  // namespace

Diagnostic damaged_signature() {
  return {.code = codes::signature_invalid, .help = "The signature is cut short or damaged. Fetch it again."};
}

Diagnostic not_supported(std::string_view what) {
  return {.code = codes::signature_unsupported,
          .help = text::concat({what, " is not supported. Sign with a plain key of Ed25519, ECDSA P-256, or RSA of ",
                                "2,048 to 8,192 bits, and with SHA-256 or SHA-512."})};
}

Result<PublicKey> PublicKey::read(std::string_view blob) {
  WireReader reader(blob);
  PublicKey key;
  key.type_ = reader.string();
  key.is_on_token_ = key.type_.starts_with("sk-");
  if (key.type_ == "ssh-ed25519" || key.type_ == "sk-ssh-ed25519@openssh.com") {
    key.value_ = reader.string();
  } else if (key.type_ == "ecdsa-sha2-nistp256" || key.type_ == "sk-ecdsa-sha2-nistp256@openssh.com") {
    key.algorithm_ = Algorithm::ecdsa;
    if (reader.string() != kCurve) return damaged_signature();
    key.value_ = reader.string();
    if (!key.value_.starts_with('\x04')) return damaged_signature();
  } else if (key.type_ == "ssh-rsa") {
    key.algorithm_ = Algorithm::rsa;
    key.exponent_ = reader.magnitude();
    key.value_ = reader.magnitude();
  } else {
    if (key.type_.empty()) return damaged_signature();
    return not_supported(key.type_.ends_with("-cert-v01@openssh.com") ? "A certificate" : "This kind of key");
  }
  if (key.is_on_token_) key.application_ = reader.string();
  if (!reader.finished()) return damaged_signature();
  key.blob_ = blob;
  if (key.algorithm_ != Algorithm::rsa) return key;
  if (!has_supported_size(key.value_)) return not_supported("An RSA key of this size");
  key.blob_ = text::concat({wire_string(key.type_), wire_magnitude(key.exponent_), wire_magnitude(key.value_)});
  return key;
}

bool PublicKey::holds(std::string_view type, std::string_view message, std::string_view value) const {
  if (algorithm_ == Algorithm::rsa) {
    return (type == "rsa-sha2-256" || type == "rsa-sha2-512") &&
           rsa_holds(value_, exponent_, type.ends_with("256") ? Hash::sha256 : Hash::sha512, message, value);
  }
  if (type != type_) return false;
  if (algorithm_ == Algorithm::ed25519) return ed25519_holds(value_, message, value);
  WireReader numbers(value);
  const std::string_view r = numbers.magnitude();
  const std::string_view s = numbers.magnitude();
  return numbers.finished() && ecdsa_p256_holds(value_, message, r, s);
}

Result<Done> PublicKey::verify(std::string_view message, std::string_view signature) const {
  WireReader reader(signature);
  const std::string_view type = reader.string();
  if (type == "ssh-rsa") return not_supported("RSA with SHA-1");
  if (type.starts_with("webauthn-")) return not_supported("A signature of WebAuthn");
  const std::string_view value = reader.string();
  const std::string_view flags_and_counter = reader.bytes(is_on_token_ ? kFlagsAndCounterBytes : 0);
  if (!reader.finished()) return damaged_signature();
  const std::string signed_bytes =
      is_on_token_
          ? text::concat({digest_of(Hash::sha256, application_), flags_and_counter, digest_of(Hash::sha256, message)})
          : std::string(message);
  if (holds(type, signed_bytes, value)) return Done{};
  return Diagnostic{.code = codes::signature_invalid,
                    .help =
                        "The signature does not match: the file was changed after it was signed, or the signature is "
                        "of another file. New line endings, indentation or compression are a change too."};
}

std::string PublicKey::fingerprint() const {
  const std::string digits = to_base64(digest_of(Hash::sha256, blob_));
  return text::concat({"SHA256:", digits.substr(0, digits.find('='))});
}

}  // namespace playproof::signing
