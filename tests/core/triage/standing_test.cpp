#include <playproof/report.hpp>
#include <playproof/retry.hpp>

#include "triage/troubled.hpp"

namespace playproof::troubled {
namespace {

using testing::HasSubstr;
using testing::Not;

const RunResult kDropped = run_of({"Deploy"}, {{"x", host(Outcome::dropped, Impact::changed)}});
const RunResult kMended = run_of({"Deploy"}, {{"x", host(Outcome::changed, Impact::changed)}});

Outcome standing(std::vector<RunResult> runs, FleetOptions options = {}) {
  return Fleet(std::move(runs), options).find("x")->target->outcome;
}

TEST(Standing, OnlyARealRunOfTheSameWorkThatReachedTheHostReplacesAFailure) {
  RunResult checked = kMended;
  checked.check_mode = true;
  const std::vector<RunResult> useless = {checked,
                                          run_of({"Survey"}, {{"x", host(Outcome::unchanged, Impact::none)}}),
                                          run_of({"Deploy"}, {{"x", host(Outcome::unreachable, Impact::none)}}),
                                          run_of({"Deploy"}, {{"x", host(Outcome::not_run, Impact::none)}}),
                                          run_of({"Deploy"}, {{"x", host(Outcome::skipped, Impact::none)}}),
                                          run_of({"Deploy"}, {{"x", host(Outcome::failed, Impact::none)}})};
  for (const RunResult& later : useless) {
    EXPECT_EQ(standing({kDropped, later}), Outcome::dropped);
    EXPECT_THAT(failing(Fleet({kDropped, later}), {"unreachable=1"}), testing::Contains("dropped"));
    EXPECT_THAT(to_junit(Fleet({kDropped, later})), HasSubstr("<failure type=\"dropped\""));
    EXPECT_EQ(standing({kDropped, later}, {.later_wins = true}), later.targets.hosts.at("x").outcome);
  }
  EXPECT_EQ(failing(Fleet({kDropped, kMended})), Texts{});
  EXPECT_EQ(failing(Fleet({kDropped, useless[1], useless[2], kMended})), Texts{});
}

TEST(Standing, AnOlderSuccessMendsNothingWhereverItIsListed) {
  RunResult friday = kDropped;
  RunResult thursday = kMended;
  friday.started_at = parse_timestamp("2026-03-06T02:00:00Z");
  thursday.started_at = parse_timestamp("2026-03-05T02:00:00Z");
  EXPECT_EQ(standing({friday, thursday}), Outcome::dropped);
}

TEST(Standing, WorkThatIsUnnamedOrRedactedMendsNothing) {
  RunResult first = kDropped;
  RunResult second = kMended;
  second.plays.clear();
  EXPECT_EQ(standing({first, second}), Outcome::dropped);
  first.plays = second.plays = {"[REDACTED]"};
  EXPECT_EQ(standing({first, second}), Outcome::dropped);
}

TEST(Standing, AnAllowanceDoesNotCoverAConnectionThatWasCutOff) {
  Target cut_off = host(Outcome::unreachable);
  cut_off.cause = Cause::connection_lost;
  EXPECT_THAT(failing(Fleet({run_of({"Deploy"}, {{"x", cut_off}})}), {"unreachable=1"}), testing::Contains("impact"));
}

TEST(Standing, BothRunsAreShown) {
  const Fleet fleet({kDropped, run_of({"Deploy"}, {{"x", host(Outcome::unreachable, Impact::none)}})});
  const Triage answer = must(triage(fleet));
  EXPECT_THAT(to_text(answer), HasSubstr("dropped in run 1 stands; also unreachable in run 2"));
  EXPECT_THAT(to_markdown(fleet), HasSubstr("| dropped in run 1 stands; also unreachable in run 2 | `x` |"));
  EXPECT_THAT(to_json(answer),
              HasSubstr(R"([{"host":"x","run":0,"others":[{"run":1,"outcome":"unreachable","replaced":false}]}])"));
  EXPECT_EQ(failing(fleet, {"dropped=1"}), Texts{});
}

TEST(Standing, TheOperationDecidesBeforeThePlays) {
  RunResult first = kDropped;
  RunResult second = kMended;
  first.operation = "deploy";
  EXPECT_EQ(standing({first, second}), Outcome::changed);
  second.operation = "survey";
  EXPECT_EQ(standing({first, second}), Outcome::dropped);
  second.operation = "deploy";
  second.plays = {"Renamed"};
  EXPECT_EQ(standing({first, second}), Outcome::changed);
}

TEST(Standing, ARunThatBrokeOffIsMendedByOneThatGoesFurtherButNotTheReverse) {
  RunResult longer = kMended;
  longer.plays = {"Deploy", "Verify"};
  EXPECT_EQ(standing({kDropped, longer}), Outcome::changed);
  longer = kDropped;
  longer.plays = {"Deploy", "Verify"};
  EXPECT_EQ(standing({longer, kMended}), Outcome::dropped);
}

TEST(Standing, OldResultsThatNameNoWorkKeepThePlainRuleWithANote) {
  std::vector<RunResult> runs = {kDropped, kMended};
  runs[1].check_mode = true;
  for (RunResult& run : runs) limit_to_version(run, ResultVersion::v1_0);
  EXPECT_EQ(standing(runs), Outcome::changed);
  EXPECT_THAT(to_json(must(triage(Fleet(runs)))), HasSubstr("work_unnamed"));
  EXPECT_THAT(to_json(must(triage(Fleet({kDropped, kMended})))), Not(HasSubstr("work_unnamed")));
}

TEST(Standing, AnAllowedHostDoesNotHideABadReportOfOtherWork) {
  RunResult survey = run_of({"Survey"}, {{"x", host(Outcome::unchanged, Impact::none)}});
  survey.operation_result = {.schema = "survey_v1", .hosts = {{"x", {EntryStatus::invalid, ErrorCode::invalid}}}};
  EXPECT_EQ(failing(Fleet({survey, kDropped}), {"dropped=1"}), Texts{"invalid"});
  EXPECT_EQ(failing(Fleet({survey, kMended})), Texts{"invalid"});
}

const RunResult kMixed = run_of({"Deploy"}, {{"done", host(Outcome::changed, Impact::changed)},
                                             {"half", host(Outcome::failed, Impact::possible)},
                                             {"killed", host(Outcome::unreachable, Impact::possible)},
                                             {"offline", host(Outcome::unreachable, Impact::none)},
                                             {"old", host(Outcome::dropped)},
                                             {"sudo", host(Outcome::failed, Impact::none)},
                                             {"waiting", host(Outcome::not_run, Impact::none)}});

TEST(Retry, TakesTheUnfinishedHostsThatWereNotChangedAndNamesTheRest) {
  const Retry retry = must(select_retry(Fleet({kMixed}), {.plays = {"Deploy"}}));
  EXPECT_EQ(retry.hosts, (Texts{"offline", "sudo", "waiting"}));
  ASSERT_EQ(retry.left_out.size(), 3U);
  for (const char* part : {"): half\n", "): killed\n", "cannot tell whether anything was changed): old\n"})
    EXPECT_THAT(to_text(retry), HasSubstr(part));
  EXPECT_EQ(must(select_retry(Fleet({kMixed}), {}, {"failed,dropped"})).hosts,
            (Texts{"half", "offline", "old", "sudo", "waiting"}));
  EXPECT_THAT(to_text(must(select_retry(Fleet({kMended}), {}))), HasSubstr("Nothing to retry"));
}

TEST(Retry, TakesARedactedPlayForAnyAndNeverRepeatsItsName) {
  RunResult run = kMixed;
  run.plays = {"[REDACTED]", "Deploy"};
  EXPECT_EQ(must(select_retry(Fleet({run}), {.plays = {"Set up hunter2", "Deploy"}})).hosts.size(), 3U);
  const std::string refusal = to_text(select_retry(Fleet({run}), {.plays = {"Set up hunter2", "Wipe"}}).diagnostics());
  EXPECT_THAT(refusal, HasSubstr("would run the plays `[REDACTED]`, `Wipe`"));
  run.targets.hosts["[REDACTED] 1"] = host(Outcome::unreachable, Impact::none);
  EXPECT_EQ(test::codes(select_retry(Fleet({run}), {})), Texts{"host_redacted"});
}

TEST(Retry, RefusesOtherWork) {
  RunResult named = kMixed;
  named.operation = "deploy";
  EXPECT_EQ(test::codes(select_retry(Fleet({named}), {.operation = "wipe", .plays = {"Deploy"}})),
            Texts{"different_work"});
  EXPECT_EQ(test::codes(select_retry(Fleet({named}), {})), Texts{"different_work"});
  EXPECT_EQ(test::codes(select_retry(Fleet({kMixed}), {.plays = {"Wipe"}})), Texts{"different_work"});
  EXPECT_EQ(test::codes(select_retry(Fleet({named}), {.operation = "deploy"}, {"faild"})), Texts{"unknown_outcome"});
}

}  // namespace
}  // namespace playproof::troubled
