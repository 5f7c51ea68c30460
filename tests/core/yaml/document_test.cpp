#include "yaml/document.hpp"

#include "support/values.hpp"

namespace playproof::test {
namespace {

using ::testing::HasSubstr;

std::string as_json(std::string_view text, const yaml::Options& options = {}) {
  return json::stringify(must(yaml::parse(text, "", options)).value);
}
Diagnostic yaml_error(std::string_view text) { return yaml::parse(text, "f.yml").diagnostics().at(0); }

TEST(Yaml, ReadsScalarsAsAnsibleDoes) {
  EXPECT_EQ(
      as_json("[yes, No, on, OFF, y, 'yes', ~, null, 0x1F, 010, 1_000, -1.5, 1e3, 1.2.3, 09, 2024-01-01, !!str 5, .]"),
      R"([true,false,true,false,"y","yes",null,null,31,8,1000,-1.5,1000,"1.2.3","09","2024-01-01","5","."])");
}

TEST(Yaml, KeysAreAlwaysText) {
  EXPECT_EQ(as_json("on: 1\n1.0: 2\nnull: 3\n~: 4\n"), R"({"on":1,"1.0":2,"null":3,"~":4})");
}

TEST(Yaml, OwnKeysWinOverMergedOnesAndEarlierOverLater) {
  EXPECT_EQ(as_json("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {<<: [*a, *b], x: 3, '<<': 4}\n"),
            R"({"a":{"x":1,"y":1},"b":{"y":2,"z":2},"c":{"x":3,"<<":4,"y":1,"z":2}})");
}

TEST(Yaml, FilesAsPeopleSaveThemReadAlike) {
  const std::string clean = as_json("a: |\n  one\n  two\nb: é\n");
  for (const char* text : {"\xEF\xBB\xBF"
                           "a: |\n  one\n  two\nb: é\n",
                           "a: |\r\n  one\r\n  two\r\nb: é\r\n", "a: |\r  one\r  two\rb: é",
                           "---\n# note\na: |\n  one\n  two\n\nb:\té   \n...\n"}) {
    EXPECT_EQ(as_json(text), clean) << text;
  }
  EXPECT_EQ(as_json("# nothing\n"), "null");
}

TEST(Yaml, EscapesGiveUnicode) {
  EXPECT_EQ(as_json(R"(a: "\_\N\u00e9")"), "{\"a\":\"\xC2\xA0\xC2\x85é\"}");
  EXPECT_EQ(as_json("{\n\t\"a\": \"\\ud83d\\ude00\"\n}"), "{\"a\":\"\xF0\x9F\x98\x80\"}");
}

TEST(Yaml, ADuplicateKeyNamesBothLines) {
  for (const char* text : {"a: 1\nb: 2\na: 3\n", "{\"a\": 1,\n\"b\": [2],\n\"a\": 3}"}) {
    const Diagnostic problem = yaml_error(text);
    EXPECT_EQ(problem.code, "duplicate_key");
    EXPECT_EQ(problem.file, "f.yml");
    EXPECT_EQ(problem.line, 3U);
    EXPECT_THAT(problem.help, HasSubstr("line 1"));
  }
}

TEST(Yaml, APlaybookKeepsTagsAndTheLastOfEqualKeys) {
  const auto document = must(yaml::parse("a: 1\na: !vault 2\n", "", {.playbook = true}));
  EXPECT_EQ(json::stringify(document.value), R"({"a":"2"})");
  EXPECT_EQ(document.origin.children.at(0).tag, "!vault");
  EXPECT_EQ(yaml_error("a: !vault 2\n").code, "malformed_yaml");
}

TEST(Yaml, RefusalsNameTheCause) {
  EXPECT_THAT(yaml_error("a: 1\n---\nb: 2\n").help, HasSubstr("second document"));
  EXPECT_THAT(yaml_error("a:\n\tb: 1\n").help, HasSubstr("tab"));
  EXPECT_THAT(yaml_error("a: \"open\n").help, HasSubstr("quote"));
  EXPECT_THAT(yaml_error("a: *b\n").help, HasSubstr("anchor"));
  EXPECT_THAT(yaml_error("&a [*a]").help, HasSubstr("inside"));
  EXPECT_THAT(yaml_error("a: {{ b }}\n").help, HasSubstr("quotes"));
  EXPECT_THAT(yaml_error("a: caf\xE9\n").help, HasSubstr("UTF-8"));
  EXPECT_THAT(yaml_error("\xFF\xFE"
                         "a")
                  .help,
              HasSubstr("UTF-16"));
  EXPECT_EQ(yaml_error(",").code, "malformed_yaml");
}

TEST(Yaml, AnUnclosedQuoteIsFoundOnItsOwnLine) {
  for (const char* text : {"a: 1\nb: \"open\nc: 2\nd: 3\n", "a: 1\nb: \"open\nc: it's\nd: [x, \"null\"]\ne: 3\n",
                           "a: \"shut\"\nb: 'it''s open\nc: 2\nd: the host's name\n", "a:\n  - \"an \\\" open\n"}) {
    const Diagnostic problem = yaml_error(text);
    EXPECT_THAT(problem.help, HasSubstr("not closed")) << text;
    EXPECT_EQ(problem.line, 2U) << text;
  }
  EXPECT_THAT(yaml_error("a: \"two\n  lines\"\nb: [1}\n").help, ::testing::Not(HasSubstr("not closed")));
}

TEST(Yaml, AColonInAPlainValueIsNotTakenForWrongIndentation) {
  for (const char* text : {"a: 1\nb: Note: this\nc: 2\n", "a:\n  b: one of these:\n"}) {
    const Diagnostic problem = yaml_error(text);
    EXPECT_THAT(problem.help, HasSubstr("colon")) << text;
    EXPECT_EQ(problem.line, 2U) << text;
  }
  EXPECT_THAT(yaml_error("a: 1\n  b: 2\n").help, HasSubstr("indentation"));
}

TEST(Yaml, NeverQuotesTheText) {
  for (const char* text :
       {"a: *MARKER\n", "a: \"\\qMARKER\"\n", "%MARKER\n]", "a: !MARKER b\n", "MARKER: 1\nMARKER: 2\n"}) {
    EXPECT_THAT(to_json(Diagnostics{yaml_error(text)}), ::testing::Not(HasSubstr("MARKER")));
  }
}

TEST(Yaml, BoundsDepthInclusively) {
  EXPECT_TRUE(yaml::parse(repeat("- ", limits::kDocumentDepth) + "a"));
  EXPECT_EQ(yaml_error(repeat("- ", limits::kDocumentDepth + 1) + "a").code, "document_too_complex");
  EXPECT_EQ(yaml_error(repeat("[", 5000) + repeat("]", 5000)).code, "document_too_complex");
}

TEST(Yaml, BoundsWhatAliasesExpandTo) {
  std::string text = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n";
  for (int level = 1; level < 10; ++level) {
    const std::string name = "a" + std::to_string(level);
    text.append(name)
        .append(": &")
        .append(name)
        .append(" [")
        .append(repeat("*a" + std::to_string(level - 1), 10, ", "))
        .append("]\n");
  }
  EXPECT_EQ(yaml_error(text).code, "document_too_complex");
}

TEST(Yaml, BoundsSizeInclusively) {
  const std::string json_text = "1" + std::string(limits::kDocumentBytes - 1, ' ');
  EXPECT_TRUE(yaml::parse(json_text));
  EXPECT_EQ(yaml_error(json_text + " ").code, "input_too_large");
  EXPECT_EQ(yaml_error("#" + std::string(limits::kYamlBytes, ' ')).code, "input_too_large");
}

TEST(Yaml, BoundsEntriesInclusively) {
  const std::string text = "# note\n\ntext: a" + std::string(limits::kYamlEntries - 1, ',') + "\n";
  EXPECT_TRUE(yaml::parse(text));
  const Diagnostic refusal = yaml_error(text + "more: 1\n");
  EXPECT_EQ(refusal.code, "document_too_complex");
  EXPECT_EQ(refusal.line, 4U);
}

}  // namespace
}  // namespace playproof::test
