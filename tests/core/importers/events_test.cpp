#include <algorithm>
#include <random>

#include "importers/sources.hpp"

namespace playproof::sources {
namespace {

const std::string kOneOk = R"("ok": {"a": 1})";
constexpr std::string_view kRan = R"({"changed": true})";
constexpr std::string_view kLost = R"({"unreachable": true})";

Events troubled_job(const std::string& label = R"("runner_ident": "job")") {
  Events job(label);
  job.result("ok", "dropped", "command", kRan).result("unreachable", "dropped", "command", kLost);
  job.result("ok", "offline", "debug", R"({"msg": ""})").result("unreachable", "offline", "command", kLost);
  job.result("unreachable", "rebooted", "ping", kLost).result("ok", "rebooted", "ping", kRan).publish("rebooted");
  job.result("unreachable", "looping", "command",
             R"({"unreachable": true, "results": [{"rc": 0}, {"unreachable": true}]})");
  job.result("failed", "broken", "command", kRan)
      .result("failed", "broken", "command", kRan, R"("ignore_errors": true, )");
  return job.stats(R"("ok": {"dropped": 1, "offline": 1, "rebooted": 3, "broken": 1}, "failures": {"broken": 1},)"
                   R"( "dark": {"dropped": 1, "offline": 1, "looping": 1}, "ignored": {"rebooted": 1, "broken": 1})");
}

TEST(RunnerEvents, OutcomesFollowFromTaskResults) {
  const RunResult run = only_run(troubled_job().text());
  EXPECT_EQ(outcomes(run),
            "broken:failed@Step 10 dropped:dropped@Step 3 looping:dropped@Step 9 offline:unreachable@Step 5 "
            "rebooted:ignored");
  EXPECT_EQ(run.source, Source::runner);
  EXPECT_EQ(run.evidence, EvidenceLevel::observed);
  EXPECT_EQ(run.targets.basis, Basis::events);
}

TEST(RunnerEvents, OrderRepeatsLayoutAndNoiseDoNotMatter) {
  const ImportOptions options{.contract = note_contract()};
  Events job = troubled_job();
  const RunResult expected = only_run(job.text(), options);
  EXPECT_TRUE(only_run(job.text(""), options) == expected);
  EXPECT_TRUE(only_run("\xEF\xBB\xBF[\r\n" + job.text(",\r\n") + "]", options) == expected);
  EXPECT_TRUE(only_run(job.text("\n[WARNING]: {\"\xFF\n{\"event\": \"verbose\"}\n{\"torn\":\n"), options) == expected);
  const Texts once = job.lines;
  job.lines.insert(job.lines.end(), once.begin(), once.end());
  for (std::uint32_t seed = 1; seed <= 10; ++seed) {
    std::shuffle(job.lines.begin(), job.lines.end(), std::minstd_rand(seed));
    EXPECT_TRUE(only_run(job.text(), options) == expected) << seed;
  }
}

TEST(RunnerEvents, AGapOrMissingDataLeavesOnlyCounters) {
  Events gap = Events().publish("a").publish("a").stats(kOneOk);
  gap.lines.erase(gap.lines.begin() + 2);
  EXPECT_EQ(reports(gap.text()), (Texts{"indeterminate", "events_missing"}));
  EXPECT_EQ(only_run(gap.text()).targets.basis, Basis::counters);
  EXPECT_EQ(reports(Events().add("runner_on_ok", "").stats(kOneOk).text()),
            (Texts{"indeterminate", "event_data_omitted"}));
}

TEST(RunnerEvents, StatisticsThatCannotBeReadAreNotTakenForZero) {
  EXPECT_EQ(outcomes(only_run(Events().publish("a").stats(kOneOk + R"(, "failures": {"a": "1"})").text())),
            "a:unknown");
}

TEST(RunnerEvents, WorkAfterTheLastStatisticsMeansThatTheRunWasCut) {
  Events job = Events().publish("a").stats(kOneOk).add("playbook_on_start", "");
  EXPECT_EQ(outcomes(only_run(job.text())), "a:unknown");
  EXPECT_EQ(reports(job.stats(kOneOk).text()), Texts{"available"});
}

TEST(RunnerEvents, AResultThatWasEmptiedOrLostIsNeverMissing) {
  EXPECT_EQ(reports(Events().result("ok", "a", "ping", kRan).stats(kOneOk).text()),
            (Texts{"missing", "report_missing"}));
  const Texts emptied = {"indeterminate", "result_emptied"};
  EXPECT_EQ(reports(Events().result("ok", "a", kSetStats, "{}").stats(kOneOk).text()), emptied);
  EXPECT_EQ(reports(Events().publish("a").result("ok", "a", "forge", "{}").stats(kOneOk).text()), emptied);
  EXPECT_EQ(reports(Events().result("ok", "a", "command", "{}").publish("a").stats(kOneOk).text()), Texts{"available"});
  EXPECT_EQ(reports(Events().result("start", "a", kSetStats, "null").stats(kOneOk).text()),
            (Texts{"indeterminate", "result_lost"}));
}

TEST(RunnerEvents, WhatNoLogMayHavePublishedIsNeverShown) {
  const auto censor = [](Events job, std::string_view action) { return job.result("ok", "a", action, kCensored); };
  EXPECT_EQ(reports(censor(Events(), "set_stats").publish("a").stats(kOneOk).text()).at(0), "withheld");
  EXPECT_EQ(reports(censor(Events(), "command").publish("a").stats(kOneOk).text()), Texts{"available"});
  EXPECT_EQ(reports(censor(Events().publish("a"), "command").stats(kOneOk).text()),
            (Texts{"indeterminate", "censored_after_publication"}));
  const std::string leak = kOneOk + R"(, "artifact_data": {"aim_output": )" + envelope("\"leaked\"") + "}";
  EXPECT_EQ(reports(censor(Events(), kSetStats).stats(leak).text(), "global").at(0), "withheld");
  EXPECT_EQ(reports(censor(Events(), "forge").stats(leak).text(), "global").at(0), "invalid");
}

TEST(RunnerEvents, OnlyTheBuiltinMayPublishAndOnlyOnce) {
  const auto by = [](std::string_view action, const std::string& resolved, const std::string& res = published()) {
    return reports(
        Events().result("ok", "a", action, res, "\"resolved_action\": " + resolved + ", ").stats(kOneOk).text());
  };
  EXPECT_EQ(by("set_stats", "\"ansible.builtin.set_stats\""), Texts{"available"});
  EXPECT_EQ(by("set_stats", "\"set_stats\""), (Texts{"invalid", "foreign_publisher"}));
  EXPECT_EQ(by("set_stats", "null"), (Texts{"indeterminate", "publisher_unproven"}));
  EXPECT_EQ(by(kSetStats, "null", "{\"results\": [" + published() + "]}"), (Texts{"invalid", "looped_publication"}));
  EXPECT_EQ(by(kSetStats, "null", published("NaN")).at(0), "invalid");
  EXPECT_EQ(reports(Events().result("failed", "a", kSetStats, published()).stats(kOneOk).text()).at(0), "missing");
}

TEST(RunnerEvents, AShortNameIsUnprovenAfterAnIncludeThatWasLeftUnresolved) {
  const auto after_include = [](const std::string& include, const std::string& place) {
    Events job = Events().result("ok", "a", "include_role", kRan, include);
    job.result("ok", "a", "set_stats", published(), place + R"("resolved_action": "ansible.builtin.set_stats", )");
    return reports(job.stats(kOneOk).text());
  };
  EXPECT_EQ(after_include("", ""), (Texts{"indeterminate", "publisher_unproven"}));
  EXPECT_EQ(after_include("", R"("role": "reporter", )"), Texts{"available"});
  EXPECT_EQ(after_include(R"("resolved_action": "ansible.builtin.include_role", )", ""), Texts{"available"});
}

TEST(RunnerEvents, AGlobalReportIsReconciledWithTheArtifacts) {
  const auto with_artifact = [](std::string_view data) {
    return Events()
        .result("ok", "a", kSetStats, published("\"x\"", "false"))
        .stats(kOneOk + R"(, "artifact_data": {"aim_output": )" + envelope(data) + "}")
        .text();
  };
  EXPECT_EQ(only_run(with_artifact("\"x\""), {.contract = note_contract("global")}).evidence,
            EvidenceLevel::reconciled);
  EXPECT_EQ(reports(with_artifact("\"x\""), "global"), Texts{"available"});
  EXPECT_EQ(reports(with_artifact("\"y\""), "global"), (Texts{"invalid", "final_statistic_differs"}));
}

TEST(RunnerEvents, TheArtifactsSayHowTheJobEnded) {
  const auto ended = [](const Events& job, std::string_view rc, std::string_view status) {
    Importer importer;
    importer.feed(job.text());
    importer.end_artifacts(rc, status);
    const RunResult run = must(read_result(to_json(must(importer.finish()).at(0))));
    return std::pair(run.status, run.exit_code.value_or(-1));
  };
  const Events whole = Events().publish("a").stats(kOneOk);
  EXPECT_EQ(ended(whole, "0\n", "successful"), std::pair(RunStatus::succeeded, 0));
  EXPECT_EQ(ended(whole, "2", "failed"), std::pair(RunStatus::failed, 2));
  EXPECT_EQ(ended(whole, "None", "failed"), std::pair(RunStatus::failed, -1));
  EXPECT_EQ(ended(whole, "254", "timeout"), std::pair(RunStatus::cancelled, -1));
  EXPECT_EQ(ended(whole, "", ""), std::pair(RunStatus::unknown, -1));
  EXPECT_EQ(ended(Events().publish("a"), "0", "successful").first, RunStatus::failed);
  EXPECT_EQ(ended(Events().stats(R"("ok": {})"), "0", "successful").first, RunStatus::failed);
}

TEST(RunnerEvents, JobsOfTheSameNameStayApart) {
  const std::string first = Events().publish("a").stats(kOneOk).text();
  const std::string second = test::edited(Events().stats(R"("ok": {"b": 1})").text(), "u1", "another");
  EXPECT_EQ(outcomes_of_runs(first + "\n" + second), (Texts{"a:unchanged", "b:unchanged"}));
}

TEST(AwxPages, PagesAndTheJobMayComeInAnyOrder) {
  const Events job = troubled_job(R"("job": 42)");
  Importer importer;
  for (auto line = job.lines.rbegin(); line != job.lines.rend(); ++line) {
    importer.feed(R"({"count": 12, "next": null, "results": [)" + *line + "," + job.lines.back() + "]}");
    importer.end_input();
  }
  importer.feed(R"({"id": 42, "type": "job", "status": "canceled", "job_type": "check"})");
  const std::vector<RunResult> runs = must(importer.finish());
  ASSERT_EQ(runs.size(), 1U);
  EXPECT_TRUE(runs[0].targets == only_run(troubled_job().text()).targets);
  EXPECT_EQ(runs[0].source, Source::awx);
  EXPECT_EQ(runs[0].status, RunStatus::cancelled);
  EXPECT_EQ(runs[0].check_mode, true);
  EXPECT_EQ(runs[0].meta.at("awx_job"), "42");
}

TEST(AwxPages, AnOldAnsibleCountsNoRescues) {
  const RunResult run = only_run(Events().stats(kOneOk + R"(, "rescued": 0, "ignored": 0)").text());
  EXPECT_EQ(run.targets.hosts.at("a").counters, (Counters{1, 0, 0, 0, 0}));
}

}  // namespace
}  // namespace playproof::sources
