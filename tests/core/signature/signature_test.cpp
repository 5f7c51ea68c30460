#include <gtest/gtest.h>

#include <playproof/duration.hpp>
#include <playproof/signature.hpp>

#include "samples.hpp"
#include "signature/wire.hpp"

namespace playproof {
namespace {

using samples::armoured;
using samples::kMessage;
using samples::kSigned;

Signers allowing(const samples::Signed& sample, const std::string& options = "") {
  return Signers("ci@example " + options + " " + std::string(sample.key));
}

TEST(Signature, OfEveryKindIsTrusted) {
  for (const samples::Signed& sample : kSigned) {
    const SignatureCheck check = check_signature(kMessage, armoured(sample.signature), allowing(sample));
    EXPECT_EQ(describe(check), "signed by ci@example") << sample.key;
    EXPECT_EQ(check.fingerprint, sample.fingerprint);
  }
}

TEST(Signature, IsNotTrustedWithAByteChangedAddedOrCut) {
  for (const samples::Signed& sample : kSigned) {
    const Signers signers = allowing(sample);
    const auto status_of = [&signers](std::string_view message, const std::string& content) {
      return check_signature(message, armoured(signing::to_base64(content)), signers).status;
    };
    const std::string content = signing::from_base64(sample.signature).value();
    EXPECT_EQ(status_of(kMessage, content + '\0'), SignatureStatus::invalid);
    for (std::size_t at = 0; at < content.size(); ++at) {
      std::string changed = content;
      changed[at] ^= 1;
      EXPECT_NE(status_of(kMessage, changed), SignatureStatus::trusted) << sample.key << " at " << at;
      EXPECT_EQ(status_of(kMessage, content.substr(0, at)), SignatureStatus::invalid) << sample.key << " at " << at;
    }
    for (std::size_t at = 0; at < kMessage.size(); ++at) {
      std::string changed(kMessage);
      changed[at] ^= 1;
      EXPECT_EQ(status_of(changed, content), SignatureStatus::invalid);
    }
  }
}

TEST(Signature, OfAKeyWithATimeLimitNeedsTheReadersTime) {
  const Signers signers = allowing(kSigned[0], R"(valid-after="20260301Z")");
  const std::string signature = armoured(kSigned[0].signature);
  EXPECT_EQ(check_signature(kMessage, signature, signers).status, SignatureStatus::untrusted);
  const ReaderTime now{parse_timestamp("2026-03-01T00:00:00Z").value()};
  EXPECT_EQ(check_signature(kMessage, signature, signers, now).status, SignatureStatus::trusted);
}

TEST(Duration, HasUnitsInFallingOrder) {
  using std::chrono::hours;
  EXPECT_EQ(parse_duration("26h"), hours(26));
  EXPECT_EQ(parse_duration(" 1w 2d3h "), hours(9 * 24 + 3));
  EXPECT_EQ(parse_duration("1m30s"), std::chrono::seconds(90));
  for (const char* text : {"", "26", "h", "1.5h", "-1h", "1M", "1h1d", "1h1h", "2 h", "7days", "4294967295w"})
    EXPECT_EQ(parse_duration(text), std::nullopt) << text;
  EXPECT_EQ(format_duration(hours(75) + std::chrono::minutes(5)), "3d 3h");
}

}  // namespace
}  // namespace playproof
