// allowed_signers: a key is trusted only if it is written there, and each line stands for itself.

#include <playproof/signature.hpp>

#include "signature/signers.hpp"
#include "signature/wire.hpp"
#include "support.hpp"
#include "tests/core/signature/samples.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace playproof;
  using fuzz::require;
  static const std::string_view digits = samples::kSigned[0].key.substr(samples::kSigned[0].key.find(' ') + 1);
  static const signing::PublicKey key = *signing::PublicKey::read(signing::from_base64(digits).value_or(""));
  static const std::optional<ReaderTime> now = ReaderTime{Timestamp(std::chrono::hours(500'000))};
  const std::string text(fuzz::as_text(data, size));
  const Signers signers(text);
  require(!signers.list().signers.empty() || !signers.warnings().empty(), "a list that trusts nobody says why");
  require(!to_json(signers).empty(), "it can be shown");
  const Result<std::string> principal = signers.list().principal_of(key, now);
  if (!principal) return 0;
  std::string dense = text;
  std::erase_if(dense, [](char c) { return c == '\v' || c == '\f'; });
  require(dense.find(digits) != std::string::npos, "a trusted key is written there");
  const Result<std::string> again = Signers(text + "\n\"damaged \\").list().principal_of(key, now);
  require(again && *again == *principal, "a damaged line changes nothing about another");
  return 0;
}
