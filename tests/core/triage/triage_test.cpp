#include "base/text.hpp"
#include "importers/sources.hpp"

namespace playproof::sources {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kOfflineRow = "ok=0 changed=0 unreachable=1 failed=0";

/// `healthy` unchanged hosts, and then the given rows.
RunResult recap_of(std::size_t healthy, const std::string& rows, std::optional<int> exit_code = std::nullopt) {
  std::string log = kRecap;
  for (std::size_t host = 0; host < healthy; ++host) log += row("h" + std::to_string(host));
  return must(import_runs(log + rows, {.exit_code = exit_code})).at(0);
}

Triage triage_of(std::vector<RunResult> runs, const Gates& gates = {}) {
  return must(triage(Fleet(std::move(runs)), gates));
}

Texts failed_gates(std::vector<RunResult> runs, const Gates& gates = {}) {
  const Triage answer = triage_of(std::move(runs), gates);
  Texts names;
  for (const Triage::Gate& gate : answer.gates) {
    if (!gate.passed) names.push_back(gate.name);
  }
  EXPECT_EQ(exit_code(answer), names.empty() ? Exit::accepted : Exit::rejected);
  return names;
}

TEST(Gates, EachOutcomePassesOrFailsByDefault) {
  const Texts gated = {"failed", "dropped", "unreachable", "stopped", "unknown"};
  for (const Outcome outcome : kWorstFirst) {
    const RunResult run{.status = RunStatus::succeeded, .targets = {.hosts = {{"a", {.outcome = outcome}}}}};
    const std::string name(name_of(outcome));
    EXPECT_EQ(failed_gates({run}), std::count(gated.begin(), gated.end(), name) > 0 ? Texts{name} : Texts{});
    EXPECT_EQ(failed_gates({run}, {.allow = {name + "=1"}}), Texts{});
    EXPECT_EQ(failed_gates({run}, {.allow = {name + "=0"}}), Texts{name});
  }
}

TEST(Gates, NoHostsOrARunThatNamesNoneFails) {
  EXPECT_EQ(failed_gates({recap_of(0, "")}), Texts{"hosts"});
  EXPECT_EQ(failed_gates({recap_of(1, ""), only_run("PLAY [all] ***\n")}), Texts{"runs"});
}

TEST(Gates, APercentageIsOfAllHostsRoundedDown) {
  const std::string two = row("x", kOfflineRow) + row("y", kOfflineRow);
  EXPECT_EQ(failed_gates({recap_of(98, two, 4)}, {.allow = {"unreachable=2%"}}), Texts{});
  EXPECT_EQ(failed_gates({recap_of(97, two, 4)}, {.allow = {"unreachable=2%"}}), (Texts{"unreachable", "runs"}));
  EXPECT_EQ(failed_gates({recap_of(78, two, 4)}, {.allow = {"failed=1, unreachable=2.5%"}}), Texts{});
}

TEST(Gates, AnAllowanceExcusesOnlyTheExitThatItsHostsExplain) {
  const Gates gates{.allow = {"unreachable=1"}};
  const std::string offline = row("x", kOfflineRow);
  EXPECT_EQ(failed_gates({recap_of(1, offline)}, gates), Texts{});
  for (const int code : {1, 2, 99, 250}) EXPECT_EQ(failed_gates({recap_of(1, offline, code)}, gates), Texts{"runs"});
  EXPECT_EQ(failed_gates({recap_of(1, "", 4)}, gates), Texts{"runs"});
  EXPECT_EQ(failed_gates({recap_of(1, row("x", "ok=2 changed=1 unreachable=1 failed=0"), 4)}, gates),
            (Texts{"dropped", "runs"}));
  EXPECT_EQ(failed_gates({only_run("PLAY [all] ***\nNO MORE HOSTS LEFT ***\n" + kRecap + offline)}, gates),
            Texts{"runs"});
  RunResult unfinished = recap_of(1, offline, 4);
  unfinished.targets.hosts["later"].outcome = Outcome::not_run;
  EXPECT_EQ(failed_gates({unfinished}, gates), Texts{"runs"});
  RunResult cancelled = recap_of(1, offline, 4);
  cancelled.status = RunStatus::cancelled;
  EXPECT_EQ(failed_gates({cancelled}, gates), Texts{"runs"});
}

TEST(Gates, AnAllowanceExcusesOnlyTheReportsOfItsHosts) {
  const auto job = [](const std::string& second_result) {
    Events events;
    events.publish("a").result("ok", "b", kSetStats, second_result).result("unreachable", "x", "ping", "{}");
    return only_run(events.stats(R"("ok": {"a": 1, "b": 1}, "dark": {"x": 1})").text(),
                    {.contract = note_contract(), .exit_code = 4});
  };
  const std::string silent = R"({"changed": false})";
  EXPECT_EQ(failed_gates({job(published())}), (Texts{"unreachable", "missing", "runs"}));
  EXPECT_EQ(failed_gates({job(published())}, {.allow = {"unreachable=1"}}), Texts{});
  EXPECT_EQ(failed_gates({job(silent)}, {.allow = {"unreachable=1"}}), Texts{"missing"});
  EXPECT_EQ(failed_gates({job(silent)}, {.allow = {"unreachable=1", "missing=1"}}), Texts{});
  EXPECT_EQ(failed_gates({job(published("7"))}, {.allow = {"unreachable=1", "missing=1"}}), Texts{"invalid"});
}

TEST(Gates, ExpectationsAreExact) {
  const RunResult run = recap_of(2, row("x", "ok=0 changed=0 unreachable=0 failed=0"));
  EXPECT_EQ(failed_gates({run}, {.expect = {"skipped=1", "hosts=3"}}), Texts{});
  EXPECT_EQ(failed_gates({run}, {.expect = {"skipped=2", "unchanged=1"}}), (Texts{"unchanged", "skipped"}));
  const Gates listed{.expect_hosts = must(read_host_list("\xEF\xBB\xBF  hosts (2):\r\n    h0\r\n# note\r\n    gone"))};
  EXPECT_EQ(failed_gates({run}, listed), Texts{"expected_hosts"});
  EXPECT_EQ(triage_of({run}, listed).absent, Texts{"gone"});
  EXPECT_EQ(test::codes(read_host_list("  hosts (0):\n")), Texts{"invalid_gate"});
}

TEST(Gates, ARuleThatCannotBeReadIsRefused) {
  for (const char* rule : {"", "failed", "faild=1", "failed=-1", "failed=1.5", "failed=101%", "failed=%", "hosts=1",
                           "failed=1,failed=2", "failed=99999999999"})
    EXPECT_EQ(test::codes(triage(Fleet({}), {.allow = {rule}})), Texts{"invalid_gate"}) << rule;
  EXPECT_EQ(test::codes(triage(Fleet({}), {.expect = {"skipped=5%"}})), Texts{"invalid_gate"});
}

TEST(Fleet, TheLaterRunWinsAndTheOutputSaysSo) {
  const RunResult first = recap_of(2, row("x", kFailedRow), 2);
  const RunResult retry = recap_of(0, row("x"), 0);
  const Triage mended = triage_of({first, retry});
  EXPECT_TRUE(mended.passed);
  EXPECT_EQ(mended.hosts, 3U);
  EXPECT_EQ(mended.repeated, Texts{"x"});
  EXPECT_THAT(to_text(mended), HasSubstr("later run in the input wins"));
  EXPECT_EQ(failed_gates({retry, first}), (Texts{"failed", "runs"}));
}

TEST(Fleet, ALimitListMatchesOnlyItsHosts) {
  const Fleet fleet({recap_of(1, row("x", kFailedRow) + row("y", kOfflineRow))});
  EXPECT_EQ(limit_list(must(select_hosts(fleet, {"unreachable,failed"}))), "x\ny\n");
  EXPECT_EQ(limit_list(must(select_hosts(fleet, {"dropped"}))), "!all\n");
  EXPECT_EQ(test::codes(select_hosts(fleet, {"ok"})), Texts{"unknown_outcome"});
  EXPECT_EQ(limit_list({"::1", "!a", "w*.x", "a\nall"}), "::1\n~!a\\Z\n~w\\*\\.x\\Z\n~a\\x0aall\\Z\n");
}

TEST(TriageText, CallsOutWhatAGreenRecapHides) {
  const std::string rows =
      "r : ok=1 changed=0 unreachable=0 failed=0 skipped=0 rescued=1 ignored=0\n"
      "i : ok=1 changed=0 unreachable=0 failed=0 skipped=0 rescued=0 ignored=1\n" +
      row("c", "ok=1 changed=1 unreachable=0 failed=0");
  RunResult run = recap_of(0, rows, 2);
  run.check_mode = true;
  const std::string page = to_text(triage_of({run}));
  EXPECT_THAT(page, HasSubstr("3 hosts: 1 rescued, 1 ignored, 1 changed\n"));
  EXPECT_THAT(page, HasSubstr("exit code was 2, although the counters are clean"));
  EXPECT_THAT(page, HasSubstr("The changes are predictions"));
  EXPECT_THAT(page, Not(HasSubstr("%")));
}

TEST(TriageText, StaysShortAndSafeAtTenThousandHosts) {
  RunResult run;
  for (std::uint32_t index = 0; index < 10'000; ++index) {
    Target& target = run.targets.hosts["\x1b[2Jhost" + std::to_string(index)];
    target.outcome = kWorstFirst[index % kWorstFirst.size()];
    if (target.outcome == Outcome::failed)
      target.failed_task = TaskLocation{.name = "\aTask " + std::to_string(index % 3)};
  }
  const Triage answer = triage_of({run});
  EXPECT_EQ(answer.groups.at(1).tasks.size(), 3U);
  const std::string page = to_text(answer);
  EXPECT_LT(text::lines(page).size(), 160U);
  EXPECT_EQ(page.find_first_of("\x1b\a"), std::string::npos);
  EXPECT_THAT(to_text(answer, {.colour = true}), HasSubstr("\x1b[31mfailed\x1b[0m"));
}

}  // namespace
}  // namespace playproof::sources
