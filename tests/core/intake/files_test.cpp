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
                                        {".git/HEAD", "ref: main\n"}});
  EXPECT_EQ(kinds(admission), (Texts{"run.log:runs", "site:other", "prod:other", "groups.json:other", "vars.yml:other",
                                     "README.md:other", ".git/HEAD:other"}));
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
