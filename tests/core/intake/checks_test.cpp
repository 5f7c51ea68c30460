#include "intake/inputs.hpp"

namespace playproof::test {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

const std::string kStricterSchema = "type: integer\nminimum: 8\n";

IntakeOptions with_nearby(const Catalog& catalog) {
  return {.nearby_catalog = [catalog]() -> Result<Catalog> { return catalog; }};
}

std::string prepared_as(const std::string& operation, const Contract& contract = contract_of_load()) {
  return to_json(PreparedRun{.operation = operation, .revision = "r", .contract = contract});
}

TEST(ContractChoice, WhatTheCallerNamedComesFirst) {
  const CheckedRun run =
      checked(to_json(load_run()), {.contract = contract_of_load(kStricterSchema), .catalog = load_catalog()});
  EXPECT_EQ(run.check().state, CheckState::schema_changed);
  EXPECT_EQ(run.check().contract_origin, "the contract");
  EXPECT_FALSE(run.check().holds);
}

TEST(ContractChoice, TheOperationComesBeforeTheLabel) {
  const Files beside = {{"same-label.json", to_json(contract_of_load())},
                        {"catalog.yml", kLoadCatalog},
                        {"schemas/load.yml", kStricterSchema}};
  const CheckedRun run = checked(to_json(load_run()), {}, beside);
  EXPECT_EQ(run.check().contract_origin, "catalog.yml");
  EXPECT_EQ(run.check().state, CheckState::schema_changed);
}

TEST(ContractChoice, ThenTheLabelWithTheDigestThenTheLabelThenALooseSchema) {
  Files beside = {{"loose.yml", kLoadSchema},
                  {"label.json", to_json(contract_of_load(kStricterSchema))},
                  {"digest.json", to_json(contract_of_load())}};
  for (const char* expected : {"digest.json", "label.json", "loose.yml", ""}) {
    EXPECT_EQ(checked(to_json(load_run()), {}, beside).check().contract_origin, expected);
    if (!beside.empty()) beside.pop_back();
  }
}

TEST(ContractChoice, TheBundledCatalogIsAlwaysAtHand) {
  RunResult forged = load_run();
  forged.operation = "host_capabilities";
  forged.operation_result.value().schema = "host_capabilities_v1";
  forged.schema_digest.reset();
  const CheckedRun run = checked(to_json(forged));
  EXPECT_EQ(run.check().contract_origin, "the bundled catalog");
  EXPECT_EQ(run.check().state, CheckState::inconsistent);
}

TEST(ContractChoice, EveryBundledOperationIsFoundByItsNameAndByItsLabel) {
  for (const Operation& operation : bundled_catalog().operations) {
    if (!operation.contract) continue;
    RunResult by_name = load_run();
    by_name.schema_digest.reset();
    RunResult by_label = by_name;
    by_name.operation = operation.name;
    by_label.operation.reset();
    by_label.operation_result.value().schema = operation.contract->declaration.schema;
    for (const RunResult& run : {by_name, by_label})
      EXPECT_EQ(checked(to_json(run)).check().contract_origin, "the bundled catalog") << operation.name;
  }
}

TEST(ContractChoice, ASchemaOfAnotherDigestChangesNoVerdict) {
  const CheckedRun run = checked(to_json(load_run()), {}, {{"any.yml", "{}"}});
  EXPECT_EQ(run.check().state, CheckState::not_checked);
  EXPECT_TRUE(run.check().holds);
  EXPECT_EQ(codes(run.check().diagnostics), Texts{"not_checked"});
}

TEST(ContractChoice, AmongOperationsThatShareALabelItTakesTheOneThatDeclaresTheSame) {
  Contract optional = contract_of_load();
  optional.declaration.required = false;
  const Catalog catalog{{{.name = "a", .contract = optional}, {.name = "b", .contract = contract_of_load()}}};
  const CheckedRun run = checked(to_json(load_run().operation_result.value()), {.catalog = catalog});
  EXPECT_EQ(run.form(), CheckedRun::Form::reports);
  EXPECT_EQ(run.check().state, CheckState::consistent);
}

TEST(ContractChoice, APreparedRunHoldsAResultToItsOperation) {
  const std::string result = to_json(load_run());
  EXPECT_TRUE(verify(must(Contract::parse(prepared_as("load"))), result).consistent);
  const Contract other = must(Contract::parse(prepared_as("wipe_disks")));
  EXPECT_EQ(codes(verify(other, result).diagnostics), Texts{"wrong_label"});
  EXPECT_EQ(checked(result, {.contract = other}).check().state, CheckState::inconsistent);
}

TEST(ContractChoice, ACatalogThatOnlyLiesAtHandMayHaveMovedOn) {
  const std::string result = to_json(load_run());
  const CheckedRun excused = checked(result, with_nearby(load_catalog(kStricterSchema)));
  EXPECT_EQ(excused.check().state, CheckState::schema_changed);
  EXPECT_TRUE(excused.check().holds);
  EXPECT_EQ(to_json(excused.result()), result);

  const CheckedRun named = checked(result, {.catalog = load_catalog(kStricterSchema)});
  EXPECT_EQ(named.check().state, CheckState::schema_changed);
  EXPECT_FALSE(named.check().holds);
  EXPECT_EQ(named.check().rejected.size(), 2U);
}

TEST(ContractChoice, DataIsCheckedOnlyUnderTheSchemaThatItWasMadeWith) {
  const std::string result = to_json(load_run());
  EXPECT_FALSE(checked(result).check().data_checked);
  EXPECT_TRUE(checked(result, with_nearby(load_catalog())).check().data_checked);
  EXPECT_FALSE(checked(result, with_nearby(load_catalog(kStricterSchema))).check().data_checked);
}

TEST(ContractChoice, AFaultBesideAChangedSchemaDoesNotMakeTheDataFollowIt) {
  const Catalog moved_on = load_catalog("{type: object, properties: {cores: {type: integer}}}");
  std::string result = to_json(load_run({R"({"cpus":4})", R"({"cpus":2})"}));
  result.replace(result.rfind("load_v1"), 4, "lost");
  const CheckedRun run = checked(result, with_nearby(moved_on));
  EXPECT_EQ(run.check().state, CheckState::inconsistent);
  EXPECT_EQ(codes(run.check().diagnostics), (Texts{"wrong_label", "schema_changed"}));
  EXPECT_EQ(run.check().schema(), nullptr);

  const Fleet fleet = Fleet::of({run});
  const std::vector<Column> columns = columns_of(fleet);
  ASSERT_EQ(columns.size(), 1U);
  EXPECT_EQ(columns[0].name, "cpus");
  EXPECT_THAT(must(to_csv(fleet)), ::testing::AllOf(HasSubstr(",cpus,"), Not(HasSubstr("cores"))));
  const Query question{.select = {"cpus"}};
  EXPECT_EQ(must(query(fleet, question)).rows.at(0).values, Texts{"4"});
  EXPECT_EQ(must(must(ResultView::of(run)).query(question)).rows.at(0).values, Texts{"4"});
}

TEST(ContractChoice, AChangedSchemaDoesNotDecideHowItemsArePaired) {
  const Catalog moved_on = load_catalog("{type: array, items: {type: object, properties: {name: {enum: [x]}}}}");
  const auto fleet_with = [&](const std::string& data) {
    return Fleet::of({checked(to_json(load_run({data})), with_nearby(moved_on))});
  };
  const Comparison found = compare(fleet_with(R"([{"name":"a","v":1},{"name":"b","v":2}])"),
                                   fleet_with(R"([{"name":"a","v":2},{"name":"b","v":1}])"));
  Texts paths;
  for (const FieldChange& field : found.changed.at(0).fields) paths.push_back(field.path);
  EXPECT_EQ(paths, (Texts{"/0/v", "/1/v"}));
}

TEST(ContractChoice, ABrokenCatalogNearbyIsNamedButRefusesNothing) {
  const IntakeOptions options{.nearby_catalog = []() -> Result<Catalog> { return Diagnostic{.code = "broken"}; }};
  EXPECT_EQ(codes(checked(to_json(load_run()), options).check().diagnostics), (Texts{"not_checked", "broken"}));
}

TEST(ContractChoice, EventsFindTheirContractByLabelWhereverItStandsAmongTheInputs) {
  const std::string events = sources::Events().publish("web").stats(R"("ok": {"web": 1})").text();
  const CheckedRun run = checked(events, {}, {{"note.json", to_json(sources::note_contract())}});
  EXPECT_EQ(run.result().operation_result.value().hosts.at("web").data, "\"hello\"");
  EXPECT_FALSE(checked(events).result().operation_result);
}

TEST(ContractChoice, ANamedOperationMustBeInTheCatalog) {
  const Admission admission = admitted({{"r", to_json(load_run())}}, {.operation = "laod", .catalog = load_catalog()});
  EXPECT_EQ(codes(admission.diagnostics), Texts{"unknown_operation"});
  EXPECT_THAT(admission.diagnostics.at(0).help, HasSubstr("`load`"));
  EXPECT_TRUE(admission.runs.empty());
}

TEST(Rejection, EveryRejectedReportIsMarkedAndItsDataIsGone) {
  Texts values(150, "-54321");
  values.emplace_back("7");
  const Admission admission = admitted({{"r", to_json(load_run(values))}}, {.catalog = load_catalog()});
  const CheckedRun& run = admission.runs.at(0);
  EXPECT_EQ(run.check().state, CheckState::inconsistent);
  EXPECT_EQ(run.check().rejected.size(), 150U);
  EXPECT_EQ(run.result().operation_result.value().hosts.at("h250").data, "7");
  EXPECT_THAT(to_json(admission), Not(HasSubstr("54321")));
  EXPECT_EQ(run.result().status, RunStatus::failed);

  EXPECT_EQ(codes(sound_results(admission)), Texts(100, "below_minimum"));
  const Fleet fleet = must(api::fleet_of(admission));
  EXPECT_FALSE(must(triage(fleet)).passed);
  EXPECT_FALSE(api::report(fleet, {.format = api::ReportFormat::html, .page = "<!--playproof:documents-->"}));
}

TEST(Rejection, AnotherLabelRejectsEveryReport) {
  RunResult forged = load_run();
  forged.operation_result.value().schema = "other_v1";
  const CheckedRun run = checked(to_json(forged), with_nearby(load_catalog()));
  EXPECT_EQ(run.check().diagnostics.at(0).code, "wrong_label");
  EXPECT_EQ(run.check().rejected.size(), 2U);
}

TEST(Rejection, ReportsThatWereTakenOutMakeARunInconsistent) {
  RunResult forged = load_run();
  forged.operation_result.reset();
  const CheckedRun run = checked(to_json(forged), with_nearby(load_catalog()));
  EXPECT_EQ(codes(run.check().diagnostics), Texts{"no_reports"});
  EXPECT_EQ(checked(to_json(forged)).check().state, CheckState::inconsistent) << "its digest tells that it had some";
  EXPECT_FALSE(run.check().holds);
}

TEST(Rejection, ARunThatContradictsItselfShowsNothing) {
  RunResult forged = load_run(Texts(150, "-1"));
  forged.targets.hosts.begin()->second.outcome = Outcome::failed;
  const Admission admission = admitted({{"r", to_json(forged)}}, {.catalog = load_catalog()});
  EXPECT_EQ(admission.runs.at(0).form(), CheckedRun::Form::unreadable);
  EXPECT_TRUE(admission.runs.at(0).result().targets.hosts.empty());
  EXPECT_FALSE(api::fleet_of(admission));
}

TEST(Rejection, ANewerVersionGetsNoVerdict) {
  const Admission admission = admitted({{"r", edited(to_json(load_run()), "\"1.0\"", "\"2.0\"")}});
  EXPECT_TRUE(admission.runs.empty());
  EXPECT_EQ(codes(admission.inputs.at(0).reasons), Texts{"unsupported_version"});
}

TEST(Redaction, NoStringOfAStoredResultKeepsASecret) {
  const std::string secret = "s3/cr~t";
  RunResult run = load_run({"7", "-1", "8"});
  run.operation = secret;
  run.meta = {{secret, "a"}, {"b", secret}};
  run.diagnostics = {{secret, secret, secret, secret, secret, secret}};
  for (const char* host : {"h100", "h101"}) {
    auto target = run.targets.hosts.extract(host);
    auto report = run.operation_result.value().hosts.extract(host);
    target.key() = report.key() = secret + host;
    target.mapped().failed_task = TaskLocation{secret, secret};
    run.targets.hosts.insert(std::move(target));
    run.operation_result.value().hosts.insert(std::move(report));
  }
  const IntakeOptions options{.catalog = load_catalog(), .secrets = Secrets({secret})};
  const Admission admission = admitted({{secret, to_json(run)}}, options);
  EXPECT_EQ(admission.runs.at(0).result().targets.hosts.size(), 3U);
  EXPECT_EQ(admission.runs.at(0).check().rejected, std::set<std::string>{"[REDACTED] 2"});
  const std::string answers = to_json(admission) + to_json(must(api::verify({to_json(run), options}))) +
                              to_json(must(read_result(to_json(run), options.secrets)));
  EXPECT_THAT(answers, Not(HasSubstr("s3")));
}

TEST(Redaction, HostsThatWereRedactedApartAreNotTakenForOne) {
  Files results;
  for (const auto& [host, counters] :
       {std::pair{"a-hunter2", sources::kFailedRow},
        std::pair{"b-hunter2", std::string_view("ok=1 changed=0 unreachable=0 failed=0")}}) {
    const std::string log = "PLAY [Deploy] ****\n" + sources::kRecap + sources::row(host, counters);
    results.emplace_back(std::to_string(results.size()),
                         to_json(checked(log, {.secrets = Secrets({"hunter2"})}).result()));
  }
  EXPECT_FALSE(must(triage(must(api::fleet_of(admitted(results))))).passed);
}

TEST(Redaction, TheContractsOwnNamesStay) {
  const std::string result = to_json(load_run());
  EXPECT_EQ(to_json(checked(result, {.catalog = load_catalog(), .secrets = Secrets({"load"})}).result()), result);
}

TEST(Contracts, OneThatCameWithTheRunDoesNotOverruleTheCallersCatalog) {
  const Files beside = {{"catalog.yml", kLoadCatalog}, {"schemas/load.yml", kLoadSchema}};
  const Catalog stricter = load_catalog("type: integer\nminimum: 64\n");
  EXPECT_FALSE(checked(to_json(load_run()), {.catalog = stricter}, beside).check().holds);
  const IntakeOptions nearby{.nearby_catalog = [&stricter] { return Result<Catalog>(stricter); }};
  EXPECT_EQ(checked(to_json(load_run()), nearby, beside).check().state, CheckState::consistent);
}

TEST(Redaction, ARetryGetsRealHosts) {
  const std::string result = to_json(load_run());
  const Secrets secrets({"h100"});
  EXPECT_TRUE(checked(result, {.secrets = secrets, .keep_host_names = true}).result().targets.hosts.contains("h100"));
  EXPECT_FALSE(checked(result, {.secrets = secrets}).result().targets.hosts.contains("h100"));
}

TEST(VerifyResults, EachOfSeveralGetsItsVerdict) {
  const std::string both = to_json(load_run()) + "\r\n\xEF\xBB\xBF" + to_json(load_run({"-1"})) + "\n";
  const api::VerifyAnswer answer = must(api::verify({both, {.catalog = load_catalog()}}));
  ASSERT_EQ(answer.results.size(), 2U);
  EXPECT_EQ(answer.results[0].verification.evidence, EvidenceLevel::reconciled);
  EXPECT_EQ(codes(answer.results[1].verification.diagnostics), Texts{"below_minimum"});
  EXPECT_EQ(exit_code(answer), Exit::rejected);
  EXPECT_THAT(to_text(answer), HasSubstr("evidence: reconciled"));
}

TEST(HtmlReport, CarriesWhatGivesEachRunItsVerdictAgain) {
  RunResult ping = load_run();
  ping.operation = "ping";
  ping.operation_result.reset();
  ping.schema_digest.reset();
  const std::string notes = sources::Events().publish("web").stats(R"("ok": {"web": 1})").text();
  const Files files = {
      {"a", to_json(load_run())}, {"b", to_json(ping)}, {"c", notes}, {"note.json", to_json(sources::note_contract())}};
  const Fleet fleet = must(api::fleet_of(admitted(files, {.catalog = load_catalog()})));
  const std::string html = must(to_html("<!--playproof:documents-->", fleet));

  Files embedded;
  for (std::size_t at = html.find("\">"); at != std::string::npos; at = html.find("\">", html.find("</script>", at)))
    embedded.emplace_back("embedded", html.substr(at + 2, html.find("</script>", at) - at - 2));
  const Admission again = admitted(embedded);
  ASSERT_EQ(again.runs.size(), 3U);
  for (const CheckedRun& run : again.runs) EXPECT_EQ(run.check().state, CheckState::consistent);
}

}  // namespace
}  // namespace playproof::test
