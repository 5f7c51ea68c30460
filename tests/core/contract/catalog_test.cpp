#include "support/values.hpp"

namespace playproof::test {
namespace {

using ::testing::HasSubstr;

const std::string kCatalogText = R"(operations:
  ping: {result: null}
  facts:
    playbook: facts.yml
    result:
      protocol: aim_output_v1
      schema: facts_v1
      scope: per_host
      required: true
      sensitivity: safe
      max_bytes_per_host: 100
      schema_file: facts_v1.yml
)";

Result<Catalog> parse_catalog(const std::string& text, const std::string& schema = "type: string\n") {
  return Catalog::parse(
      text,
      [&](const std::string& name) -> Result<std::string> {
        if (name == "facts_v1.yml") return schema;
        return Diagnostic{.code = "unreadable_file", .help = "No such file."};
      },
      "dir/catalog.yml");
}

Operation facts(const std::string& text = kCatalogText, const std::string& schema = "type: string\n") {
  return must(must(parse_catalog(text, schema)).find("facts"));
}

TEST(Catalog, ResolvesDeclarationsIntoContracts) {
  const Operation operation = facts();
  EXPECT_EQ(
      to_json(operation.contract.value()),
      R"({"protocol":"aim_output_v1","schema":"facts_v1","scope":"per_host","required":true,"sensitivity":"safe",)"
      R"("max_bytes_per_host":100,"data_schema":{"type":"string"},"schema_digest":")" +
          operation.contract->schema.digest() + "\"}");
  EXPECT_FALSE(must(must(parse_catalog(kCatalogText)).find("ping")).contract);
}

TEST(Catalog, EachMistakeIsNamedAtItsLine) {
  struct Case {
    const char* from;
    const char* to;
    unsigned line;
    const char* says;
  };
  for (const Case& mistake : {Case{"playbook", "playbok", 4, "Did you mean `playbook`?"},
                              {"aim_output_v1", "aim_output_v2", 6, "aim_output_v1"},
                              {"per_host\n", "host\n", 8, "per_host or global"},
                              {"true", "maybe", 9, "true or false"},
                              {"safe", "secret", 10, "safe"},
                              {"100", "1048577", 11, "lower"},
                              {"100", "0", 11, "from 1"},
                              {"facts_v1.yml", "../x.yml", 12, "without a folder"},
                              {"facts_v1.yml", "other.yml", 12, "schemas/other.yml"},
                              {"{result: null}", "{}", 2, "needs `result`"}}) {
    const Diagnostic problem = parse_catalog(edited(kCatalogText, mistake.from, mistake.to)).diagnostics().at(0);
    EXPECT_EQ(problem.line, mistake.line) << mistake.to;
    EXPECT_THAT(problem.help, HasSubstr(mistake.says));
  }
  EXPECT_TRUE(parse_catalog(edited(kCatalogText, "100", "1048576")));
}

TEST(Catalog, ASchemaErrorNamesTheSchemaFile) {
  EXPECT_EQ(parse_catalog(kCatalogText, "pattern: x").diagnostics().at(0).file, "dir/schemas/facts_v1.yml");
}

TEST(Catalog, SuggestsTheNearestOperation) {
  EXPECT_THAT(must(parse_catalog(kCatalogText)).find("fact").diagnostics().at(0).help, HasSubstr("`facts`"));
}

TEST(Revision, ChangesWithAnyByteAndNotWithOrder) {
  const std::string revision = prepare(facts(), {{"a", "bc"}, {"d", ""}}).revision;
  EXPECT_EQ(prepare(facts(), {{"d", ""}, {"a", "bc"}}).revision, revision);
  EXPECT_NE(prepare(facts(), {{"ab", "c"}, {"d", ""}}).revision, revision);
  EXPECT_NE(prepare(facts(), {{"a", "bc"}}).revision, revision);
  EXPECT_NE(prepare(facts(kCatalogText, "type: string \n"), {{"a", "bc"}, {"d", ""}}).revision, revision);
  EXPECT_NE(prepare(facts(edited(kCatalogText, "100", "99")), {{"a", "bc"}, {"d", ""}}).revision, revision);
}

TEST(ContractText, IsReadBareOrFromAPreparedRun) {
  const std::string written = to_json(facts().contract.value());
  EXPECT_EQ(to_json(must(Contract::parse(written))), written);
  EXPECT_EQ(to_json(must(Contract::parse(to_json(prepare(facts(), {}))))), written);
  EXPECT_EQ(codes(Contract::parse(edited(written, R"("string")", R"("number")"))), Texts{"schema_changed"});
  EXPECT_EQ(codes(Contract::parse(R"({"result_contract": null})")), Texts{"invalid_contract"});
}

}  // namespace
}  // namespace playproof::test
