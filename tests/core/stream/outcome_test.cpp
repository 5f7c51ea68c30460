#include <gmock/gmock.h>

#include "stream/collect.hpp"

namespace playproof::streams {
namespace {

using testing::ElementsAre;
using testing::Key;

/// Each text is a status, an action and flags, of host `a` in the next task.
Lines tasks_of_a(const Lines& results) {
  Lines lines;
  int task = 0;
  for (const std::string& result : results) {
    const std::string number = std::to_string(++task);
    lines = lines + Lines{"task \"Task " + number + R"(" "" 0)", R"(result "a" )" + number + " " + result};
  }
  return lines;
}

TEST(OutcomeTable, TheFirstRowThatMatchesDecides) {
  struct OutcomeCase {
    Lines results;
    const char* counters;
    Outcome outcome;
    const char* failed_task;
  };
  const std::string lost = R"(unreachable "ping")";
  const std::string excused = lost + " ignore_unreachable";
  const std::vector<OutcomeCase> cases = {
      {{R"(ok "ping")", lost}, "1 0 1 0 0 0 0", Outcome::dropped, "Task 2"},
      {{R"(ok "ping" partial)", lost}, "0 0 1 0 0 0 0", Outcome::dropped, "Task 2"},
      {{R"(failed "command" answered)", lost}, "0 0 1 1 0 0 0", Outcome::dropped, "Task 2"},
      {{R"(ok "ping")", excused, excused}, "3 0 0 0 0 0 2", Outcome::dropped, "Task 2"},
      {{R"(ok "my.own.debug")", lost}, "1 0 1 0 0 0 0", Outcome::dropped, "Task 2"},
      {{R"(ok "ansible.builtin.debug")", lost}, "1 0 1 0 0 0 0", Outcome::unreachable, "Task 2"},
      {{R"(ok "ping" delegated)", R"(skipped "ping")", lost}, "1 0 1 0 1 0 0", Outcome::unreachable, "Task 3"},
      {{excused, R"(ok "set_stats")"}, "2 0 0 0 0 0 1", Outcome::unreachable, "Task 1"},
      {{excused, R"(failed "command")"}, "1 0 0 1 0 0 1", Outcome::unreachable, "Task 1"},
      {{excused, R"(failed "command" answered)"}, "1 0 0 1 0 0 1", Outcome::failed, "Task 2"},
      {Lines(3, R"(failed "fail")"), "0 0 0 2 0 1 0", Outcome::failed, "Task 2"},
      {{R"(failed "fail")", R"(ignored "fail")"}, "1 1 0 0 0 1 1", Outcome::rescued, nullptr},
      {{excused, R"(changed "command")"}, "2 1 0 0 0 0 1", Outcome::ignored, nullptr},
      {{R"(changed "command")"}, "1 1 0 0 1 0 0", Outcome::changed, nullptr},
      {{R"(ok "ping")"}, "1 0 0 0 1 0 0", Outcome::unchanged, nullptr},
      {{R"(skipped "ping")"}, "0 0 0 0 1 0 0", Outcome::skipped, nullptr},
  };
  for (const OutcomeCase& expected : cases) {
    SCOPED_TRACE(testing::PrintToString(expected.results));
    const Collected run =
        collect(opening({"a", "b"}) + tasks_of_a(expected.results) + recap("a", expected.counters) + kEnd);
    EXPECT_EQ(run.outcome("a"), expected.outcome);
    EXPECT_EQ(run.outcome("b"), Outcome::not_run);
    const auto task =
        expected.failed_task != nullptr ? std::optional(TaskLocation{expected.failed_task}) : std::nullopt;
    EXPECT_EQ(run.result.targets.hosts.at("a").failed_task, task);
  }
}

TEST(OutcomeTable, CountersKeepTheirOrder) {
  const Collected run = collect(opening({"a"}) + recap("a", "1 2 3 4 5 6 7") + kEnd);
  const Counters expected{
      .ok = 1, .changed = 2, .unreachable = 3, .failed = 4, .skipped = 5, .rescued = 6, .ignored = 7};
  EXPECT_EQ(run.result.targets.hosts.at("a").counters, expected);
}

constexpr const char* kFailed = "0 0 0 1 0 0 0";
const std::string kFatalFailure = R"(result "a" 0 failed "fail" any_errors_fatal)";

/// The outcome of the healthy host `b`, which shares a batch with `a`.
Outcome bystander(const Lines& frames, const char* counters_of_a, const std::string& play_settings = " lockstep") {
  const Lines lines = opening({"a", "b"}, play_settings) + frames + recap("a", counters_of_a) + recap("b") + kEnd;
  return collect(lines, test_setup(), 2).outcome("b");
}

TEST(Stopped, ByAnUnhandledFatalFailure) {
  EXPECT_EQ(bystander({kFatalFailure}, kFailed), Outcome::stopped);
  EXPECT_EQ(bystander({R"(result "a" 0 failed "fail" run_once)"}, kFailed), Outcome::stopped);
  EXPECT_EQ(bystander({R"(result "a" 0 unreachable "ping" any_errors_fatal)"}, "0 0 1 0 0 0 0"), Outcome::stopped);
  EXPECT_EQ(bystander({R"(result "a" 0 failed "fail")"}, kFailed), Outcome::unchanged);
  EXPECT_EQ(bystander({kFatalFailure}, "0 0 0 0 0 1 0"), Outcome::unchanged);
  EXPECT_EQ(bystander({kFatalFailure}, kFailed, ""), Outcome::unchanged);
  EXPECT_EQ(bystander({kFatalFailure, R"(task "Next" "" 0)", R"(result "b" 1 ok "ping")"}, kFailed),
            Outcome::unchanged);
}

TEST(Stopped, ByMaxFailPercentageOnlyWhenAnsibleHalts) {
  const Lines failure{R"(result "a" 0 failed "fail")"};
  EXPECT_EQ(bystander(failure + Lines{"halt"}, kFailed, " lockstep max_fail_percentage"), Outcome::stopped);
  EXPECT_EQ(bystander(failure, kFailed, " lockstep max_fail_percentage"), Outcome::unchanged);
}

TEST(Stopped, InALaterBatchButNotAnEarlierOne) {
  const Lines start =
      kStart + play({"early", "a", "late"}) + batch({"early"}) + batch({"a"}) + Lines{R"(task "" "" 0)"};
  const Lines others = recap("early") + recap("late") + kEnd;
  const Collected aborted = collect(start + Lines{kFatalFailure} + recap("a", kFailed) + others);
  EXPECT_EQ(aborted.outcome("early"), Outcome::unchanged);
  EXPECT_EQ(aborted.outcome("late"), Outcome::stopped);
  // As after `end_play`.
  EXPECT_EQ(collect(start + recap("a") + others).outcome("late"), Outcome::unchanged);
}

TEST(Stopped, WhenAPlayThatListsTheHostNeverStarted) {
  RunSetup setup = test_setup();
  setup.listed_plays = {{"a", "b"}, {"b", "c"}};
  const Collected run = collect(opening({"a", "b"}) + recap("a") + recap("b") + kEnd, setup, 2);
  EXPECT_EQ(run.outcome("a"), Outcome::unchanged);
  EXPECT_EQ(run.outcome("b"), Outcome::stopped);
  EXPECT_EQ(run.outcome("c"), Outcome::not_run);
  EXPECT_EQ(bystander({R"(waiting "b")"}, kFailed), Outcome::stopped);
}

TEST(TargetList, JoinsListedAndSeenHostsInByteOrder) {
  RunSetup setup = test_setup();
  setup.listed_plays = {{"b", "localhost", "é"}};
  EXPECT_THAT(collect(opening({"Z", "b"}) + kEnd, setup).result.targets.hosts,
              ElementsAre(Key("Z"), Key("b"), Key("é")));
  EXPECT_THAT(collect(opening({"localhost"}) + kEnd).result.targets.hosts, ElementsAre(Key("localhost")));
}

TEST(TargetList, TheInventoryStandsInOnlyIfNoPlayStarts) {
  RunSetup setup = test_setup();
  setup.fallback_targets = {"a", "b"};
  EXPECT_THAT(collect(kStart, setup).result.targets.hosts, ElementsAre(Key("a"), Key("b")));
  EXPECT_THAT(collect(opening({"a"}), setup).result.targets.hosts, ElementsAre(Key("a")));
}

TEST(TargetList, FixedTargetsDropOtherHostsPublications) {
  RunSetup setup = test_setup();
  setup.listed_plays = {{"a", "b"}};
  setup.fixed_targets = Lines{"a"};
  const Collected run = collect(opening({"a", "b"}) + published("a", "{}") + published("b", "{}") + kEnd, setup);
  EXPECT_THAT(run.result.operation_result->hosts, ElementsAre(Key("a")));
  EXPECT_THAT(run.codes(), ElementsAre("publisher_not_a_target"));
  EXPECT_EQ(run.result.status, RunStatus::succeeded);

  setup.prepared.contract = test_contract({.schema = "test_v1", .scope = Scope::global});
  const Lines global = opening({"a", "b"}) + Lines{R"(publish "b")"} + report("-", envelope("{}")) + kEnd;
  EXPECT_THAT(collect(global, setup).codes(), ElementsAre("report_missing", "publisher_not_a_target"));
}

TEST(TargetList, NoTargetIsNeverASuccess) {
  const Collected run = collect(opening({}) + kEnd);
  EXPECT_EQ(run.result.status, RunStatus::failed);
  EXPECT_FALSE(run.result.operation_result->complete);
  EXPECT_THAT(run.codes(), ElementsAre("no_targets"));
}

}  // namespace
}  // namespace playproof::streams
