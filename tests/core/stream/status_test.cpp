#include <gmock/gmock.h>

#include "stream/collect.hpp"

namespace playproof::streams {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct StatusCase {
  const char* name;
  Lines frames;
  EntryStatus status;
  std::optional<ErrorCode> error;
  const char* cause;  ///< The first diagnostic's code, where the reconciler chooses it.
};

const Lines kPublish{R"(publish "web" per_host)"};
const Lines kNoLog{R"(publish "web" sensitive)"};
const std::string kTooLong = '"' + std::string(8193, 'x') + '"';

/// Where it can, a case also meets the conditions of later rows, so that it shows the order.
std::vector<StatusCase> status_cases() {
  using enum EntryStatus;
  const std::string worst = R"({"n":"hunter2","s":)" + kTooLong + "}";
  return {
      {"no_log", kNoLog + Lines{R"(final "web" different)"}, withheld, ErrorCode::withheld, "sensitive_publisher"},
      {"no_log first", kNoLog + published("web", "{}"), withheld, ErrorCode::withheld, "sensitive_publisher"},
      {"no_log last", published("web", worst) + kNoLog, withheld, ErrorCode::withheld, "sensitive_publisher"},
      {"nothing", {}, missing, ErrorCode::missing, "report_missing"},
      {"twice", kPublish + published("web", worst), invalid, ErrorCode::invalid, "duplicate_publication"},
      {"loop", published("web", worst, " per_host looped"), invalid, ErrorCode::invalid, "looped_publication"},
      {"aggregate", published("web", worst, " per_host aggregate"), invalid, ErrorCode::invalid,
       "aggregated_publication"},
      {"global", Lines{R"(publish "web")"} + report("-", envelope(worst)), invalid, ErrorCode::invalid, "wrong_scope"},
      {"foreign", published("web", worst, " per_host foreign"), invalid, ErrorCode::invalid, "foreign_publisher"},
      {"copied", {R"(final "web" different)"}, invalid, ErrorCode::invalid, "unpublished_statistic"},
      {"overwritten", kPublish + Lines{R"(final "web" different)"}, invalid, ErrorCode::invalid,
       "final_statistic_differs"},
      {"removed", kPublish, invalid, ErrorCode::invalid, "final_statistic_differs"},
      {"long string", published("web", worst), invalid, ErrorCode::limit, nullptr},
      {"unsent", kPublish + Lines{R"(final "web" same)", R"(oversize "web")"}, invalid, ErrorCode::limit,
       "report_too_large"},
      {"NaN", published("web", R"({"n":NaN,"s":"hunter2"})"), invalid, ErrorCode::invalid, nullptr},
      {"label", kPublish + report("web", R"({"protocol":"aim_output_v1","schema":"hunter2","data":{}})"), invalid,
       ErrorCode::invalid, nullptr},
      {"no payload", kPublish + Lines{R"(final "web" same)"}, invalid, ErrorCode::invalid, nullptr},
      {"secret", published("web", R"({"n":"a hunter2 b"})"), withheld, ErrorCode::withheld, "secret_in_report"},
      {"escaped secret key", published("web", R"({"\u0068unter2":1})"), withheld, ErrorCode::withheld,
       "secret_in_report"},
      {"schema", published("web", R"({"n":"1"})"), invalid, ErrorCode::invalid, nullptr},
      {"unredacted", published("web", R"({"password":"x"})"), invalid, ErrorCode::invalid, nullptr},
  };
}

TEST(StatusTable, TheFirstRowThatMatchesDecides) {
  for (const StatusCase& expected : status_cases()) {
    SCOPED_TRACE(expected.name);
    const Collected run = collect(opening({"web"}) + recap("web") + expected.frames + kEnd);
    EXPECT_EQ(run.entry("web"), (Entry{expected.status, expected.error, std::nullopt}));
    EXPECT_EQ(run.result.stage, Stage::result_validation);
    ASSERT_FALSE(run.result.diagnostics.empty());
    EXPECT_EQ(run.result.diagnostics[0].host, "web");
    if (expected.cause != nullptr) {
      EXPECT_EQ(run.codes()[0], expected.cause);
    }
    EXPECT_EQ(run.recording.find("chunk"), std::string::npos);
  }
}

TEST(StatusTable, AnUnfinishedStreamOutranksEveryLaterRow) {
  for (const StatusCase& other : status_cases()) {
    const Collected run = collect(opening({"web"}) + recap("web") + other.frames);
    EXPECT_EQ(run.entry("web"), (Entry{EntryStatus::indeterminate, ErrorCode::incomplete, std::nullopt})) << other.name;
    EXPECT_EQ(run.outcome("web"), Outcome::unknown);
    EXPECT_FALSE(run.result.targets.hosts.at("web").counters);
    EXPECT_THAT(run.codes(), ElementsAre("stream_unfinished"));
  }
}

TEST(StatusTable, AConformingReportIsAvailableAsCompactJson) {
  const Collected run = collect(opening({"web"}) + published("web", R"({ "n": 1.0, "s": "\u00e9" })") + kEnd);
  EXPECT_EQ(run.entry("web"), (Entry{EntryStatus::available, std::nullopt, R"({"n":1,"s":"é"})"}));
  EXPECT_TRUE(run.result.operation_result->complete);
  EXPECT_EQ(run.result.status, RunStatus::succeeded);
  EXPECT_THAT(run.codes(), IsEmpty());
}

TEST(StatusTable, AHostNamedLikeTheGlobalSlotCannotReport) {
  EXPECT_THAT(collect(opening({"_run"}) + published("_run", "{}") + kEnd).codes(), ElementsAre("reserved_host_name"));
}

TEST(StatusTable, AGlobalReportNeedsExactlyOneGlobalPublication) {
  const RunSetup setup = test_setup(test_contract({.schema = "test_v1", .scope = Scope::global}));
  const Lines start = opening({"a", "b"}) + recap("a") + Lines{R"(publish "a")"} + report("-", envelope("{}"));
  const OperationResult reports = *collect(start + kEnd, setup).result.operation_result;
  EXPECT_EQ(reports.global->data, "{}");
  EXPECT_THAT(reports.hosts, IsEmpty());
  const auto cause_with = [&](const char* frame) { return collect(start + Lines{frame} + kEnd, setup).codes(); };
  EXPECT_THAT(cause_with(R"(publish "b")"), ElementsAre("duplicate_publication"));
  EXPECT_THAT(cause_with(R"(publish "b" per_host)"), ElementsAre("wrong_scope"));
  EXPECT_THAT(cause_with(R"(publish "b" sensitive)"), ElementsAre("sensitive_publisher"));
}

TEST(RunVerdict, OnlyAMissingOptionalReportIsExcused) {
  const RunSetup setup = test_setup(test_contract({.schema = "test_v1", .required = false}));
  const Collected missing = collect(opening({"web"}) + recap("web") + kEnd, setup);
  EXPECT_EQ(missing.result.status, RunStatus::succeeded);
  EXPECT_FALSE(missing.result.operation_result->complete);
  EXPECT_EQ(collect(opening({"web"}) + published("web", "1") + kEnd, setup).result.stage, Stage::result_validation);
}

TEST(RunVerdict, AFailedOrCancelledRunKeepsItsValidReports) {
  const std::string bytes = seal(opening({"web"}) + published("web", "{}") + kEnd);
  const Collected failed = collect_bytes(bytes, test_setup(), 2);
  EXPECT_EQ(failed.result.stage, Stage::execution);
  EXPECT_EQ(failed.entry("web").data, "{}");
  const Collected cancelled = collect_bytes(bytes, test_setup(), 0, true);
  EXPECT_EQ(cancelled.result.status, RunStatus::cancelled);
  EXPECT_EQ(cancelled.entry("web").data, "{}");
}

TEST(RunVerdict, AnOperationMayDeclareNoReport) {
  RunSetup setup = test_setup();
  setup.prepared.contract.reset();
  const Collected run = collect(opening({"web"}) + published("web", R"({"s":"hunter2"})") + kEnd, setup);
  EXPECT_EQ(run.result.status, RunStatus::succeeded);
  EXPECT_FALSE(run.result.operation_result);
}

TEST(RunVerdict, SilenceProvesNothingUnlessTheListingFailedAlike) {
  RunSetup setup = test_setup();
  setup.fallback_targets = {"web"};
  const auto status = [&](const std::string& bytes, int code) {
    return collect_bytes(bytes, setup, code).entry("web").status;
  };
  EXPECT_EQ(status("", 4), EntryStatus::indeterminate);
  setup.listing_exit_code = 4;
  EXPECT_EQ(status("", 4), EntryStatus::not_started);
  EXPECT_EQ(status("", 2), EntryStatus::indeterminate);
  EXPECT_EQ(status("play", 4), EntryStatus::indeterminate);
  EXPECT_EQ(status(seal(kStart), 4), EntryStatus::indeterminate);
}

TEST(RunVerdict, AFailedLaunchHasStartedNothing) {
  RunSetup setup = test_setup();
  setup.listed_plays = {{"web"}};
  Collector collector(setup);
  const Collected run{collector.finish_unlaunched(), collector.recording()};
  EXPECT_EQ(run.entry("web").status, EntryStatus::not_started);
  EXPECT_EQ(run.outcome("web"), Outcome::not_run);
  EXPECT_EQ(run.result.stage, Stage::launch);
  EXPECT_EQ(*reconcile(test_contract(), run.recording), run.result);
}

}  // namespace
}  // namespace playproof::streams
