#include <playproof/signature.hpp>

#include <playproof/limits.hpp>

#include <utility>

#include "base/codes/signatures.hpp"
#include "base/text.hpp"
#include "json/lexer.hpp"
#include "json/writer.hpp"
#include "signature/crypto.hpp"
#include "signature/signers.hpp"
#include "signature/wire.hpp"

// The format is that of PROTOCOL.sshsig in OpenSSH's source.
namespace playproof {
namespace signing {
namespace {

constexpr std::string_view kFirstLine = "-----BEGIN SSH SIGNATURE-----";
constexpr std::string_view kLastLine = "-----END SSH SIGNATURE-----";
constexpr std::string_view kMagic = "SSHSIG";

Diagnostic invalid_signature(std::string help) { return {.code = codes::signature_invalid, .help = std::move(help)}; }

Result<std::string> without_armour(std::string_view text) {
  if (text.size() > limits::kSignatureBytes)
    return invalid_signature("The signature is larger than the limit of " + text::byte_size(limits::kSignatureBytes) +
                             ".");
  text = text::trim(json::without_byte_order_mark(text));
  if (text.starts_with("-----BEGIN PGP")) return not_supported("A signature of OpenPGP");
  if (!text.starts_with(kFirstLine)) {
    const bool is_wide = text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
    return invalid_signature(is_wide ? "The signature is UTF-16, as Windows PowerShell's `>` writes. Save it as UTF-8."
                                     : text::concat({"This is no signature of OpenSSH, which begins with ", kFirstLine,
                                                     ". `playproof sign` makes one."}));
  }
  text.remove_prefix(kFirstLine.size());
  const std::size_t end = text.find(kLastLine);
  std::optional<std::string> blob = end == std::string_view::npos ? std::nullopt : from_base64(text.substr(0, end));
  if (!blob) return damaged_signature();
  return *std::move(blob);
}

/// The key that signed these bytes for playproof.
Result<PublicKey> signer_of(std::string_view bytes, std::string_view armoured) {
  const Result<std::string> blob = without_armour(armoured);
  if (!blob) return blob.diagnostics();
  WireReader reader(*blob);
  const std::string_view magic = reader.bytes(kMagic.size());
  const std::uint32_t version = reader.uint32();
  if (magic != kMagic || version == 0) return damaged_signature();
  if (version > 1) return not_supported("This version of the signature's format");
  const std::string_view key_blob = reader.string();
  const std::string_view purpose = reader.string();
  const std::string_view reserved = reader.string();
  const std::string_view hash = reader.string();
  const std::string_view signature = reader.string();
  if (!reader.finished()) return damaged_signature();
  if (purpose != kSignatureNamespace)
    return invalid_signature("The signature was made for another namespace. Sign with `-n playproof`.");
  Result<PublicKey> key = PublicKey::read(key_blob);
  if (!key) return key;
  if (!reserved.empty()) return not_supported("A signature that uses its reserved field");
  if (hash != "sha512" && hash != "sha256") return not_supported("This hash");
  const std::string message =
      text::concat({kMagic, wire_string(purpose), wire_string(reserved), wire_string(hash),
                    wire_string(digest_of(hash == "sha512" ? Hash::sha512 : Hash::sha256, bytes))});
  if (const Result<Done> holds = key->verify(message, signature); !holds) return holds.diagnostics();
  return key;
}

}  // namespace
}  // namespace signing

SignatureCheck check_signature(std::string_view bytes, std::string_view signature,
                               const std::optional<Signers>& signers, const std::optional<ReaderTime>& now) {
  const Result<signing::PublicKey> key = signing::signer_of(bytes, signature);
  if (!key) {
    const bool is_invalid = key.diagnostics().front().code == codes::signature_invalid;
    return {.status = is_invalid ? SignatureStatus::invalid : SignatureStatus::unsupported,
            .diagnostics = key.diagnostics()};
  }
  SignatureCheck check{.status = SignatureStatus::untrusted, .fingerprint = key->fingerprint()};
  if (!signers) {
    check.diagnostics = {{.code = codes::signature_untrusted,
                          .help = "The signature is good, but no signers were given, so no key is trusted."}};
  } else if (Result<std::string> principal = signers->list().principal_of(*key, now)) {
    check.status = SignatureStatus::trusted;
    check.principal = *std::move(principal);
  } else {
    check.diagnostics = principal.diagnostics();
  }
  return check;
}

std::string to_json(const SignatureCheck& check) {
  json::Writer out;
  out.begin_object().member("status", check.status).member("principal", check.principal);
  return out.member("fingerprint", check.fingerprint).end_object().take();
}

std::string describe(const SignatureCheck& check) {
  switch (check.status) {
    case SignatureStatus::trusted: return "signed by " + text::printable(check.principal.value_or(""));
    case SignatureStatus::untrusted:
      return text::concat({"signed by an unknown key (", check.fingerprint.value_or(""), ")"});
    case SignatureStatus::invalid: return "signature does not match";
    case SignatureStatus::unsupported: return "signature is of an unsupported kind";
    case SignatureStatus::absent: break;
  }
  return "not signed";
}

}  // namespace playproof
