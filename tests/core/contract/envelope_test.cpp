#include "contract/envelope.hpp"

#include "support/values.hpp"

namespace playproof::test {
namespace {

const std::string kEnvelope = R"({"protocol":"aim_output_v1","schema":"s_v1","data":{"a":[1,"é"]}})";

contract::EnvelopeVerdict judge(const std::string& envelope, std::size_t max_bytes = limits::kEnvelopeBytes) {
  const Contract contract{{.schema = "s_v1", .max_bytes_per_host = max_bytes},
                          must(Schema::compile("{type: object, additionalProperties: true}"))};
  return contract::EnvelopeChecker(contract, Secrets(Texts{"hunter2"})).check(envelope);
}

TEST(Envelope, IsMeasuredAsJsonStringifyWritesIt) {
  const std::string loose =
      R"({ "data": { "\u0061": [ 1.00, "\u00e9" ] }, "schema": "s_v1", "protocol": "aim_output_v1" })";
  const auto verdict = judge(loose, kEnvelope.size());
  EXPECT_EQ(verdict.bytes, kEnvelope.size());
  EXPECT_EQ(verdict.data, R"({"a":[1,"é"]})");
  EXPECT_TRUE(judge(loose, kEnvelope.size() - 1).over_limit);
}

TEST(Envelope, HoldsExactlyThreeKeysWithTheRightLabels) {
  for (const std::string& envelope :
       {edited(kEnvelope, "s_v1", "s_v2"), edited(kEnvelope, "aim_output_v1", "x"), edited(kEnvelope, "\"s_v1\"", "1"),
        edited(kEnvelope, "\"data\"", "\"Data\""), edited(kEnvelope, "{", "{\"x\":1,"),
        edited(kEnvelope, "{", "{\"schema\":\"s_v1\","), edited(kEnvelope, "[1", "[NaN"), std::string("[]")}) {
    const auto verdict = judge(envelope);
    EXPECT_TRUE(verdict.not_envelope) << envelope;
    EXPECT_EQ(verdict.data, "");
  }
}

TEST(Envelope, PointsToAValueThatIsNotJsonData) {
  const Contract contract{{.schema = "s_v1"}, must(Schema::compile("properties: {a: {}}"))};
  contract::EnvelopeChecker checker(contract, {});
  EXPECT_EQ(checker.check(edited(kEnvelope, "[1", "[NaN")).diagnostics.at(0).path, "/a/0");
  EXPECT_EQ(checker.check(edited(kEnvelope, "é", "\\ud800")).diagnostics.at(0).path, "/a/1");
}

TEST(Envelope, TellsASecretFromASchemaFault) {
  const auto secret = judge(edited(kEnvelope, "é", "hunter2"));
  EXPECT_TRUE(secret.holds_secret && !secret.breaks_schema && secret.data.empty());
  const auto unredacted = judge(edited(kEnvelope, "\"a\"", "\"token\""));
  EXPECT_TRUE(unredacted.unredacted && unredacted.breaks_schema && !unredacted.holds_secret);
}

}  // namespace
}  // namespace playproof::test
