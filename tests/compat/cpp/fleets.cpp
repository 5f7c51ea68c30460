// Imports, fleets, triage, comparisons and reports, as 0.1.0's headers describe them.
#include "stored.hpp"

namespace compat {
namespace {

pp::Fleet fleet_of(const std::string& text) { return pp::Fleet(*pp::import_runs(text)); }

TEST(Released, Importer) {
  const pp::ImportOptions options = {stored_contract(), "deploy", secret("unused"), 4, {{"job", "7"}}};
  pp::Importer first(options);
  pp::Importer importer = std::move(first);
  EXPECT_TRUE(importer.feed(stored("../scenarios/happy-path/captures/runner-events.jsonl")));
  importer.end_input("events");
  importer.end_artifacts("0", "successful");
  importer.feed(stored("console.log"));
  const std::vector<pp::RunResult> runs = *importer.finish();
  ASSERT_EQ(runs.size(), 2U);
  EXPECT_TRUE(runs[0].source == pp::Source::runner && runs[0].status == pp::RunStatus::succeeded);
  EXPECT_TRUE(runs[0].evidence == pp::EvidenceLevel::observed && runs[0].operation_result->complete);
  EXPECT_TRUE(runs[1].operation == "deploy" && runs[1].exit_code == 4 && runs[1].meta.at("job") == "7");

  const auto catalog = []() -> pp::Result<pp::Catalog> { return catalog_of(); };
  EXPECT_TRUE(pp::import_runs(stored("run-1.0.recording"), {.catalog = catalog})->at(0).exit_code == 4);
  EXPECT_EQ(refusal(pp::import_runs("neither a log nor events")), "unknown_format");
  EXPECT_EQ(refusal(pp::Importer().finish()), "empty_input");
}

TEST(Released, Fleets) {
  const pp::Fleet fleet({*pp::read_result(result_text()), *pp::read_result(result_text("8"))});
  const std::vector<pp::RunResult>& runs = fleet.runs();
  const std::vector<pp::FleetHost>& hosts = fleet.hosts();
  EXPECT_TRUE(runs.size() == 2 && hosts.size() == 3 && fleet.find("web9") == nullptr);
  const pp::FleetHost* host = fleet.find("web1");
  EXPECT_TRUE(host->name == "web1" && host->target->outcome == pp::Outcome::rescued && host->run == 1 &&
              host->repeated);
  EXPECT_TRUE(holds(host->report->data.value(), R"("cpu_count":8)"));
  EXPECT_TRUE(pp::Fleet({}).hosts().empty());

  EXPECT_TRUE(*pp::select_hosts(fleet, {"failed,unreachable"}) == (Names{"web2", "web3"}));
  EXPECT_EQ(refusal(pp::select_hosts(fleet, {"nonsense"})), "unknown_outcome");
  EXPECT_EQ(pp::limit_list({"a", "b"}) + pp::limit_list({}), "a\nb\n!all\n");
  EXPECT_NE(pp::advice_for(pp::Outcome::changed).known, pp::advice_for(pp::Outcome::changed, true).known);
}

TEST(Released, Triage) {
  const pp::Triage triage = *pp::triage(fleet_of(result_text()));
  EXPECT_TRUE(!triage.passed && triage.hosts == 3 && triage.runs.at(0).header.exit_code == 4);
  const pp::Triage::Group& worst = triage.groups.at(0);
  EXPECT_TRUE(worst.outcome == pp::Outcome::failed && worst.hosts == Names{"web2"} && !worst.advice.action.empty());
  EXPECT_EQ(worst.tasks.at(0).task.name, "Be failed");
  EXPECT_TRUE(triage.report_counts->total() == 3 && triage.report_problems.at(0).status == pp::EntryStatus::missing);
  EXPECT_TRUE(pp::exit_code(triage) == pp::Exit::rejected && holds(pp::to_json(triage), R"("passed":false)"));
  EXPECT_TRUE(holds(pp::to_text(triage, {.colour = false}), "web2"));

  const pp::Fleet logged = fleet_of(stored("console.log"));
  EXPECT_TRUE(pp::triage(logged, {{"failed=1", "unreachable=34%"}, {"hosts=3"}})->passed);
  EXPECT_TRUE(pp::triage(logged, {.expect_hosts = *pp::read_host_list("web1\nweb9\n")})->absent == Names{"web9"});
  EXPECT_EQ(refusal(pp::triage(logged, {.allow = {"nonsense"}})), "invalid_gate");
}

TEST(Released, Comparisons) {
  const pp::Comparison comparison = pp::compare(fleet_of(result_text()), fleet_of(result_text("8")));
  EXPECT_TRUE(!comparison.same() && comparison.unchanged == 0);
  const pp::Standing standing = {pp::Outcome::rescued, pp::EntryStatus::available};
  const pp::FieldChange field = {pp::FieldChangeKind::changed, "/cpu_count", "cpu_count", "4", "8"};
  EXPECT_TRUE(comparison.changed.at(0) == (pp::HostChange{"web1", standing, standing, {field}, 0}));
  EXPECT_TRUE(holds(pp::to_json(comparison), R"("same":false)") && holds(pp::to_text(comparison), "cpu_count"));
}

TEST(Released, Reports) {
  const pp::Fleet fleet = fleet_of(result_text());
  EXPECT_TRUE(holds(*pp::to_csv(fleet), "\r\nweb1,rescued,"));
  const std::string chosen = *pp::to_csv(fleet, {stored_contract().schema, Names{"web2"}, "services"});
  EXPECT_TRUE(holds(chosen, "\r\nweb2,failed,") && !holds(chosen, "web1"));
  EXPECT_EQ(refusal(pp::to_csv(fleet, {.hosts = Names{"web9"}})), "unknown_host");
  EXPECT_EQ(refusal(pp::to_csv(fleet, {.rows = "nonsense"})), "unknown_list");
  EXPECT_TRUE(holds(pp::to_junit(fleet), R"(name="web2")") && holds(pp::to_markdown(fleet), "web2"));
  EXPECT_EQ(refusal(pp::to_html("<p>", fleet.runs(), stored_contract())), "damaged_template");
  EXPECT_EQ(refusal(pp::to_html("<p>", {}, std::nullopt)), "damaged_template");
}

}  // namespace
}  // namespace compat
