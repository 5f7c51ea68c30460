#include "intake/inputs.hpp"

namespace playproof::test {
namespace {

using ::testing::HasSubstr;

const std::string kServiceSchema = R"(
type: object
properties:
  port: {type: [integer, "null"]}
  note: {type: string}
  state: {enum: [running, stopped]}
  host: {type: string}
  group_names: {type: string}
  disks:
    type: [array, "null"]
    items: {type: object, properties: {size: {type: [integer, "null"]}}}
)";

RunResult service_run(const Texts& reports) {
  RunResult run = load_run(reports);
  run.schema_digest.reset();
  return run;
}

Fleet service_fleet(const Texts& reports) {
  return must(
      api::fleet_of(admitted({{"r", to_json(service_run(reports))}}, {.contract = contract_of_load(kServiceSchema)})));
}

/// `true`, `false`, or why it is unknown.
std::string verdict_of(const std::string& expression,
                       const std::string& report = R"({"port":null,"disks":[{"size":1},{"size":null}]})") {
  const QueryAnswer answer = must(query(service_fleet({report}), {.where = expression}));
  if (!answer.unknown.empty()) return std::string(name_of(answer.unknown[0].reason));
  return answer.rows.empty() ? "false" : "true";
}

Diagnostic mistake_in(const std::string& expression) {
  const Result<QueryAnswer> answer = query(service_fleet({"{}"}), {.where = expression});
  return answer ? Diagnostic{.code = "none"} : answer.diagnostics().at(0);
}

TEST(Expressions, UnknownSpreadsAsInSql) {
  const std::pair<const char*, const char*> cases[] = {
      {"port > 1", "null_field"},
      {"not port", "null_field"},
      {"note == 'a'", "absent_field"},
      {"1 / 0 > 1", "division_by_zero"},
      {"false and port > 1", "false"},
      {"port > 1 and false", "false"},
      {"port > 1 and true", "null_field"},
      {"port > 1 or true", "true"},
      {"port > 1 or false", "null_field"},
      {"true if port > 1 else true", "null_field"},
      {"1 in disks | map(attribute='size')", "true"},
      {"2 not in disks | map(attribute='size')", "null_field"},
      {"disks | sum(attribute='size') > 0", "null_field"},
      {"disks | map(attribute='size') | max | default(0) < 5", "not_computable"},
      {"'1.a' is version('1.2', '<')", "not_computable"}};
  for (const auto& [expression, expected] : cases) EXPECT_EQ(verdict_of(expression), expected) << expression;
}

TEST(Expressions, OnlyAFieldCanBeAskedAbout) {
  const std::pair<const char*, const char*> cases[] = {{"port is none", "true"},
                                                       {"port is defined", "true"},
                                                       {"note is none", "false"},
                                                       {"note is not defined", "true"},
                                                       {"port | default(80) == 80", "true"},
                                                       {"note | default('a') == 'a'", "true"},
                                                       {"(port + 1) | default(0) == 0", "null_field"},
                                                       {"host.cause is none", "true"},
                                                       {"host.cause == 'disk_full'", "false"},
                                                       {"host.impact is none", "not_recorded"}};
  for (const auto& [expression, expected] : cases) EXPECT_EQ(verdict_of(expression), expected) << expression;
}

TEST(Expressions, ARejectedReportAnswersNothing) {
  for (const char* expression : {"port is none", "port is defined", "port | default(0) == 0"})
    EXPECT_EQ(verdict_of(expression, R"({"port":"x"})"), "report_invalid") << expression;
  EXPECT_EQ(exit_code(must(query(service_fleet({R"({"port":"x"})"}), {}))), Exit::rejected);
}

TEST(Expressions, AMistakeHasItsPlaceAndARemedy) {
  struct Case {
    const char* expression;
    const char* code;
    std::uint32_t column;
    const char* remedy;
  };
  const Case cases[] = {{"'é' == note and prot > 1", "unknown_name", 17, "`port`"},
                        {"size > 1", "unknown_name", 1, "items of `disks`"},
                        {"disks.size > 1", "unknown_name", 7, "map(attribute='size')"},
                        {"host.outcom == 'failed'", "unknown_name", 6, "`outcome`"},
                        {"state == 'runing'", "not_in_enum", 10, "`running`"},
                        {"state in ['stopped', 'dead']", "not_in_enum", 10, "running, stopped"},
                        {"host.outcome != 'faild'", "not_in_enum", 17, "`failed`"},
                        {"port == '80'", "wrong_type", 6, "is a text"},
                        {"port in ['80']", "wrong_type", 6, "holds a text"},
                        {"port == none", "wrong_type", 6, "`is none`"},
                        {"port = 80", "invalid_expression", 6, "`==`"},
                        {"{{ port > 1 }}", "invalid_expression", 1, "braces"},
                        {"port > 10GB", "invalid_expression", 8, "human_to_bytes"},
                        {"port > '10Gb' | human_to_bytes", "invalid_expression", 8, "1.5 GB"},
                        {"note == 'a", "invalid_expression", 9, "never closed"},
                        {"note | lenght", "invalid_expression", 8, "`length`"},
                        {"note is version(2.10, '<')", "invalid_expression", 17, "in quotes"},
                        {"port >", "invalid_expression", 7, "a name or a value"},
                        {"", "invalid_expression", 1, "a name or a value"}};
  for (const Case& one : cases) {
    const Diagnostic mistake = mistake_in(one.expression);
    EXPECT_EQ(mistake.code, one.code) << one.expression;
    EXPECT_EQ(mistake.column, one.column) << one.expression;
    EXPECT_THAT(mistake.help, HasSubstr(one.remedy)) << one.expression;
  }
}

TEST(ExpressionLimits, LengthAndDepth) {
  const auto text_of = [](std::size_t bytes) { return "'" + std::string(bytes - 2, 'a') + "'"; };
  EXPECT_EQ(mistake_in(text_of(limits::kExpressionBytes)).code, "none");
  EXPECT_EQ(mistake_in(text_of(limits::kExpressionBytes + 1)).code, "invalid_expression");
  EXPECT_EQ(mistake_in(repeat("not ", limits::kExpressionDepth - 1) + "port").code, "none");
  for (const std::string& deep : {repeat("not ", limits::kExpressionDepth) + "port", repeat("(", 4000),
                                  repeat("1", 2000, "+"), repeat("1<(", 40) + "1" + repeat(")<1", 40)})
    EXPECT_THAT(mistake_in(deep).help, HasSubstr("nested too deeply"));
}

TEST(Queries, EveryFieldIsShownByDefaultEvenOneWithAReservedName) {
  const QueryAnswer answer = must(query(service_fleet({R"({"port":80,"host":"a"})"}), {}));
  EXPECT_EQ(answer.columns, (Texts{"port", "note", "state", "host", R"(report["group_names"])", "disks"}));
  EXPECT_EQ(answer.rows.at(0).values, (Texts{"80", "null", "null", "\"a\"", "null", "null"}));
}

TEST(Queries, WhatCannotBeSortedComesLastInBothDirections) {
  const Fleet fleet = service_fleet({"{}", R"({"port":1})", R"({"port":2})", R"({"port":1})"});
  EXPECT_EQ(hosts_of(must(query(fleet, {.sort = "port"}))), (Texts{"h101", "h103", "h102", "h100"}));
  EXPECT_EQ(hosts_of(must(query(fleet, {.sort = "port", .descending = true, .limit = 2}))), (Texts{"h102", "h101"}));
}

TEST(Queries, InAFleetOfSeveralOperationsEachHostAnswersFromTheReportThatFits) {
  RunResult services = service_run({R"({"port":80})"});
  services.operation = "services";
  services.operation_result.value().schema = "service_v1";
  Contract contract = contract_of_load(kServiceSchema);
  contract.declaration.schema = "service_v1";
  const Files files = {{"a", to_json(services)}, {"b", to_json(load_run())}, {"c.json", to_json(contract)}};
  const QueryAnswer answer =
      must(query(must(api::fleet_of(admitted(files, {.catalog = load_catalog()}))), {.where = "port == 80"}));
  EXPECT_EQ(hosts_of(answer), Texts{"h100"});
  EXPECT_EQ(answer.unknown.at(0).reason, Unknown::different_schema);
}

TEST(Queries, ReportsWithoutASchemaMayHaveAnyField) {
  const Fleet fleet({load_run({R"({"a":[1],"b":[2]})"})});
  EXPECT_EQ(must(query(fleet, {.select = {"a + b", "a or b"}})).rows.at(0).values, (Texts{"[1,2]", "[1]"}));
}

TEST(Queries, AGlobalReportIsOneRow) {
  RunResult run = load_run();
  OperationResult& reports = run.operation_result.value();
  reports.scope = Scope::global;
  reports.global = reports.hosts.begin()->second;
  reports.hosts.clear();
  const QueryAnswer answer = must(query(Fleet({run}), {.where = "report == 7"}));
  ASSERT_EQ(answer.rows.size(), 1U);
  EXPECT_EQ(answer.rows[0].name.host, std::nullopt);
  EXPECT_EQ(codes(answer.diagnostics), Texts{"not_checked"});
}

Triage::Check result_of(const std::string& yaml, const Texts& reports) {
  return must(run_checks(service_fleet(reports), must(read_checks("- name: rule\n" + yaml)))).at(0);
}

TEST(Checks, CountHostsAndNotRows) {
  const Texts reports = {R"({"disks":[{"size":9},{"size":8},{"size":null}]})", R"({"disks":[]})", R"({"disks":null})"};
  const Triage::Check check = result_of("  rows: disks\n  that: size | default(0) < 5\n  allow: 1\n", reports);
  EXPECT_EQ(check.help, "1 passed, 1 failed (1 allowed), 1 unknown.");
  EXPECT_EQ(check.failed.size(), 2U);
  EXPECT_FALSE(check.passed);
}

TEST(Checks, AHostForWhichWhenIsUnknownFailsNothingButMayBeUnknown) {
  const Triage::Check check = result_of("  when: \"'prod' in group_names\"\n  that: [port > 0, port < 100]\n",
                                        {R"({"port":80})", R"({"port":443})"});
  EXPECT_EQ(check.kept, Texts{"h100"});
  EXPECT_EQ(check.unknown.at(0).reason, Unknown::not_recorded);
}

TEST(Checks, OneThatAppliesToNothingDoesNotPass) {
  for (const char* rule : {"  when: port == 1\n  that: port > 0\n", "  schema: other_v1\n  that: anything\n"})
    EXPECT_FALSE(result_of(rule, {R"({"port":80})"}).passed) << rule;
}

TEST(Checks, AFileIsRefusedWithTheLineOfEachMistake) {
  const auto checks =
      read_checks("- name: a\n  that: port >\n  alow: 1\n- name: a\n  that: [7]\n  allow: many\n", "c.yml");
  std::vector<std::uint32_t> lines;
  for (const Diagnostic& problem : checks.diagnostics()) lines.push_back(problem.line.value_or(0));
  EXPECT_THAT(lines, ::testing::UnorderedElementsAre(2, 3, 4, 5, 6));
  EXPECT_EQ(codes(read_checks("")), Texts{"invalid_check"});

  const Check unfit = must(read_checks("\n- {name: a, that: prot > 1}", "c.yml")).at(0);
  const Diagnostic misfit = check_against(unfit, contract_of_load(kServiceSchema).schema).at(0);
  EXPECT_EQ(misfit.code, "unknown_name");
  EXPECT_EQ(misfit.line, 2U);
}

}  // namespace
}  // namespace playproof::test
