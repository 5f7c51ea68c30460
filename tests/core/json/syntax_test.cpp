#include <random>

#include "json/reader.hpp"
#include "json/tree.hpp"
#include "json/writer.hpp"
#include "support/values.hpp"

namespace playproof::test {
namespace {

using ::testing::HasSubstr;

bool well_formed(std::string_view text, json::Dialect dialect = json::Dialect::strict) {
  json::Reader reader(text, dialect);
  reader.skip();
  return reader.finish();
}

Diagnostic syntax_error(std::string_view text) { return json::parse(text).diagnostics().at(0); }

/// nlohmann_json stops at such a number, which is well formed. We refuse it later, as unsafe.
bool overflows_a_double(const std::string& text) {
  try {
    return nlohmann::json::parse(text).is_discarded();
  } catch (const nlohmann::json::exception& error) {
    return error.id == 406;
  }
}

TEST(JsonSyntax, RefusesWhatRfc8259Refuses) {
  for (const char* text :
       {"",         " ",           "[1,]",        "{\"a\":1,}", "[01]",  "[1.]",      "[.5]",  "[+1]",
        "[1e]",     "[-]",         "tru",         "nulll",      "[1 2]", "{\"a\" 1}", "{a:1}", "['a']",
        "[\"\t\"]", R"(["\x41"])", R"(["\u12"])", "[1}",        "{}{}",  "NaN",       "[\"a]"}) {
    EXPECT_FALSE(well_formed(text)) << text;
  }
}

TEST(JsonSyntax, RefusesTextThatIsNotUnicode) {
  for (const char* text : {R"("\ud800")", R"("\udc00\ud800")", R"("\ud800\u0041")", "\"\xC0\xAF\"", "\"\xE0\x80\xAF\"",
                           "\"\xED\xA0\x80\"", "\"\xF4\x90\x80\x80\"", "\"\x80\"", "\"\xE2\x82\""}) {
    EXPECT_FALSE(well_formed(text)) << text;
    EXPECT_TRUE(well_formed(text, json::Dialect::python)) << text;
  }
}

TEST(JsonSyntax, SkipsAnyDepthWithoutRecursion) {
  EXPECT_TRUE(well_formed(repeat("[{\"a\":", 200'000) + "1" + repeat("}]", 200'000)));
}

TEST(JsonSyntax, NamesTheCauseAndThePlace) {
  const Diagnostic comma = syntax_error("{\n  \"é\": [1,]\n}");
  EXPECT_EQ(comma.code, "malformed_json");
  EXPECT_EQ(comma.line, 2U);
  EXPECT_EQ(comma.column, 11U);
  EXPECT_THAT(comma.help, HasSubstr("comma"));
  EXPECT_THAT(syntax_error("").help, HasSubstr("empty"));
  EXPECT_THAT(syntax_error("[1, 2").help, HasSubstr("cut short"));
  EXPECT_THAT(syntax_error("[NaN]").help, HasSubstr("NaN"));
  EXPECT_THAT(syntax_error("// note\n1").help, HasSubstr("comments"));
}

TEST(JsonSyntax, NamesUtf16WithOrWithoutItsMark) {
  using namespace std::string_view_literals;
  for (const std::string_view text : {"\xFF\xFE{\0}\0"sv, "\xFE\xFF\0{\0}"sv, "{\0}\0"sv, "\0{\0}"sv}) {
    EXPECT_THAT(json::refuse_input(text, 100).value_or(Diagnostic{}).help, HasSubstr("UTF-16"));
  }
}

TEST(JsonTree, BoundsDepthAndNodesInclusively) {
  EXPECT_TRUE(json::parse("[[[]]]", {.max_depth = 3}));
  EXPECT_EQ(codes(json::parse("[[[[]]]]", {.max_depth = 3})), Texts{"document_too_complex"});
  EXPECT_TRUE(json::parse("[1,2]", {.max_nodes = 3}));
  EXPECT_EQ(codes(json::parse("[1,2,3]", {.max_nodes = 3})), Texts{"document_too_complex"});
}

TEST(JsonTree, RefusesARepeatedKeyHoweverItIsSpelt) {
  EXPECT_EQ(codes(json::parse(R"({"a":1,"\u0061":2})")), Texts{"duplicate_key"});
}

TEST(JsonTree, SortsCanonicalKeysByUtf16) {
  EXPECT_EQ(json::canonical(must(json::parse(R"({"\ufb33":1,"\ud83d\ude00":2.0,"a":{"z":1e2,"b":-0}})"))),
            "{\"a\":{\"b\":0,\"z\":100},\"\xF0\x9F\x98\x80\":2,\"\xEF\xAC\xB3\":1}");
}

// The expected texts follow ECMAScript's Number::toString and QuoteJSONString.
TEST(JsonWriter, CompactsAsJsonStringifyWrites) {
  EXPECT_EQ(json::compact(" [ 1.0, 1e2, -0, 0.10, 1E-7, 0.000001, 1e21, 1e23, 123456789012345678901, 12.5 ] "),
            "[1,100,0,0.1,1e-7,0.000001,1e+21,1e+23,123456789012345680000,12.5]");
  EXPECT_EQ(json::compact(R"({ "a b" : "\/\u00e9\u000a\u001f\u007f \"" })"), "{\"a b\":\"/é\\n\\u001f\x7F \\\"\"}");
}

TEST(JsonWriter, KeepsItsOutputWellFormed) { EXPECT_EQ(json::quote("a\xFFz"), "\"a\xEF\xBF\xBDz\""); }

TEST(JsonWriter, EscapesPointerSteps) { EXPECT_EQ(json::pointer_to("/a", "b/c~d"), "/a/b~1c~0d"); }

TEST(JsonSyntax, ReaderAndScannerAgreeWithNlohmannOnMutatedText) {
  const std::string original =
      R"({"name": "caf\u00e9 \ud83d\ude00 é€", "list": [true, false, null, -12.5e-3, 0, 1234567890123, [], {}], "nested": {"k": ["a\\", "\n"]}}      )";
  const std::string_view alphabet = "\"\\{}[]:,.-+019eEtfnu \n\t\xC3\xA9\xED\x80";
  const Schema schema =
      must(Schema::compile("{properties: {name: {}, list: {}, nested: {additionalProperties: true}}}"));
  std::mt19937 random(1);  // NOLINT(cert-msc51-cpp): seeded on purpose.
  int accepted = 0;
  for (int round = 0; round < 10'000; ++round) {
    std::string text = original;
    for (auto edits = random() % 2 + 1; edits > 0; --edits) {
      const std::size_t at = random() % text.size();
      const std::size_t removed = random() % 3;
      text.replace(at, removed, random() % 2, alphabet[at * 7 % alphabet.size()]);
    }
    if (overflows_a_double(text)) continue;
    const bool expected = nlohmann::json::accept(text);
    accepted += expected ? 1 : 0;
    ASSERT_EQ(well_formed(text), expected) << text;
    ASSERT_EQ(codes(schema.validate(text).diagnostics) != Texts{"malformed_json"}, expected) << text;
    ASSERT_TRUE(!expected || nlohmann::json::parse(json::compact(text)) == nlohmann::json::parse(text)) << text;
  }
  EXPECT_GT(accepted, 1000);
  EXPECT_LT(accepted, 9000);
}

}  // namespace
}  // namespace playproof::test
