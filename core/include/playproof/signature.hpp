#pragma once

#include <playproof/diagnostic.hpp>
#include <playproof/names.hpp>
#include <playproof/timestamp.hpp>

#include <array>
#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

/// OpenSSH's signatures, as `ssh-keygen -Y sign -n playproof` makes them, over a file's exact bytes.
namespace playproof {

namespace signing {
struct SignerList;
}

inline constexpr std::string_view kSignatureNamespace = "playproof";
/// The signature of `FILE` is `FILE.sig`.
inline constexpr std::string_view kSignatureEnding = ".sig";

/// The keys that the reader trusts: an `allowed_signers` file of OpenSSH. Immutable, and safe to share between threads.
class Signers {
 public:
  /// A line that cannot be used trusts nobody, and is among the warnings. `name` is for those.
  explicit Signers(std::string_view text, const std::string& name = {});

  const Diagnostics& warnings() const;
  const signing::SignerList& list() const { return *list_; }  ///< For the core.

 private:
  std::shared_ptr<const signing::SignerList> list_;
};

/// `{signers: [{principal, fingerprint, line}], warnings}`
std::string to_json(const Signers& signers);

/// What the reader's clock says.
struct ReaderTime {
  Timestamp time;
  std::chrono::minutes utc_offset{0};  ///< For a time among the signers that names no zone.
};

/// `untrusted` is a good signature of a key that is not allowed. `invalid` is also one made for another namespace.
enum class SignatureStatus { trusted, untrusted, invalid, unsupported, absent };
template <>
inline constexpr std::array<std::string_view, 5> kNames<SignatureStatus> = {"trusted", "untrusted", "invalid",
                                                                            "unsupported", "absent"};

struct SignatureCheck {
  SignatureStatus status = SignatureStatus::absent;
  std::optional<std::string> principal;    ///< When it is trusted: the first name of the line that allows the key.
  std::optional<std::string> fingerprint;  ///< When it is good: `SHA256:...`, as `ssh-keygen -l` prints it.
  Diagnostics diagnostics;                 ///< Why it is not trusted. It may be empty when there is no signature.
};

/// Checks the text of a `.sig` file against `bytes`. It reads Ed25519, ECDSA P-256, their `sk-` forms, and RSA of 2,048
/// to 8,192 bits. Without signers no key is trusted, and without `now` none that has `valid-after` or `valid-before`.
SignatureCheck check_signature(std::string_view bytes, std::string_view signature,
                               const std::optional<Signers>& signers = {}, const std::optional<ReaderTime>& now = {});

/// `{status, principal, fingerprint}`
std::string to_json(const SignatureCheck& check);

/// For people: `signed by ci@example`, `signed by an unknown key (SHA256:...)`, `signature does not match`,
/// `signature is of an unsupported kind` or `not signed`.
std::string describe(const SignatureCheck& check);

}  // namespace playproof
