// Schemas, contracts, catalogs, secrets, verification and the collector, as 0.1.0's headers describe them.
#include "stored.hpp"

namespace compat {
namespace {

TEST(Released, Api) {
  EXPECT_TRUE(holds(pp::to_json(pp::Capabilities{}), pp::version()));
  EXPECT_EQ(pp::indent_json(R"({"a":1})"), "{\n  \"a\": 1\n}");
  const pp::Diagnostics mine = {{"our_own", "Ours.", "/a", "/type", "web1", "a.yml", 1, 2}};
  EXPECT_TRUE(holds(pp::to_json(mine), R"("code":"our_own")"));
  EXPECT_TRUE(holds(pp::to_text(mine), "Ours.") && holds(pp::to_text(mine, pp::TextStyle{true}), "\x1b["));
  EXPECT_TRUE(pp::Result<pp::Done>(pp::Done{}) && !pp::Result<int>(mine) && !pp::Result<int>(mine.front()));
  EXPECT_THROW((void)*pp::Result<int>(mine), std::bad_variant_access);
}

TEST(Released, SchemasAndSecrets) {
  const pp::Schema schema = *pp::Schema::compile("type: string");
  EXPECT_EQ(pp::to_json(schema), R"({"type":"string"})");
  const pp::Validation validation = schema.validate(R"("runs nginx")", secret("nginx"));
  EXPECT_TRUE(pp::exit_code(validation) == pp::Exit::rejected && pp::to_text(validation).ends_with('\n'));
  EXPECT_TRUE(secret("nginx").occur_in("runs nginx") && !pp::Secrets().occur_in("runs nginx"));
  EXPECT_TRUE(*pp::read_secrets_file("first-one\nsecond-one\n", "a.txt") == (Names{"first-one", "second-one"}));
  EXPECT_TRUE(*pp::secrets_in_variables("db_password: hunter2\nport: x\n", "a.yml") == Names{"hunter2"});
  EXPECT_TRUE(pp::is_secret_name("api_token") && !pp::is_secret_name("colour"));
}

TEST(Released, Catalogs) {
  const pp::Catalog catalog = catalog_of();
  const pp::Operation operation = *catalog.find("host_summary");
  EXPECT_TRUE(operation.playbook == "site.yml" && operation.description == "What each host does.");
  EXPECT_TRUE(operation.contract->declaration == (pp::Declaration{"host_summary_v1", pp::Scope::per_host, true, 8192}));
  EXPECT_TRUE(holds(pp::to_json(catalog), R"("name":"host_summary")") && holds(pp::to_text(catalog), "host_summary"));
  const pp::PreparedRun prepared = pp::prepare(operation, {pp::SourceFile{"site.yml", "[]"}});
  EXPECT_EQ(pp::Contract::parse(pp::to_json(prepared))->schema.digest(), stored_contract().schema.digest());
  EXPECT_EQ(refusal(pp::Contract::parse(replaced(stored("contract-1.0.json"), "1024", "1025"))), "schema_changed");
}

TEST(Released, Verification) {
  const pp::Contract contract = stored_contract();
  const pp::Operation operation = *pp::operation_of(catalog_of(), result_text());
  const pp::Secrets unused = secret("not-in-any-report");
  for (const std::string cpus : {"4", "0"}) {
    const std::string text = result_text(cpus);
    for (const pp::Verification& verification :
         {pp::verify(contract, text, unused), pp::verify(contract.schema, text, unused), pp::verify(operation, text)}) {
      EXPECT_EQ(verification.consistent, cpus == "4");
      EXPECT_EQ(pp::exit_code(verification) == pp::Exit::accepted, cpus == "4");
      EXPECT_TRUE(pp::checkable(verification) && !verification.complete && verification.counts.total() == 3);
      EXPECT_TRUE(holds(pp::to_json(verification), R"("complete":false)") && !pp::to_text(verification).empty());
    }
    EXPECT_EQ(static_cast<bool>(pp::read_result(contract, text, unused)), cpus == "4");
    EXPECT_TRUE(pp::read_result(text, unused));
  }
  EXPECT_FALSE(pp::checkable(pp::verify(contract, replaced(result_text(), R"("1.0")", R"("2.0")"))));
}

TEST(Released, RunResults) {
  const pp::RunResult run = *pp::read_result(result_text());
  EXPECT_EQ(pp::to_json(run) + '\n', result_text());
  const pp::Target& failed = run.targets.hosts.at("web2");
  EXPECT_TRUE(failed.failed_task == (pp::TaskLocation{"Be failed", "/tmp/site-example/playbook.yml", 32}));
  EXPECT_TRUE(failed.counters == (pp::Counters{4, 1, 0, 1, 1, 1, 1}));
  EXPECT_TRUE(run.operation_result->hosts.at("web2") == (pp::Entry{pp::EntryStatus::missing, pp::ErrorCode::missing}));
  EXPECT_EQ(pp::count_statuses(*run.operation_result)[pp::EntryStatus::missing], 2U);
  EXPECT_TRUE(holds(result_text(), pp::message_of(pp::ErrorCode::missing)));
  EXPECT_TRUE(pp::exit_code(run) == pp::Exit::rejected && holds(pp::to_text(run), "web2"));
}

TEST(Released, Collector) {
  const pp::RunSetup setup = {.prepared = pp::prepare(*catalog_of().find("host_summary"), {}),
                              .listed_plays = {{"web1", "web2"}},
                              .meta = {{"job", "7"}},
                              .record = true};
  pp::Collector first(setup);
  pp::Collector collector = std::move(first);
  const std::vector<pp::ProgressEvent> events = collector.feed(stored("run-1.0.stream"));
  EXPECT_TRUE(events.at(2) ==
              (pp::ProgressEvent{pp::ProgressKind::host_result, "Report", "Publish", "web1", pp::TaskStatus::ok}));
  EXPECT_TRUE(holds(pp::to_json(events.at(0)), R"("event":"play_started")"));
  const pp::RunResult run = collector.finish(0, false);
  EXPECT_TRUE(run.status == pp::RunStatus::succeeded && holds(pp::to_final_event(run), pp::to_json(run)));
  EXPECT_THROW(collector.finish(0), std::logic_error);
  EXPECT_TRUE(*pp::reconcile(catalog_of(), collector.recording()) == run);
  EXPECT_TRUE(pp::Collector(setup).finish_unlaunched().stage == pp::Stage::launch);
  EXPECT_TRUE(pp::Collector(setup).finish_unlaunched(true).status == pp::RunStatus::cancelled);
}

TEST(Released, Replays) {
  const std::string stream = stored("run-1.0.stream");
  EXPECT_TRUE(pp::is_recording(stream) && !pp::is_recording(result_text()));
  const pp::ReplayOptions options = {secret("nginx"), "host_summary", 0, {{"job", "7"}}};
  for (const pp::RunResult& run : {*pp::reconcile(stored_contract(), stream, options),
                                   *pp::reconcile(catalog_of().operations.at(0), stream, options),
                                   *pp::reconcile(catalog_of(), stream, options)}) {
    EXPECT_TRUE(run.operation == "host_summary" && run.exit_code == 0 && run.meta.at("job") == "7");
    EXPECT_TRUE(run.operation_result->hosts.at("web1").status == pp::EntryStatus::withheld);
  }
  EXPECT_EQ(refusal(pp::reconcile(stored_contract(), "text")), "not_a_recording");
}

}  // namespace
}  // namespace compat
