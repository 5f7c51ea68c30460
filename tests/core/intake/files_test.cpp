#include "intake/inputs.hpp"

namespace playproof::test {
namespace {

using sources::kFailedRow;
using sources::kRecap;
using sources::row;

const std::string kGreenLog = "PLAY [Deploy] ****\n" + kRecap + row("web");
const std::string kRedLog = "PLAY [Deploy] ****\n" + kRecap + row("db", kFailedRow);

/// The files of a runner job in `folder`, last event first, as a folder may list them.
Files job_files(const std::string& folder, const std::string& host, const std::string& created) {
  sources::Events events(R"("runner_ident": ")" + host + R"(", "created": ")" + created + "\"");
  for (int task = 0; task < 11; ++task) events.result("ok", host, "command", "{}");
  events.stats(R"("ok": {")" + host + R"(": 11})");
  Files files;
  for (std::size_t event = events.lines.size(); event > 0; --event)
    files.emplace_back(folder + "job_events/" + std::to_string(event) + "-u.json", events.lines[event - 1]);
  return files;
}

Files operator+(Files left, const Files& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

Files ending_files(const std::string& folder) {
  return {{folder + "stdout", kGreenLog}, {folder + "rc", "0"}, {folder + "status", "successful"}};
}

TEST(Files, AJobIsOneRunAtAnyDepth) {
  for (const std::string folder : {"", "job/", "data/artifacts/", "a/b/c/artifacts/7/"}) {
    const Admission admission = admitted(job_files(folder, "web", "2026-01-01") + ending_files(folder));
    ASSERT_EQ(admission.runs.size(), 1U) << folder;
    EXPECT_EQ(admission.runs[0].result().status, RunStatus::succeeded);
    EXPECT_EQ(sources::outcomes(admission.runs[0].result()), "web:unchanged");
    for (const InputReport& input : admission.inputs) EXPECT_EQ(codes(input.reasons), Texts{}) << input.name;
  }
}

TEST(Files, EventsWithoutTheirEndingAreOneRunThatNeverSucceeded) {
  const Admission admission = admitted(job_files("", "web", "2026-01-01"));
  ASSERT_EQ(admission.runs.size(), 1U);
  EXPECT_EQ(admission.runs[0].result().status, RunStatus::unknown);
}

TEST(Files, JobsOfOneFolderComeOldestFirst) {
  const Admission admission =
      admitted(job_files("artifacts/a/", "later", "2026-01-02") + job_files("artifacts/b/", "earlier", "2026-01-01"));
  ASSERT_EQ(admission.runs.size(), 2U);
  EXPECT_EQ(admission.runs[0].check().input, "artifacts/b");
}

TEST(Files, ARunnersOwnInputsAreNeverAskedFor) {
  Intake intake({"data/env/passwords", "data/artifacts/1/rc", "data/artifacts/1/status", "data/project/old.log"});
  std::vector<std::size_t> asked;
  while (const auto index = intake.next()) {
    asked.push_back(*index);
    intake.feed(*index == 1 ? "1" : "failed");
  }
  EXPECT_EQ(asked, (std::vector<std::size_t>{1, 2}));
  const Admission admission = intake.finish();
  EXPECT_EQ(admission.runs.at(0).result().status, RunStatus::failed);
  EXPECT_EQ(codes(admission.inputs[0].reasons), Texts{"not_a_run"});
}

TEST(Files, ALogIsALogWhateverItsNameOrFirstLine) {
  const Admission admission = admitted({{"site.yml", kRedLog}, {"a/b/c/out", "description: nightly\n" + kGreenLog}});
  EXPECT_EQ(kinds(admission), (Texts{"site.yml:runs", "a/b/c/out:runs"}));
  EXPECT_EQ(admission.runs.size(), 2U);
}

TEST(Files, WhatIsPlainlySomethingElseIsListedAndRefusesNothing) {
  const Admission admission = admitted({{"run.log", kGreenLog},
                                        {"site", "- hosts: all\n  tasks: []\n"},
                                        {"prod", "# Servers\n[web]\nweb1\n"},
                                        {"groups.json", R"({"all": {"hosts": ["a"]}})"},
                                        {"vars.yml", "port: 80\n"},
                                        {"README.md", "# Hello\n"},
                                        {".git/HEAD", "ref: main\n"},
                                        {"my.cnf", "[client]\n!includedir /etc/mysql\n"},
                                        {"runner.log", "2026-03-01 09:30:00,000: starting debug logging\n"}});
  EXPECT_EQ(kinds(admission), (Texts{"run.log:runs", "site:other", "prod:other", "groups.json:other", "vars.yml:other",
                                     "README.md:other", ".git/HEAD:other", "my.cnf:other", "runner.log:other"}));
  EXPECT_TRUE(whole_runs(admission));
  EXPECT_THAT(api::list_unused(admission), ::testing::HasSubstr("Not used: site. This is a playbook.\n"));
}

TEST(Files, WhatMightBeALostRunIsRefusedAndHidesNoOther) {
  const std::string result = to_json(load_run());
  const Admission admission = admitted({{"killed.log", ""},
                                        {"died.txt", "ansible-playbook: command not found\n"},
                                        {"denied.json", R"({"detail": "Authentication failed."})"},
                                        {"empty.json", "{}"},
                                        {"cut.json", result.substr(0, 400)},
                                        {"run.log", kGreenLog}});
  for (std::size_t input = 0; input < 5; ++input) EXPECT_TRUE(admission.inputs[input].refused()) << input;
  EXPECT_EQ(admission.runs.size(), 1U);
  EXPECT_EQ(codes(whole_runs(admission)).size(), 5U);
}

TEST(Files, AJobThatWasKilledBeforeItsFirstEventIsARun) {
  const Admission admission =
      admitted(job_files("data/artifacts/1/", "web", "2026-01-01") + ending_files("data/artifacts/1/") +
               Files{{"data/artifacts/2/command", "{}"}, {"data/artifacts/2/stdout", ""}});
  const Triage answer = must(triage(must(api::fleet_of(admission))));
  EXPECT_EQ(answer.runs.size(), 2U);
  EXPECT_FALSE(answer.passed);
}

TEST(Files, AJobsEndingCountsUnderTheNamesThatGzipGives) {
  const Admission admission =
      admitted(job_files("job/", "web", "2026-01-01") +
               Files{{"job/rc.gz", "1"}, {"job/status.gz", "failed"}, {"job/stdout.gz", kGreenLog}});
  ASSERT_EQ(admission.runs.size(), 1U);
  EXPECT_EQ(admission.runs[0].result().exit_code, 1);
}

std::string as_utf16(std::string_view ascii) {
  std::string wide = "\xFF\xFE";
  for (const char c : ascii) wide += {c, '\0'};
  return wide;
}

TEST(Files, ADeadRunsLogIsNoInventoryAndNotExcusedByItsName) {
  const Admission admission = admitted({{"stamp", "[2026-01-01T10:00:00Z]\nKilled\n"},
                                        {"ssh", "[deploy]\nssh: connect to host ctl: Connection refused\n"},
                                        {"echo", "Adding the host web1 ansible_host=192.0.2.1\n"},
                                        {"late", "Starting\n[deploy]\nKilled\n"},
                                        {"jenkins.log", "[Pipeline]\nKilled\n"},
                                        {"deploy.yml", as_utf16(kRedLog)},
                                        {"prod", "[web] # all\nweb[1:3] a='b c'\n\n[web:vars]\nuser = root\n"}});
  EXPECT_EQ(kinds(admission), (Texts{"stamp:unknown!", "ssh:unknown!", "echo:unknown!", "late:unknown!",
                                     "jenkins.log:unknown!", "deploy.yml:unknown!", "prod:other"}));
}

/// How `verify` ends, and how many runs intake admits.
std::pair<Exit, std::size_t> verdicts_on(const std::string& text) {
  const IntakeOptions options{.catalog = load_catalog()};
  const Result<api::VerifyAnswer> answer = api::verify({text, options});
  const Result<std::vector<RunResult>> results = sound_results(admitted({{"runs", text}}, options));
  return {answer ? exit_code(*answer) : Exit::could_not_check, results ? results->size() : 0};
}

TEST(Files, DataBesideAResultMayBeALostRunAtEveryDoor) {
  const std::string result = to_json(load_run());
  for (const std::string& rest :
       Texts{R"({"diagnostics":[{"code":"usage","help":"No."}]})", "{\n  \"detail\": \"Not found\"\n}",
             "ctl2: " + result, result.substr(100), as_utf16(result), result + " 1", "{}", "[]", "null",
             R"({"protocol":"play_task_host_v1","event":"play_started"})"
             "\n" +
                 result,
             R"({"protocol":"play_task_host_v1","event":"play_started"})"}) {
    EXPECT_EQ(verdicts_on(result + "\n" + rest + "\n"), std::pair(Exit::rejected, std::size_t{0})) << rest;
  }
}

TEST(Files, VerifyTakesResultsAsIntakeDoesAndLeavesOtherRunsToImport) {
  const std::string result = to_json(load_run());
  const auto expect = [](const std::string& text, Exit exit, std::size_t runs) {
    EXPECT_EQ(verdicts_on(text), std::pair(exit, runs)) << text;
  };
  expect("[" + result + "," + result + "]", Exit::accepted, 2);
  expect("[\n  " + result + "\n]\n", Exit::accepted, 1);
  expect(result + result, Exit::accepted, 2);
  expect("[" + result + "," + to_json(load_run({"-1"})) + "]", Exit::rejected, 0);
  expect("Welcome to ctl\n" + result + "\n", Exit::could_not_check, 1);
  expect("+ playproof run -- -e '{\"a\":1}'\n" + result + "\n", Exit::could_not_check, 1);
  expect("[" + result + ",]", Exit::could_not_check, 1);
  for (const char* item : {"null", "\"502 Bad Gateway\"", "[1]", "{}"})
    expect("[" + result + "," + item + "]", Exit::rejected, 0);
  expect(kGreenLog, Exit::could_not_check, 1);
  expect(kGreenLog + R"({"detail": "a task's output"})" + "\n" + result + "\n", Exit::could_not_check, 2);
}

TEST(Files, TheLineThatSpoilsAFileOfResultsIsNamed) {
  const std::string result = to_json(load_run()) + "\n";
  for (const std::string& spoilt : Texts{result.substr(0, 100), "ctl2: " + result, "{\n \"detail\": 1\n}"}) {
    const std::string text = result + result + spoilt + "\n" + result;
    EXPECT_EQ(admitted({{"runs", text}}).inputs[0].reasons.at(0).line, 3U) << spoilt;
    EXPECT_EQ(must(api::verify({text, {.catalog = load_catalog()}})).results.at(0).verification.diagnostics.at(0).line,
              3U);
  }
}

TEST(Files, AFolderThatTwoJobsUsedIsRefused) {
  Files files = job_files("job/", "web", "2026-01-01") + ending_files("job/");
  const std::string first = files.at(10).second;
  files.at(10).first = "job/job_events/1-aaaaaaaa-0000-0000-0000-000000000000.json";
  EXPECT_TRUE(whole_runs(admitted(files + Files{{files.at(10).first + ".gz", first}})));
  files.emplace_back("job/job_events/1-bbbbbbbb-0000-0000-0000-000000000000.json", first);
  EXPECT_EQ(codes(whole_runs(admitted(files))), Texts{"jobs_mixed"});
}

TEST(Files, ALogBesideAJobCountsHoweverItsPathIsSpelt) {
  for (const std::string folder : {"", "./", "/srv/data/"}) {
    const Files job = job_files(folder + "artifacts/1/", "web", "2026-01-01") + ending_files(folder + "artifacts/1/");
    EXPECT_EQ(codes(whole_runs(admitted(job + Files{{folder + "logs/died.log", ""}}))), Texts{"empty_input"}) << folder;
    EXPECT_EQ(admitted(job + Files{{folder + "artifacts/1/job_events/red.log", kRedLog}}).runs.size(), 2U) << folder;
  }
  EXPECT_TRUE(
      whole_runs(admitted(job_files("data/artifacts/1/", "web", "2026-01-01") + Files{{"data/daemon.log", ""}})));
}

TEST(Files, AnAwxJobWithoutItsPagesIsRefusedAndHidesNoOtherRun) {
  const Admission admission =
      admitted({{"job.json", R"({"id": 7, "type": "job", "status": "failed"})"}, {"run.log", kGreenLog}});
  EXPECT_EQ(kinds(admission), (Texts{"job.json:runs!", "run.log:runs"}));
  EXPECT_EQ(admission.runs.size(), 1U);
}

TEST(Files, TwoAwxJobsOfOneIdDoNotShareAStatus) {
  const auto page = [](const std::string& uuid) {
    return Files{
        {uuid, R"({"results": [{"job": 7, "counter": 1, "event": "playbook_on_start", "uuid": ")" + uuid + "\"}]}"}};
  };
  const Files job = {{"job.json", R"({"id": 7, "type": "job", "status": "successful"})"}};
  EXPECT_EQ(admitted(page("a") + page("b")).runs.size(), 2U);
  for (const Files& files : {job + page("a") + page("b"), page("a") + job + page("b"), page("a") + page("b") + job})
    EXPECT_THAT(codes(whole_runs(admitted(files))), ::testing::Contains("jobs_mixed"));
}

TEST(Files, AResultMayBreakItsLinesBeforeAnyObject) {
  std::string result = to_json(load_run());
  for (std::size_t at = 0; (at = result.find("{\"", at + 2)) != std::string::npos;) result.insert(at, "\n");
  EXPECT_EQ(verdicts_on(result + "\n" + result), std::pair(Exit::accepted, std::size_t{2}));
}

TEST(Files, NoSecretIsQuotedFromWhatOnlyLooksLikeASchemaOrFromTheCallersOperation) {
  const Admission admission =
      admitted({{"run", to_json(load_run())}, {"vars.yml", "type: object\nhunter2: 1\n"}},
               {.contract = contract_of_load(), .operation = "hunter2", .secrets = Secrets({"hunter2"})});
  EXPECT_EQ(kinds(admission), (Texts{"run:runs", "vars.yml:schema!"}));
  EXPECT_THAT(to_json(admission), ::testing::Not(::testing::HasSubstr("hunter2")));
}

TEST(Files, AnInputThatCannotBeReadIsRefusedWhateverItsName) {
  Intake intake({"gone.yml"});
  while (intake.next()) intake.fail({.code = "unreadable_file"});
  EXPECT_EQ(codes(whole_runs(intake.finish())), Texts{"unreadable_file"});
}

TEST(Files, ABrokenCatalogOrSchemaSaysWhatIsWrong) {
  const Admission admission = admitted({{"ops.yml", "operations:\n  a: [\n"},
                                        {"a.yml", "type: object\nproperties: [\n"},
                                        {"catalog.yml", kLoadCatalog}});
  EXPECT_EQ(kinds(admission), (Texts{"ops.yml:catalog!", "a.yml:schema!", "catalog.yml:catalog!"}));
  EXPECT_THAT(to_text(admission.inputs[2].reasons), ::testing::HasSubstr("`load.yml` is not among the inputs"));
}

TEST(Files, ACatalogFindsASchemaThatWasPickedOrPasted) {
  for (const char* name : {"ops/schemas/load.yml", "load.yml", "Pasted 2"}) {
    const Files beside = {{"ops/catalog.yml", kLoadCatalog}, {name, kLoadSchema}};
    EXPECT_EQ(checked(to_json(load_run()), {}, beside).check().contract_origin, "ops/catalog.yml") << name;
  }
}

TEST(Files, AnHtmlReportIsNotReadAsALog) {
  const Admission admission = admitted({{"run.html", "<!doctype html>\n<title>playproof</title>\n" + kGreenLog}});
  EXPECT_TRUE(admission.runs.empty());
  EXPECT_THAT(to_text(admission.inputs[0].reasons), ::testing::HasSubstr("holds no result"));
}

TEST(Files, WithoutAnyRunThereIsNoFleet) {
  EXPECT_EQ(codes(whole_runs(admitted({{"site.yml", "- hosts: all\n"}}))), Texts{"unknown_format"});
}

TEST(ExitCode, MustAgreeWithAnInputThatHasItsOwn) {
  const Files job = job_files("", "web", "2026-01-01") + ending_files("");
  for (const Files& files : {job, Files{{"r", to_json(load_run())}}}) {
    EXPECT_EQ(codes(whole_runs(admitted(files, {.exit_code = 0}))), Texts{});
    EXPECT_EQ(codes(whole_runs(admitted(files, {.exit_code = 2}))), Texts{"exit_code_conflict"});
  }
  EXPECT_EQ(admitted({{"log", kGreenLog}}, {.exit_code = 2}).runs.at(0).result().status, RunStatus::failed);
}

}  // namespace
}  // namespace playproof::test
