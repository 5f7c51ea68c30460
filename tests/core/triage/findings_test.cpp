#include "triage/troubled.hpp"

namespace playproof::troubled {
namespace {

using testing::HasSubstr;
using testing::Not;

Fleet fleet_with(std::map<std::string, Target> hosts) { return Fleet({run_of({"Deploy"}, std::move(hosts))}); }
std::string text_of(const Fleet& fleet, std::optional<Grouping> by = {}) {
  return to_text(must(triage(fleet, {}, by)));
}

TEST(Advice, FollowsFromImpact) {
  const std::string sudo =
      text_of(fleet_with({{"a", failed_in("Gathering Facts", Cause::become_failed, Impact::none)}}));
  EXPECT_THAT(sudo, HasSubstr("nothing was changed, so a retry is safe"));
  EXPECT_THAT(sudo, HasSubstr("First action: Check the become password"));
  EXPECT_THAT(sudo, Not(HasSubstr("half changed")));
  EXPECT_THAT(text_of(fleet_with({{"a", host(Outcome::dropped, Impact::none)}})), Not(HasSubstr("partly changed")));
  const std::string killed = text_of(fleet_with({{"a", host(Outcome::unreachable, Impact::possible)}}));
  EXPECT_THAT(killed, HasSubstr("may be half"));
  EXPECT_THAT(killed, Not(HasSubstr("stale")));
}

TEST(Advice, AWrongVaultPasswordTouchedNoHost) {
  RunResult run = run_of({}, {{"a", {.outcome = Outcome::not_run, .impact = Impact::none}}});
  run.cause = RunCause::vault_password;
  EXPECT_THAT(text_of(Fleet({run})), HasSubstr("The vault password is wrong or missing. No host was touched."));
  EXPECT_THAT(to_text(run), HasSubstr("No host was touched."));
}

TEST(Advice, SuggestsAlwaysOnlyWhereItWouldHelp) {
  const auto suggests_always = [](const Target& target) {
    RunResult run = run_of({"Deploy"}, {{"a", target}});
    run.operation_result = {.schema = "note_v1", .hosts = {{"a", {EntryStatus::missing, ErrorCode::missing}}}};
    run.diagnostics = {{.code = "report_missing", .help = "Use always.", .host = "a"}};
    const bool in_triage = text_of(Fleet({run})).find("always") != std::string::npos;
    EXPECT_EQ(to_text(run).find("always") != std::string::npos, in_triage);
    return in_triage;
  };
  EXPECT_TRUE(suggests_always(failed_in("Install", Cause::package_locked, Impact::possible)));
  EXPECT_FALSE(suggests_always(failed_in("Gathering Facts", Cause::other, Impact::none)));
  EXPECT_FALSE(suggests_always(failed_in("Install", Cause::python_missing, Impact::none)));
  EXPECT_FALSE(suggests_always(host(Outcome::unreachable, Impact::none)));
}

Fleet two_causes() {
  std::map<std::string, Target> hosts = {{"a", failed_in("Install", Cause::become_failed, Impact::none)},
                                         {"b", failed_in("Install", Cause::package_unavailable, Impact::possible)},
                                         {"c", failed_in("Start", Cause::become_failed, Impact::none)},
                                         {"d", host(Outcome::changed, Impact::changed)}};
  hosts["a"].groups = {"prod", "web"};
  hosts["b"].groups = {"web"};
  return fleet_with(hosts);
}

TEST(Findings, OneTaskIsSplitByCauseAndTheGroupClaimsOnlyWhatHoldsForAll) {
  const Triage::Group failed = must(triage(two_causes())).groups.at(0);
  EXPECT_EQ(failed.tasks.at(0).hosts, (Texts{"a", "b"}));
  ASSERT_EQ(failed.findings.size(), 3U);
  EXPECT_EQ(failed.findings[1].cause, Cause::package_unavailable);
  EXPECT_EQ(failed.findings[1].log, "line 412 of the log");
  EXPECT_THAT(std::string(failed.advice.known), Not(testing::ContainsRegex("safe|half changed")));
}

TEST(Findings, NameRescuedIgnoredAndEarlierFailures) {
  Target rescued = host(Outcome::rescued, Impact::possible);
  rescued.failures = {{.task = TaskLocation{"Probe"}, .handling = Handling::ignored},
                      {.task = TaskLocation{"Migrate"}, .handling = Handling::rescued}};
  Target cut{
      .outcome = Outcome::unknown, .failures = {{.task = TaskLocation{"Install"}}}, .last_task = TaskLocation{"Wait"}};
  const std::string text = text_of(fleet_with({{"a", rescued}, {"b", cut}}));
  for (const char* part :
       {"In task `Migrate`", "Also ignored in task `Probe`", "In task `Wait`", "Also failed in task `Install`"})
    EXPECT_THAT(text, HasSubstr(part));
}

TEST(Findings, RegroupWithoutLosingAHost) {
  using Sections = std::vector<std::pair<std::string, Texts>>;
  const auto sections = [](Grouping by) {
    const Triage answer = must(triage(two_causes(), {}, by));
    Sections all;
    for (const Triage::Section& section : answer.sections) all.emplace_back(section.name.value_or("-"), section.hosts);
    return all;
  };
  EXPECT_EQ(sections(Grouping::cause),
            (Sections{{"become_failed", {"a", "c"}}, {"package_unavailable", {"b"}}, {"-", {"d"}}}));
  EXPECT_EQ(sections(Grouping::task), (Sections{{"Install", {"a", "b"}}, {"Start", {"c"}}, {"-", {"d"}}}));
  EXPECT_EQ(sections(Grouping::group), (Sections{{"web", {"a", "b"}}, {"prod", {"a"}}, {"-", {"c", "d"}}}));
  EXPECT_THAT(text_of(two_causes(), Grouping::cause), HasSubstr("become_failed: 2 hosts\n  failed in task `Install`"));
}

TEST(Selection, WordsOfOneKindAddHostsAndOtherKindsNarrowThem) {
  const Fleet fleet = two_causes();
  EXPECT_EQ(must(select_hosts(fleet, {"cause=become_failed"})), (Texts{"a", "c"}));
  EXPECT_EQ(must(select_hosts(fleet, {"impact=possible,impact=changed"})), (Texts{"b", "d"}));
  EXPECT_EQ(must(select_hosts(fleet, {"failed", "impact=none,group=web"})), Texts{"a"});
  for (const char* word : {"cause=sudo", "impact=", "colour=red"})
    EXPECT_EQ(test::codes(select_hosts(fleet, {word})), Texts{"unknown_outcome"}) << word;
  EXPECT_EQ(test::codes(select_hosts(fleet, {"group=prdo"})), Texts{"unknown_group"});
}

TEST(Allowances, ForUnreachableDoNotCoverAHostThatMayBeChanged) {
  EXPECT_EQ(failing(fleet_with({{"a", host(Outcome::unreachable, Impact::none)}}), {"unreachable=1"}), Texts{});
  for (const Impact impact : {Impact::possible, Impact::changed})
    EXPECT_EQ(failing(fleet_with({{"a", host(Outcome::unreachable, impact)}}), {"unreachable=1"}),
              (Texts{"impact", "runs"}));
}

TEST(Allowances, MayNameAGroup) {
  std::map<std::string, Target> hosts = {{"lab1", host(Outcome::unreachable, Impact::none, Texts{"lab"})},
                                         {"lab2", host(Outcome::changed, Impact::changed, Texts{"lab"})},
                                         {"prod1", host(Outcome::changed, Impact::changed, Texts{"prod"})},
                                         {"prod2", host(Outcome::changed, Impact::changed, Texts{"prod"})}};
  const Fleet lab_down = fleet_with(hosts);
  EXPECT_EQ(failing(lab_down, {"unreachable=2", "prod:unreachable=0"}), Texts{});
  EXPECT_EQ(failing(lab_down, {"lab:unreachable=50%"}), Texts{});
  EXPECT_EQ(failing(lab_down, {"lab:unreachable=49%"}), (Texts{"lab:unreachable", "runs"}));
  EXPECT_EQ(failing(lab_down, {"prod:unreachable=1"}), (Texts{"unreachable", "runs"}));
  EXPECT_EQ(test::codes(triage(lab_down, {.allow = {"prdo:unreachable=0"}})), Texts{"invalid_gate"});
  hosts["prod1"] = host(Outcome::unreachable, Impact::none, Texts{"prod"});
  EXPECT_EQ(failing(fleet_with(hosts), {"unreachable=2", "prod:unreachable=0"}), (Texts{"prod:unreachable", "runs"}));
  hosts["prod1"].groups.reset();
  EXPECT_EQ(failing(fleet_with(hosts), {"unreachable=2", "prod:unreachable=0"}), Texts{"prod:unreachable"});
}

}  // namespace
}  // namespace playproof::troubled
