#include "base/text.hpp"
#include "support/values.hpp"

namespace playproof::test {
namespace {

/// The problems as `code path`. The vector paths need room after a token, so the value is checked with and without.
Texts problems(std::string_view schema_text, const std::string& value, const Texts& secrets = {}) {
  const Schema schema = must(Schema::compile(schema_text));
  const Validation validation = schema.validate(value, Secrets(secrets));
  EXPECT_EQ(to_json(schema.validate(value + std::string(64, ' '), Secrets(secrets))), to_json(validation));
  EXPECT_EQ(validation.valid, validation.diagnostics.empty());
  Texts found;
  for (const Diagnostic& diagnostic : validation.diagnostics)
    found.emplace_back(text::trim(diagnostic.code + " " + diagnostic.path.value_or("")));
  return found;
}

std::string members(std::size_t count, std::string_view value = "0") {
  std::string out;
  for (std::size_t index = 0; index < count; ++index)
    out += text::concat({index == 0 ? "" : ",", "\"k", std::to_string(index), "\":", value});
  return out;
}

const Texts kValid;
constexpr std::string_view kOpen = "additionalProperties: true";

TEST(Scanner, JudgesNumbersByValue) {
  EXPECT_EQ(problems("items: {type: integer}", "[1.0, 1e2, -0, 1.5, true, \"1\"]"),
            (Texts{"wrong_type /3", "wrong_type /4", "wrong_type /5"}));
  EXPECT_EQ(problems("items: {minimum: 0, maximum: 99}", "[0, 99, 100, -0.1, 99.5, 9e1, \"x\"]"),
            (Texts{"above_maximum /2", "below_minimum /3", "above_maximum /4"}));
  EXPECT_EQ(problems("items: {minimum: 1}", "[0, 1]"), Texts{"below_minimum /0"});
  EXPECT_EQ(problems("{}", "[9007199254740991, -9007199254740991, 9007199254740992, -1e400]"),
            (Texts{"unsafe_number /2", "unsafe_number /3"}));
}

TEST(Scanner, JudgesFractionsAtTheirBounds) {
  EXPECT_EQ(problems("items: {minimum: 0, maximum: 100}", "[0.5, 99.999999, 100.0, 100.01, 9.5e2, 0.0000001, -0.5]"),
            (Texts{"above_maximum /3", "above_maximum /4", "below_minimum /6"}));
  EXPECT_EQ(problems("items: {minimum: 0.6}", "[0.5, 0.6]"), Texts{"below_minimum /0"});
  EXPECT_EQ(problems("items: {enum: [1.5]}", "[1.5, 1.50, 1.25]"), Texts{"not_in_enum /2"});
  for (const char* value : {"[1.]", "[01.5]", "[.5]", "[1.5.5]", "[1.e2]"})
    EXPECT_EQ(problems("{}", value), Texts{"malformed_json"}) << value;
}

TEST(Scanner, CountsCodePoints) {
  EXPECT_EQ(problems("items: {maxLength: 2}", R"(["ab", "é€", "\ud83d\ude00\n", "abc", "é€é"])"),
            (Texts{"too_long /3", "too_long /4"}));
}

TEST(Scanner, ComparesEnumMembersByValue) {
  constexpr std::string_view kSchema =
      "items: {additionalProperties: true, enum: [a, 1, false, null, [1, 2], {x: 1, y: 2}]}";
  EXPECT_EQ(problems(kSchema, R"(["a", "\u0061", 1.0, false, null, [1.0, 2], {"y": 2, "x": 1e0}])"), kValid);
  for (const char* value : {R"(["ab"])", R"(["1"])", "[true]", "[0]", "[[2,1]]", R"([{"x":1}])"}) {
    EXPECT_EQ(problems(kSchema, value), Texts{"not_in_enum /0"}) << value;
  }
  EXPECT_EQ(problems("{enum: [abc], maxLength: 2}", R"("abc")"), Texts{"too_long"});
  EXPECT_EQ(problems("{enum: [abc], type: integer}", R"("abc")"), Texts{"wrong_type"});
}

TEST(Scanner, ObjectsAreClosedUnlessDeclaredOpen) {
  EXPECT_EQ(problems("{}", R"([{"a": 1}])"), Texts{"unknown_property /0"});
  EXPECT_EQ(problems(kOpen, R"({"a": [{"b": {"c": 1}}]})"), kValid);
  EXPECT_EQ(problems("{additionalProperties: true, required: [a]}", R"({"b": 1})"), Texts{"missing_property"});
  EXPECT_EQ(problems("{additionalProperties: true, required: [a]}", R"({"a": {"b": 1}})"), kValid);
}

TEST(Scanner, KeyOrderAndSpellingDoNotMatter) {
  EXPECT_EQ(problems("items: {properties: {a: {type: integer}, b: {type: string}}, required: [a, b]}",
                     R"([{"b":"","a":1}, {"a":1,"b":""}, {"\u0061" : 1, "b":""}, {"b":1,"a":1}, {"b":""}])"),
            (Texts{"wrong_type /3/b", "missing_property /4"}));
}

TEST(Scanner, TellsApartKeysThatLookAlikeAtBothEnds) {
  constexpr std::string_view kSchema =
      "items: {properties: {disk_a_size: {type: integer}, disk_b_size: {type: string}}}";
  EXPECT_EQ(problems(kSchema, R"([{"disk_b_size":""}, {"disk_a_size":1}, {"disk_b_size":1}, {"disk_c_size":1}])"),
            (Texts{"wrong_type /2/disk_b_size", "unknown_property /3"}));
}

TEST(Scanner, FindsRepeatedKeysEverywhere) {
  EXPECT_EQ(problems("properties: {a: {}}", R"({"a":1,"a":1})"), Texts{"duplicate_key /a"});
  EXPECT_EQ(problems(kOpen, R"({"a":{"x":1},"b":{"x":1,"\u0078":2}})"), Texts{"duplicate_key"});
  EXPECT_EQ(problems("type: string", R"({"a":1,"a":1})"), (Texts{"wrong_type", "duplicate_key"}));
}

TEST(Scanner, TracksMoreThan64Properties) {
  const std::string schema = "{\"properties\":{" + members(70, "{}") + R"(},"required":["k0","k69"]})";
  EXPECT_EQ(problems(schema, "{" + members(70) + "}"), kValid);
  EXPECT_EQ(problems(schema, "{" + members(69) + "}"), Texts{"missing_property"});
  EXPECT_EQ(problems(schema, "{" + members(70) + R"(,"k66":0})"), Texts{"duplicate_key /k66"});
}

TEST(Scanner, SecretNamesInOpenObjectsHoldTheMarker) {
  EXPECT_EQ(problems(kOpen, R"({"a": [{"db_password": "[REDACTED]", "token": "\u005bREDACTED]"}]})"), kValid);
  for (const char* value : {"\"x\"", "\"[redacted]\"", "null", "true", "[\"[REDACTED]\"]"}) {
    EXPECT_EQ(problems(kOpen, text::concat({R"({"a": [{"apiKey": )", value, "}]}"})), Texts{"unredacted_secret"})
        << value;
  }
}

TEST(Scanner, FindsSuppliedSecretsInDecodedStringsAndDynamicKeys) {
  const Texts secrets = {"hunter2", "p\"é"};
  EXPECT_EQ(problems("{}", R"(["my hunter2!", "hunt\u0065r2", "p\"\u00e9", "hunter"])", secrets),
            (Texts{"supplied_secret /0", "supplied_secret /1", "supplied_secret /2"}));
  EXPECT_EQ(problems(kOpen, R"({"xhunter2": 1})", secrets), Texts{"supplied_secret"});
  EXPECT_EQ(problems("enum: [hunter2]", R"("hunter2")", secrets), Texts{"supplied_secret"});
  EXPECT_EQ(problems("properties: {hunter2: {}}", R"({"hunter2": 1})", secrets), kValid);
  EXPECT_EQ(problems("type: boolean", R"([{"a": "x"}])", {"x"}), (Texts{"wrong_type", "supplied_secret /0"}));
}

TEST(Scanner, EscapesNeitherHideASecretNorMakeOne) {
  EXPECT_EQ(problems("{}", R"(["C:\\n/pass", "n\/pass", "\u006e/pass", "\n/pass"])", {"n/pass"}),
            (Texts{"supplied_secret /0", "supplied_secret /1", "supplied_secret /2"}));
  EXPECT_EQ(problems("{}", R"(["a\\b\tc", "a\\\\b\tc"])", {"a\\b\tc"}), Texts{"supplied_secret /0"});
}

TEST(Scanner, DiagnosticsHoldNoContent) {
  const Schema schema =
      must(Schema::compile("properties: {role: {enum: [web]}, n: {maximum: 1}, open: {additionalProperties: true}}"));
  const Validation validation = schema.validate(
      R"({"role":"MARK","MARK":{"MARK":1,"MARK":2},"n":98765,"open":{"MARK":[{"MARK_token":"MARK"}]}})");
  EXPECT_EQ(validation.diagnostics.size(), 5U);
  EXPECT_THAT(to_json(validation), ::testing::Not(::testing::ContainsRegex("MARK|98765")));
  EXPECT_EQ(validation.diagnostics[0].schema_path, "/properties/role/enum");
}

TEST(Scanner, BadSyntaxOverridesEverythingElse) {
  EXPECT_EQ(codes(must(Schema::compile("type: string")).validate("[1, 2] x").diagnostics), Texts{"malformed_json"});
  EXPECT_EQ(problems("type: integer", "\xEF\xBB\xBF 1"), kValid);
}

TEST(ScannerLimits, Depth) {
  EXPECT_EQ(problems("{}", repeat("[", 20) + "1" + repeat("]", 20)), kValid);
  EXPECT_EQ(problems("{}", repeat("[", 21) + repeat("]", 21)), Texts{"depth_limit " + repeat("/0", 20)});
  EXPECT_EQ(problems(kOpen, repeat("{\"a\":", 20) + "1" + repeat("}", 20)), kValid);
  EXPECT_EQ(problems(kOpen, repeat("{\"a\":", 100'000) + "1" + repeat("}", 100'000)), Texts{"depth_limit"});
}

TEST(ScannerLimits, Nodes) {
  const std::string nine_full_rows = repeat("[" + repeat("0", 19'999, ",") + "],", 9);
  EXPECT_EQ(problems("{}", "[" + nine_full_rows + "[" + repeat("0", 19'998, ",") + "]]"), kValid);
  EXPECT_EQ(problems("{}", "[" + nine_full_rows + "[" + repeat("0", 19'999, ",") + "]]"), Texts{"node_limit"});
}

TEST(ScannerLimits, Collections) {
  EXPECT_EQ(problems("{}", "[" + repeat("0", 20'000, ",") + "]"), kValid);
  EXPECT_EQ(problems("maxItems: 30000", "[" + repeat("0", 20'001, ",") + "]"), Texts{"collection_limit"});
  EXPECT_EQ(problems(kOpen, "{" + members(20'000) + "}"), kValid);
  EXPECT_EQ(problems(kOpen, "{" + members(20'001) + "}"), Texts{"collection_limit"});
  EXPECT_EQ(problems("items: {maxItems: 1}", "[[], [1], [1, 2, 3]]"), Texts{"too_many_items /2"});
}

TEST(ScannerLimits, StringsAndKeys) {
  for (const char* character : {"a", "€", "\\ud83d\\ude00"}) {
    EXPECT_EQ(problems(kOpen, "{\"" + repeat(character, 8192) + "\":\"" + repeat(character, 8192) + "\"}"), kValid);
    EXPECT_EQ(problems(kOpen, "{\"" + repeat(character, 8193) + "\":1}"), Texts{"string_limit"});
    EXPECT_EQ(problems("{}", "\"" + repeat(character, 8193) + "\""), Texts{"string_limit"});
  }
}

TEST(ScannerLimits, Bytes) {
  // 255 items of 4,096 bytes with their commas, two brackets, and a last string with its quotes.
  const std::string most = "[" + repeat("\"" + std::string(4093, 'a') + "\", ", 255);
  EXPECT_EQ(problems("{}", most + "\"" + std::string(4092, 'a') + "\"]"), kValid);
  EXPECT_EQ(problems("{}", most + "\"" + std::string(4093, 'a') + "\"]"), Texts{"size_limit"});
}

TEST(ScannerLimits, Diagnostics) {
  const Texts found = problems("items: {type: string}", "[" + repeat("0", 101, ",") + "]");
  EXPECT_EQ(found.size(), 100U);
  EXPECT_EQ(found.back(), "wrong_type /99");
}

}  // namespace
}  // namespace playproof::test
