#include <gmock/gmock.h>

#include "stream/collect.hpp"

namespace playproof::streams {
namespace {

const std::string kExits3 = R"(symptoms "shell" 3 - "non-zero return code" "said-by-the-task hunter2")";
const std::string kRefused =
    R"(symptoms "shell" - - "ssh: connect to host a port 22: Connection refused" "" unreachable)";
const std::string kCutOff = R"(symptoms "shell" - - "Data could not be sent to remote host" "" unreachable)";
const std::string kNoSudo = R"(symptoms "shell" - - "Incorrect sudo password" "")";

std::string result_of_a(const std::string& rest) { return R"(result "a" 0 )" + rest; }

Target finished(const Lines& lines, const std::string& counters) {
  return collect(opening({"a"}) + lines + recap("a", counters) + kEnd, test_setup(), 2).result.targets.hosts.at("a");
}

TEST(Impact, FollowsFromWhatFailedAndWhen) {
  struct ImpactCase {
    Lines lines;
    const char* counters;
    std::optional<Cause> cause;
    std::optional<Impact> impact;
  };
  const char* failed = "0 0 0 1 0 0 0";
  const char* lost = "0 0 1 0 0 0 0";
  const std::string fails = result_of_a(R"(failed "shell")");
  const std::string is_lost = result_of_a(R"(unreachable "shell")");
  const std::string items_failed = R"(symptoms "shell" - - "One or more items failed" "")";
  const std::vector<ImpactCase> cases = {
      {{result_of_a(R"(ok "shell")")}, "1 0 0 0 0 0 0", std::nullopt, Impact::none},
      {{result_of_a(R"(changed "shell")")}, "1 1 0 0 0 0 0", std::nullopt, Impact::changed},
      {{kExits3, fails}, failed, Cause::command_failed, Impact::possible},
      {{kNoSudo, fails}, failed, Cause::become_failed, Impact::none},
      {{kRefused, is_lost}, lost, Cause::connection_refused, Impact::none},
      {{kCutOff, is_lost}, lost, Cause::connection_lost, Impact::possible},
      {{kCutOff, result_of_a(R"(unreachable "stat")")}, lost, Cause::connection_lost, Impact::none},
      {{kCutOff, is_lost + " check_mode"}, lost, Cause::connection_lost, Impact::none},
      {{result_of_a(R"(ok "shell" partial repeats)"), kRefused, is_lost},
       lost,
       Cause::connection_refused,
       Impact::possible},
      {{kNoSudo, fails + " partial", items_failed, fails}, failed, Cause::become_failed, Impact::none},
      {{kNoSudo, fails + " partial", kExits3, fails + " partial", items_failed, fails},
       failed,
       Cause::become_failed,
       Impact::possible},
      {{result_of_a(R"(changed "shell" partial)"), kRefused, is_lost},
       lost,
       Cause::connection_refused,
       Impact::changed},
      {{}, failed, std::nullopt, std::nullopt},
  };
  for (const ImpactCase& each : cases) {
    const Target target = finished(each.lines, each.counters);
    EXPECT_EQ(std::pair(target.cause, target.impact), std::pair(each.cause, each.impact))
        << testing::PrintToString(each.lines);
  }
}

TEST(Impact, InCheckModeOnlyATaskThatOptsOutChangesAnything) {
  const Lines run =
      Lines{kStart[0] + " check_mode"} + play({"a", "b"}) + batch({"a", "b"}) +
      Lines{R"(task "First" "" 0)", R"(result "a" 0 changed "copy" check_mode)", R"(result "b" 0 changed "copy")"};
  const auto hosts =
      collect(run + recap("a", "1 1 0 0 0 0 0") + recap("b", "1 1 0 0 0 0 0") + kEnd).result.targets.hosts;
  EXPECT_EQ(hosts.at("a").impact, Impact::none);
  EXPECT_EQ(hosts.at("b").impact, Impact::changed);
}

TEST(Impact, AStoppedRunKeepsWhatWasSeen) {
  const std::string bytes =
      seal(opening({"a", "b", "c"}) + Lines{kNoSudo, result_of_a(R"(failed "shell" rescued)"), R"(task "Second" "" 0)",
                                            R"(begin "a" 1 "shell")", R"(begin "b" 1 "stat")"});
  const auto hosts = collect_bytes(bytes, test_setup(), 143, true).result.targets.hosts;
  const Failure seen{TaskLocation{"First", "site.yml", 3}, "shell", Cause::become_failed, std::nullopt,
                     Handling::rescued};
  EXPECT_EQ(hosts.at("a"),
            (Target{.impact = Impact::possible, .failures = {seen}, .last_task = TaskLocation{"Second"}}));
  EXPECT_EQ(hosts.at("b"), (Target{.impact = Impact::none, .last_task = TaskLocation{"Second"}}));
  EXPECT_EQ(hosts.at("c"), Target{.impact = Impact::none});

  // Nothing says why this stream ended, so the callback may have lost its channel while Ansible went on.
  EXPECT_EQ(collect_bytes(bytes, test_setup(), 2).result.targets.hosts.at("b").impact, std::nullopt);
  // A file may have been copied while Ansible ran, and after damage anything may have followed.
  EXPECT_EQ(reconcile(test_contract(), bytes)->targets.hosts.at("b").impact, std::nullopt);
  EXPECT_EQ(collect_bytes(bytes + "noise\n", test_setup(), 143, true).result.targets.hosts.at("b").impact,
            std::nullopt);
}

TEST(Failures, TheFirstNineAndTheLastAreKeptWithoutTheirText) {
  Lines lines = opening({"a"});
  for (int code = 1; code <= 12; ++code) {
    lines = lines +
            Lines{R"(symptoms "shell" )" + std::to_string(-code) + R"( - "non-zero return code" "said-by-the-task")",
                  result_of_a(code < 12 ? R"(ignored "shell")" : R"(failed "shell")")};
  }
  const Collected run = collect(lines + recap("a", "11 0 0 1 0 0 11") + kEnd, test_setup(), 2);
  std::vector<int> codes;
  for (const Failure& failure : run.result.targets.hosts.at("a").failures) codes.push_back(failure.code.value_or(0));
  EXPECT_THAT(codes, testing::ElementsAre(-1, -2, -3, -4, -5, -6, -7, -8, -9, -12));
  EXPECT_EQ((to_json(run.result) + run.recording).find("said-by"), std::string::npos);
}

TEST(Failures, TheCallbackSaysWhichWasRescued) {
  const Target target = finished(
      {kExits3, result_of_a(R"(failed "shell")"), kNoSudo, result_of_a(R"(failed "shell" rescued)")}, "0 0 0 1 0 1 0");
  EXPECT_EQ(target.cause, Cause::command_failed);
  EXPECT_EQ(target.failures.at(1).handling, Handling::rescued);
}

TEST(Failures, AHostThatCameBackAndFailedNeedsNoInvocationToShowIt) {
  const Lines lines{kRefused, result_of_a(R"(unreachable "ping" ignore_unreachable)"),
                    R"(symptoms "slurp" - - "File not found: /a" "")", result_of_a(R"(failed "slurp")")};
  const Target target = finished(lines, "1 0 0 1 0 0 1");
  EXPECT_EQ(std::pair(target.outcome, target.cause), std::pair(Outcome::failed, std::optional(Cause::file_missing)));
}

TEST(Failures, WithoutTextNoCauseIsGuessedAndAFailedHostStaysFailed) {
  const Lines lines{R"(symptoms "ping" - - "" "" unreachable without_text)",
                    result_of_a(R"(unreachable "ping" ignore_unreachable)"),
                    R"(symptoms "apt" 100 - "" "" without_text)", result_of_a(R"(failed "apt")")};
  const Target target = finished(lines, "1 0 0 1 0 0 1");
  EXPECT_EQ(std::pair(target.outcome, target.cause), std::pair(Outcome::failed, std::optional(Cause::other)));
}

TEST(Labels, SecretsStayOutOfGroupsPlaysAndActions) {
  const Lines lines{R"(groups "a" "web")",
                    R"(groups "a" "x_hunter2")",
                    R"(groups "stranger" "web")",
                    R"(play "For hunter2")",
                    R"(begin "a" 0 "hunter2.a.b")",
                    kNoSudo,
                    result_of_a(R"(failed "hunter2.a.b")")};
  const RunResult result = collect(opening({"a"}) + lines + recap("a", "0 0 0 1 0 0 0") + kEnd, test_setup(), 2).result;
  EXPECT_EQ(result.plays, (Lines{"Play", "[REDACTED]"}));
  EXPECT_EQ(result.targets.hosts.size(), 1U);
  EXPECT_EQ(result.targets.hosts.at("a").groups, (Lines{"web", "[REDACTED]"}));
  EXPECT_EQ(result.targets.hosts.at("a").failures.at(0).action, "[REDACTED]");
}

TEST(Labels, TimesAndTheRunsCauseAreRecordedAndItsErrorIsNot) {
  RunSetup setup = test_setup();
  setup.started_at = parse_timestamp("2026-03-01T09:30:00Z");
  const RunEnd end{parse_timestamp("2026-03-01T09:30:01.5Z"), "ERROR! Decryption failed on said-by-ansible"};
  const auto run = [&](const Lines& lines, int exit_code) {
    Collector collector(setup);
    collector.feed(seal(lines));
    RunResult result = collector.finish(exit_code, false, end);
    EXPECT_EQ(*reconcile(test_contract(), collector.recording()), result);
    EXPECT_EQ(collector.recording().find("said-by"), std::string::npos);
    return result;
  };
  const RunResult result = run(opening({"a"}), 4);
  EXPECT_THAT(
      to_json(result),
      testing::HasSubstr(
          R"("started_at":"2026-03-01T09:30:00Z","finished_at":"2026-03-01T09:30:01.500Z","cause":"vault_password")"));
  EXPECT_EQ(result.targets.hosts.at("a").impact, Impact::none);
  EXPECT_THAT(result.diagnostics.at(0).help, testing::HasSubstr("no host was touched"));
  EXPECT_EQ(run(opening({"a"}), 137).cause, std::nullopt);
  EXPECT_EQ(run(opening({"a"}) + recap("a", "0 0 0 1 0 0 0") + kEnd, 2).cause, std::nullopt);
}

TEST(Versions, AStreamOfVersion10ShowsNoTaskThatWasCutShort) {
  Lines lines = opening({"a"});
  lines[0] = R"(playproof-stream "1.0" 0123456789abcdef)";
  const RunResult live = collect(lines, test_setup(), 143).result;
  EXPECT_EQ(live.version, ResultVersion::v1_1);
  EXPECT_EQ(live.targets.hosts.at("a").impact, std::nullopt);
  EXPECT_EQ(reconcile(test_contract(), seal(lines))->version, ResultVersion::v1_0);
}

TEST(Versions, Version10CanBeAskedFor) {
  RunSetup setup = test_setup();
  setup.result_version = ResultVersion::v1_0;
  Collector collector(setup);
  collector.feed(
      seal(opening({"a"}) + Lines{kExits3, result_of_a(R"(failed "shell")")} + recap("a", "0 0 0 1 0 0 0") + kEnd));
  const RunResult result = collector.finish(2);
  EXPECT_THAT(to_json(result), testing::StartsWith(R"({"version":"1.0",)"));
  EXPECT_EQ(*read_result(test_contract(), to_json(result)), result);
  EXPECT_EQ(*reconcile(test_contract(), collector.recording(), {.result_version = ResultVersion::v1_0}), result);
}

TEST(Advice, PublishingUnderAlwaysIsAdvisedOnlyWhereItWouldHelp) {
  const auto advises = [](const Lines& lines, const std::string& counters) {
    const RunResult result = collect(opening({"a"}) + lines + recap("a", counters) + kEnd, test_setup(), 2).result;
    return result.diagnostics.at(0).help.find("always") != std::string::npos;
  };
  EXPECT_TRUE(advises({kExits3, result_of_a(R"(failed "shell")")}, "0 0 0 1 0 0 0"));
  EXPECT_FALSE(advises({kNoSudo, result_of_a(R"(failed "shell")")}, "0 0 0 1 0 0 0"));
  EXPECT_FALSE(advises({result_of_a(R"(failed "gather_facts")")}, "0 0 0 1 0 0 0"));
  EXPECT_FALSE(advises({kRefused, result_of_a(R"(unreachable "shell")")}, "0 0 1 0 0 0 0"));
  EXPECT_FALSE(advises({}, "1 0 0 0 0 0 0"));
}

TEST(Masking, AReportThatAnsibleMaskedIsWithheld) {
  const Collected run = collect(opening({"a"}) + Lines{R"(publish "a" per_host masked)"} + recap("a") +
                                Lines{R"(final "a" different)"} + kEnd);
  EXPECT_EQ(run.entry("a").status, EntryStatus::withheld);
  EXPECT_EQ(run.codes(), Lines{"report_masked"});
}

}  // namespace
}  // namespace playproof::streams
