// Signatures, armoured or not: none holds for a message that nobody signed, or for a key that is not allowed.

#include <playproof/signature.hpp>

#include "signature/wire.hpp"
#include "support.hpp"
#include "tests/core/signature/samples.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace playproof;
  using fuzz::require;
  static const Signers signers("ci@example " + std::string(samples::kSigned[0].key));
  const std::string_view input = fuzz::as_text(data, size);
  const bool is_content = input.starts_with("SSH");
  const std::string text = is_content ? samples::armoured(signing::to_base64(input)) : std::string(input);
  const SignatureCheck check = check_signature(samples::kMessage, text, signers);
  require((check.status == SignatureStatus::trusted) == check.diagnostics.empty(), "all but trust has a reason");
  if (check.fingerprint)
    require(check_signature("another message", text).status == SignatureStatus::invalid, "it is of one message");
  if (check.status == SignatureStatus::trusted && is_content)
    require(signing::to_base64(input) == samples::kSigned[0].signature, "only the real signature is trusted");
  return 0;
}
