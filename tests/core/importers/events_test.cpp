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

constexpr std::string_view kRefused =
    R"({"unreachable": true, "msg": "ssh: connect to host a port 22: Connection refused"})";
constexpr std::string_view kExited = R"({"changed": true, "rc": 3, "msg": "non-zero return code"})";
const std::string kOneFailed = R"("failures": {"a": 1})";

TEST(RunnerEvents, TheRecapSaysWhichSetbacksWereRescuedOrIgnored) {
  Events job = Events().result("unreachable", "a", "ping", kRefused).result("failed", "a", "command", kExited);
  job.result("failed", "a", "assert", R"({"msg": "no"})", R"("ignore_errors": true, )");
  job.result("failed", "a", "uri", R"({"status": 404, "msg": "Status code was 404 and not [200]"})");
  const RunResult run = only_run(job.stats(kOneFailed + R"(, "rescued": {"a": 1}, "ignored": {"a": 2})").text());
  EXPECT_EQ(failures(run, "a"), (Texts{"connection_refused ignored", "command_failed=3 rescued",
                                       "assertion_failed ignored", "download_failed=404 unhandled"}));
  EXPECT_EQ(run.targets.hosts.at("a").cause, Cause::download_failed);
  EXPECT_EQ(to_json(run).find("Status code"), std::string::npos);
}

TEST(RunnerEvents, ALoopHasTheCauseOfItsFirstFailedItemWhateverItsItemsAreCalled) {
  const std::string item = R"({"failed": true, "msg": "'x' is undefined"})";
  const auto looped = [&](const std::string& first) {
    Events job = Events().result("start", "a", "file", "null");
    job.add("runner_item_on_failed", R"("host": "a", "task": "Make 1", "task_action": "file", "res": )" + item);
    job.result("failed", "a", "file",
               R"({"msg": "One or more items failed", "results": [)" + first + "," + item + "]}");
    return only_run(job.stats(kOneFailed).text());
  };
  EXPECT_EQ(failures(looped(R"({"changed": false})"), "a"), Texts{"undefined_variable unhandled"});
  EXPECT_EQ(looped(R"({"changed": false})").targets.hosts.at("a").impact, Impact::none);
  EXPECT_EQ(looped(R"({"changed": true})").targets.hosts.at("a").impact, Impact::changed);
}

TEST(RunnerEvents, AKilledJobShowsTheTaskThatEachHostWasIn) {
  Events job = Events().result("start", "writes", "shell", "null").result("start", "reads", "stat", "null");
  job.result("start", "between", "stat", "null").result("ok", "between", "stat", R"({"stat": {}})");
  const auto hosts = only_run(job.text() + "\n" + R"({"status": "timeout", "runner_ident": "job"})").targets.hosts;
  EXPECT_EQ(hosts.at("writes").last_task.value_or(TaskLocation{}).name, "Step 2");
  EXPECT_EQ(hosts.at("writes").impact, Impact::possible);
  EXPECT_EQ(hosts.at("reads").impact, Impact::none);
  EXPECT_EQ(hosts.at("between").impact, Impact::none);
  // A file that was merely cut does not show what came next.
  EXPECT_EQ(only_run(job.text()).targets.hosts.at("reads").impact, std::nullopt);
}

TEST(RunnerEvents, NoNameOfANoLogTaskIsGiven) {
  // All of these have one path, and only one result says no_log.
  Events job = Events().result("start", "b", "command", "null").result("failed", "c", "command", kExited);
  const RunResult run = only_run(job.result("failed", "a", "command", kCensored).text());
  EXPECT_EQ(to_json(run).find("Step"), std::string::npos);
  EXPECT_EQ(run.targets.hosts.at("b").last_task, (TaskLocation{"(no_log task)", "site.yml", 7}));
  EXPECT_EQ(failures(run, "a"), Texts{"hidden unhandled"});
}

TEST(RunnerEvents, APlayIsListedOnceForAllItsBatches) {
  Events job;
  for (const std::string uuid : {"p1", "p1_2", "p1_2_2", "p2"})
    job.add("playbook_on_play_start", R"("play": "Deploy", "play_uuid": ")" + uuid + "\"");
  EXPECT_EQ(only_run(job.text()).plays, (Texts{"Deploy", "Deploy"}));
}

TEST(RunnerEvents, TimesAreThoseOfTheFirstEventAndTheStatistics) {
  Events job = Events().publish("a").stats(kOneOk);
  job.lines.front().insert(1, R"("created": "2026-03-01T09:30:00.250000", )");
  job.lines.back().insert(1, R"("created": "2026-03-01T10:31:00+01:00", )");
  EXPECT_THAT(to_json(only_run(job.text())),
              ::testing::HasSubstr(R"("started_at":"2026-03-01T09:30:00.250Z","finished_at":"2026-03-01T09:31:00Z")"));
}

TEST(RunnerEvents, AnErrorThatNoWorkFollowsStoppedTheRun) {
  const std::string error = R"("event": "error", "stdout": "\u001b[0;31mERROR! Decryption failed\u001b[0m"})";
  const RunResult stopped = only_run(R"({"counter": 1, )" + error);
  EXPECT_EQ(stopped.cause, RunCause::vault_password);
  EXPECT_EQ(stopped.status, RunStatus::failed);
  Events job = Events().add("verbose", "").publish("a").stats(kOneOk);
  job.lines[1] = R"({"counter": 2, )" + error;
  EXPECT_EQ(only_run(job.text()).cause, std::nullopt);
}

TEST(RunnerWorker, KeepalivesAreNoJobAndAnErrorFailsOne) {
  const std::string keepalive =
      "\n"
      R"({"event": "keepalive", "counter": 0, "uuid": 0})"
      "\n";
  const std::string events = Events().publish("a").stats(kOneOk).text(keepalive);
  EXPECT_EQ(only_run(keepalive + events + R"({"status": "successful", "runner_ident": "job"})" + keepalive).status,
            RunStatus::succeeded);
  const std::string error = R"({"status": "error", "job_explanation": "Failed to extract"})";
  EXPECT_EQ(only_run(error + keepalive + R"({"eof": true})").status, RunStatus::failed);
  EXPECT_EQ(only_run(events + "\n" + error).status, RunStatus::failed);
}

TEST(AwxPages, AJobAloneAsksForItsPages) {
  const std::string job = R"({"id": 7, "type": "job", "status": "error", "finished": "2026-03-01T09:30:00Z"})";
  EXPECT_EQ(test::codes(import_runs(job)), Texts{"events_needed"});
  const RunResult without_events = only_run(job + "\n" + R"({"count": 0, "next": null, "results": []})");
  EXPECT_EQ(without_events.status, RunStatus::failed);
  EXPECT_EQ(without_events.finished_at, parse_timestamp("2026-03-01T09:30:00Z"));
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
  EXPECT_EQ(outcomes(runs[0]), outcomes(only_run(troubled_job().text())));
  EXPECT_EQ(runs[0].targets.hosts.at("dropped").impact, Impact::none);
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
