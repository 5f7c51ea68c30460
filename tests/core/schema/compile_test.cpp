#include "base/text.hpp"
#include "support/values.hpp"

namespace playproof::test {
namespace {

using ::testing::HasSubstr;

Diagnostic compile_error(std::string_view text) { return Schema::compile(text, "s.yml").diagnostics().at(0); }

TEST(SchemaCompile, AnUnsupportedKeywordGetsFileLineAndRemedy) {
  const Diagnostic problem = compile_error("type: object\nproperties:\n  a:\n    $ref: '#/b'\n");
  EXPECT_EQ(problem.code, "unsupported_keyword");
  EXPECT_EQ(problem.file, "s.yml");
  EXPECT_EQ(problem.line, 4U);
  EXPECT_EQ(problem.schema_path, "/properties/a/$ref");
  EXPECT_THAT(problem.help, HasSubstr("anchor"));
  EXPECT_THAT(compile_error("maxlength: 3").help, HasSubstr("Did you mean `maxLength`?"));
}

TEST(SchemaCompile, RefusesWhatCannotBeMeant) {
  for (const char* text : {"",
                           "true",
                           "[]",
                           "type: text",
                           "type: []",
                           "type: null",
                           "items: [{}]",
                           "items: true",
                           "properties: [a]",
                           "required: true",
                           "required: [a]",
                           "{additionalProperties: true, required: [on]}",
                           "additionalProperties: {}",
                           "enum: a",
                           "enum: [[.nan]]",
                           "maxItems: -1",
                           "maxLength: 1.5",
                           "minimum: '1'",
                           "maximum: .inf",
                           "{minimum: 2, maximum: 1}",
                           "description: 5"}) {
    EXPECT_EQ(codes(Schema::compile(text)), Texts{"invalid_schema"}) << text;
  }
  EXPECT_EQ(codes(Schema::compile("items: {$schema: x}")), Texts{"unsupported_keyword"});
}

TEST(SchemaCompile, AcceptsTheEdgesOfTheSubset) {
  for (const char* text :
       {"{}", "$schema: x", "type: [string, null]", "enum: []", "maxItems: 2.0", "{minimum: 1, maximum: 1}",
        "{additionalProperties: true, required: [a]}", "properties: {type: {}, description: {}}"}) {
    EXPECT_EQ(codes(Schema::compile(text)), Texts{}) << text;
  }
}

TEST(SchemaCompile, TheNullTypeNeedsQuotes) {
  EXPECT_THAT(compile_error("type: null").help, HasSubstr(R"(`type: "null"`)"));
}

TEST(SchemaCompile, MembersThatLackTheirQuotesAreNamedAndStillCompile) {
  const Schema schema = must(Schema::compile("type: string\nenum: [yes, no, maybe]\n"));
  ASSERT_EQ(codes(schema.warnings()), Texts{"unquoted_member"});
  EXPECT_EQ(schema.warnings()[0].line, 2U);
  EXPECT_TRUE(schema.validate(R"("maybe")").valid);
  EXPECT_THAT(schema.validate(R"("yes")").diagnostics.at(0).help, HasSubstr("YAML reads yes"));
  EXPECT_THAT(must(Schema::compile("{type: string, enum: [1.0]}")).warnings().at(0).help, HasSubstr("a number"));
  for (const char* text : {"enum: [yes, no]", "{type: string, enum: ['yes']}", "{type: [string, boolean], enum: [no]}"})
    EXPECT_EQ(codes(must(Schema::compile(text)).warnings()), Texts{}) << text;
}

TEST(SchemaCompile, SecretNamesAreOnlyForFlagsAndMeasures) {
  const auto with = [](std::string_view property) {
    return codes(Schema::compile(text::concat({"items: {properties: {", property, "}}"})));
  };
  for (const char* property : {"password: {type: string}", "token: {}", "token_count: {type: number}",
                               "token_id: {type: integer}", "secret: {type: [boolean, string]}"}) {
    EXPECT_EQ(with(property), Texts{"secret_name"}) << property;
  }
  for (const char* property : {"has_password: {type: [boolean, null]}", "passwordAgeDays: {type: integer}",
                               "token_count: {type: integer}", "bypass: {}"}) {
    EXPECT_EQ(with(property), Texts{}) << property;
  }
}

TEST(SchemaDigest, IsTheHashOfTheCanonicalFormWithoutDescriptions) {
  const Schema schema = must(Schema::compile(
      "type: [object, null]\ndescription: x\nproperties:\n  description: {maximum: 1.0, description: y}\n"));
  EXPECT_EQ(schema.digest(),
            text::sha256_label(R"({"properties":{"description":{"maximum":1}},"type":["object","null"]})"));
  EXPECT_EQ(must(Schema::compile(to_json(schema))).digest(), schema.digest());
}

}  // namespace
}  // namespace playproof::test
