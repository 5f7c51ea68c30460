#include "importers/sources.hpp"

namespace playproof::sources {
namespace {

const std::string kPosixStats = R"("stats": {"a": {"ok": 1, "changed": 0, "unreachable": 0, "failures": 0}})";

std::string posix_task(std::string_view action, const std::string& result) {
  return R"("hosts": {"a": {"action": ")" + std::string(action) + "\", " + result.substr(1) +
         R"(}, "task": {"name": "Publish", "path": "site.yml:5"})";
}

std::string posix_finals(std::string_view data) {
  return R"("custom_stats": {)" + (data.empty() ? "" : R"("a": {"aim_output": )" + envelope(data) + "}") +
         R"(}, "global_custom_stats": {})";
}

std::string posix_json(std::string_view action, const std::string& result, std::string_view final_data) {
  return "{\n " + posix_finals(final_data) + ",\n \"plays\": [{\"tasks\": [\n {" + posix_task(action, result) +
         "}\n ]}],\n " + kPosixStats + "\n}\n";
}

std::string jsonl_play(const std::string& id) {
  return R"({"_event": "v2_playbook_on_play_start", "play": {"id": ")" + id + "\"}}\n";
}

std::string jsonl_stats(std::string_view final_data) {
  return R"({"_event": "v2_playbook_on_stats", )" + posix_finals(final_data) + ", " + kPosixStats + "}\n";
}

std::string posix_jsonl(std::string_view action, const std::string& result, std::string_view final_data) {
  return jsonl_play("p-01") + R"({"_event": "v2_runner_on_ok", )" + posix_task(action, result) + "}\n" +
         jsonl_stats(final_data);
}

TEST(Posix, ReportsAreReconciledOnlyWhenFinalStatisticsWereShown) {
  for (const auto format : {posix_json, posix_jsonl}) {
    EXPECT_EQ(only_run(format(kSetStats, published(), "\"hello\"")).evidence, EvidenceLevel::reconciled);
    EXPECT_EQ(only_run(format(kSetStats, published(), "")).evidence, EvidenceLevel::observed);
    EXPECT_EQ(reports(format(kSetStats, published(), "")), Texts{"available"});
    EXPECT_EQ(reports(format(kSetStats, published(), "\"other\"")), (Texts{"invalid", "final_statistic_differs"}));
    EXPECT_EQ(reports(format("set_stats", published(), "\"hello\"")), (Texts{"indeterminate", "publisher_unproven"}));
    EXPECT_EQ(reports(format(kSetStats, std::string(kCensored), "\"leaked\"")).at(0), "withheld");
    EXPECT_EQ(reports(format(kSetStats, published("NaN"), "NaN")).at(0), "invalid");
  }
}

TEST(Posix, AConnectionThatIsLostUnderNoLogIsNoSuccess) {
  const std::string censored = posix_task("command", std::string(kCensored));
  const std::string lost = test::edited(kPosixStats, R"("unreachable": 0)", R"("unreachable": 1)");
  const auto document = [&](const std::string& before) {
    return outcomes(only_run(R"({"plays": [{"tasks": [)" + before + "{" + censored + "}]}], " + lost + "}"));
  };
  EXPECT_EQ(document(""), "a:unreachable@(no_log task)");
  EXPECT_EQ(document("{" + censored + "},"), "a:dropped@(no_log task)");
  // Under ignore_unreachable, only the event's name tells.
  EXPECT_EQ(outcomes(only_run(R"({"_event": "v2_runner_on_unreachable", )" + censored + "}\n" + jsonl_stats(""))),
            "a:unreachable@(no_log task)");
}

TEST(Posix, FailuresThatTheRecapDoesNotCountWereIgnored) {
  const auto failed = [](std::string_view action) {
    return R"({"_event": "v2_runner_on_failed", )" + posix_task(action, R"({"failed": true, "msg": "No."})") + "}\n";
  };
  const std::string stats =
      test::edited(jsonl_stats(""), R"("failures": 0)", R"("failures": 1, "rescued": 0, "ignored": 1)");
  EXPECT_EQ(failures(only_run(jsonl_play("p-01") + failed("assert") + failed("file") + stats), "a"),
            (Texts{"assertion_failed ignored", "other unhandled"}));
}

TEST(Posix, TextAroundSeveralDocumentsIsPassedOver) {
  for (const auto format : {posix_json, posix_jsonl}) {
    const std::string document = format(kSetStats, published(), "\"hello\"");
    const std::string input = "[WARNING]: {x}\n{ not json\n" + document + "Using a.cfg\n" + document + "done }";
    EXPECT_EQ(outcomes_of_runs(input), (Texts{"a:unchanged", "a:unchanged"}));
    EXPECT_EQ(reports(input), Texts{"available"});
  }
}

TEST(Posix, ALaterPlaybookOfTheSameProcessKeepsEarlierPublications) {
  const std::string first = posix_jsonl(kSetStats, published(), "\"hello\"");
  EXPECT_EQ(reports(first + jsonl_play("p-09") + jsonl_stats("\"hello\"")), Texts{"available"});
  EXPECT_EQ(reports(first + jsonl_play("q-09") + jsonl_stats("\"hello\"")),
            (Texts{"invalid", "unpublished_statistic"}));
}

TEST(Posix, OutputThatBreaksOffIsACutRun) {
  for (const auto format : {posix_json, posix_jsonl}) {
    const std::string whole = format(kSetStats, published(), "\"hello\"");
    EXPECT_EQ(outcomes(only_run(whole.substr(0, whole.size() - 9))), "a:unknown");
  }
}

TEST(Importer, LinesLongerThanAnyBufferAreRead) {
  const std::string bulk = R"({"stdout": ")" + test::repeat("x\\\"\\\\", 60'000) + "\"}";
  EXPECT_EQ(reports(Events().result("ok", "a", "command", bulk).publish("a").stats(R"("ok": {"a": 2})").text()),
            Texts{"available"});
  EXPECT_EQ(outcomes(only_run("TASK [x] ***\nok: [a] => " + bulk + "\n" + kRecap + row("a"))), "a:unchanged");
}

TEST(Importer, ResultsAreVerifiedAndPassedThrough) {
  const RunResult run = only_run(kRecap + row("a", kFailedRow));
  const std::string json = to_json(run);
  for (const std::string& input : {json + "\n" + json, "[" + json + "," + json + "]", indent_json(json) + "\n" + json})
    EXPECT_TRUE(imported(input) == std::vector(2, run));
  EXPECT_EQ(test::codes(import_runs(test::edited(json, R"("status":"failed")", R"("status":"succeeded")"))),
            Texts{"wrong_verdict"});
  for (std::size_t size = 1; size < json.size(); ++size)
    EXPECT_EQ(test::codes(import_runs(json + "\n" + json.substr(0, size))), Texts{"malformed_json"}) << size;
}

TEST(Importer, AStoredResultLosesTheSecretsThatItsProducerDidNotKnow) {
  RunResult run = only_run(kRecap + row("a", kFailedRow));
  run.targets.hosts.at("a").failed_task = TaskLocation{.name = "Log in with hunter22"};
  run.meta["ticket"] = "hunter22";
  const RunResult read = imported(to_json(run), {.secrets = Secrets(Texts{"hunter22"})}).at(0);
  EXPECT_EQ(to_json(read).find("hunter22"), std::string::npos);
  EXPECT_EQ(read.meta.at("ticket"), "[REDACTED]");
}

TEST(Importer, TheExitCodeIsTheLastRunsAndLabelsAreEveryRuns) {
  const auto runs =
      imported(kRecap + row("a") + kRecap + row("b"), {.operation = "patch", .exit_code = 4, .meta = {{"job", "7"}}});
  EXPECT_EQ(runs.at(0).exit_code, std::nullopt);
  EXPECT_EQ(runs.at(1).exit_code, 4);
  EXPECT_EQ(runs.at(0).operation, "patch");
  EXPECT_EQ(runs.at(0).meta.at("job"), "7");
}

TEST(Importer, OtherInputIsRefusedByName) {
  EXPECT_EQ(test::codes(import_runs(" \n")), Texts{"empty_input"});
  for (const char* input :
       {"hello", "{\"event\": \"click\"}", "[1, 2]", "{\"a\": ", "See the PLAY RECAP\n", "PK\x03\x04.."})
    EXPECT_EQ(test::codes(import_runs(input)), Texts{"unknown_format"}) << input;
  EXPECT_THAT(import_runs("\xFF\xFEP").diagnostics().at(0).help, testing::HasSubstr("UTF-16"));

  Importer importer;
  importer.feed(kRecap + row("a"));
  importer.end_input("good.log");
  importer.feed("hello");
  importer.end_input("bad.log");
  EXPECT_FALSE(importer.feed("more"));
  EXPECT_EQ(importer.finish().diagnostics().at(0).file, "bad.log");
}

TEST(Importer, HostsAreLimited) {
  std::string log = kRecap;
  for (std::size_t host = 0; host < limits::kHosts; ++host)
    log += "h" + std::to_string(host) + ":ok=1 changed=0 unreachable=0 failed=0\n";
  EXPECT_EQ(must(import_runs(log)).at(0).targets.hosts.size(), limits::kHosts);
  EXPECT_EQ(test::codes(import_runs(log + row("another"))), Texts{"too_many_hosts"});
}

}  // namespace
}  // namespace playproof::sources
