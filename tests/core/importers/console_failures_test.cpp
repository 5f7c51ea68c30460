#include <algorithm>

#include "base/text.hpp"
#include "importers/sources.hpp"

namespace playproof::sources {
namespace {

const std::string kDeploy = "PLAY [Deploy] ***\n\nTASK [Copy] ***\n";
const std::string kGreenRun = kDeploy + "ok: [a]\n" + kRecap + row("a");
const std::string kNoRole = "ERROR! the role 'app' was not found in /srv/roles\n";
const std::string kNewError = "[ERROR]: Something new is wrong.\nOrigin: /srv/site.yml:3:7\n\n";

std::string behind(std::string_view prefix, std::string_view log) {
  std::string out;
  for (const std::string_view line : text::lines(log)) out.append(prefix).append(line).append("\n");
  return out;
}

bool has_code(const RunResult& run, std::string_view code) {
  return std::any_of(run.diagnostics.begin(), run.diagnostics.end(),
                     [code](const Diagnostic& diagnostic) { return diagnostic.code == code; });
}

std::size_t runs_with_error(const std::string& log) {
  const std::vector<RunResult> runs = imported(log);
  return std::count_if(runs.begin(), runs.end(), [](const RunResult& run) {
    return run.status == RunStatus::failed && has_code(run, "ansible_error");
  });
}

Target host_a(const std::string& lines, std::string_view counters = "ok=0 changed=0 unreachable=0 failed=1") {
  return only_run(kDeploy + lines + kRecap + row("a", counters)).targets.hosts.at("a");
}

TEST(ConsoleErrors, OneThatEndedAnsibleFailsTheRun) {
  for (const std::string& error : {kNoRole, kNewError}) {
    for (const std::string& log :
         {error, error + kGreenRun, kGreenRun + error, kDeploy + "ok: [a]\n" + error,
          kDeploy + "ok: [a]\nTASK [Include] ***\n" + error + kRecap + row("a"),
          kDeploy + "ok: [a]\n" + error + kGreenRun, kDeploy + "ok: [a]\n" + kRecap + error + row("a")}) {
      for (const char* prefix : {"", "2026-03-09T22:01:07.1Z ", "    qemu.base: ", "22:01:07 p=7 u=ops n=ansible | "})
        EXPECT_EQ(runs_with_error(behind(prefix, log)), 1U) << prefix << log;
    }
  }
  EXPECT_EQ(runs_with_error(kGreenRun + "ERROR! A wording that nobody knows\n"), 1U);
  EXPECT_EQ(runs_with_error(behind("step 1: ", kGreenRun) + "step two: " + kNoRole), 1U);
  // Only a host that skipped the role goes on.
  EXPECT_EQ(runs_with_error(kDeploy + "ok: [a]\nok: [b]\nTASK [Include] ***\nskipping: [b]\n" + kNoRole +
                            "TASK [Next] ***\nok: [b]\n" + kRecap + row("a") +
                            row("b", "ok=2 changed=0 unreachable=0 failed=0")),
            1U);
}

TEST(ConsoleErrors, OneBeforeAnyPlayTouchedNoHost) {
  const RunResult run =
      only_run("[WARNING]: x\nERROR! Attempting to decrypt but no vault secrets found\n", {.exit_code = 1});
  EXPECT_EQ(run.stage, Stage::launch);
  EXPECT_EQ(run.cause, RunCause::vault_password);
  EXPECT_EQ(run.exit_code, 1);
  EXPECT_EQ(only_run("ERROR! The requested handler 'x' was not found\n").stage, Stage::execution);
  EXPECT_EQ(test::codes(import_runs("ERROR! The printer is on fire\n")), Texts{"unknown_format"});
}

TEST(ConsoleErrors, OthersDoNot) {
  const std::string failure = "fatal: [a]: FAILED! => {}\n...ignoring\n";
  for (const std::string& lines : Texts{
           "ok: [a] => {\"stdout\": \"ERROR! the role 'x'\"}\n",
           "ok: [a] => {\n    \"msg\": \"ERROR! the role 'x'\"\n}\n",
           "ok: [a] => changed=false \n  stdout: |-\n    " + kNoRole,
           "ok: [a] => {}\n\nSTDOUT:\n\n" + kNoRole,
           "--- before\n+++ after\n+" + kNoRole + " " + kNoRole + "changed: [a]\n",
           "<a> (0, b\"" + kNoRole + "ok: [a]\n",
           kNewError + failure,
           failure + kNewError,
           "[ERROR]: Task failed: Module failed: x\n" + kNoRole + "task path: a.yml:1\n" + failure,
           "ok: [a]\nTASK [Include] ***\n" + kNoRole + "TASK [Rescue] ***\nskipping: [a]\n",
       }) {
    for (const char* prefix : {"", "22:01:07 "})
      EXPECT_EQ(runs_with_error(behind(prefix, kDeploy + lines + kRecap + row("a"))), 0U) << lines;
  }
  for (const std::string& log : {kGreenRun + "npm ERROR! code 1\n", kGreenRun + "+ grep \"" + kNoRole,
                                 "[ERROR]: an inventory script speaks\n" + kGreenRun,
                                 "ERROR! Unknown error when attempting to call Galaxy\n" + kGreenRun})
    EXPECT_EQ(runs_with_error(log), 0U) << log;
  EXPECT_TRUE(has_code(only_run(kGreenRun + "[ERROR]: upload failed\n"), "error_in_log"));
}

TEST(ConsoleFailures, EveryFormOfAResultGivesItsCause) {
  const std::string long_text = test::repeat("x", 100'000);
  for (const std::string& failure : Texts{
           "fatal: [a]: FAILED! => {\"msg\": \"No package x available.\"}\n",
           "fatal: [a -> b]: FAILED! => {\n    \"failures\": [\n        \"No package x available.\"\n    ]\n}\n",
           "fatal: [a]: FAILED! => \n    msg: 'No package x\n        available.'\n",
           "fatal: [a]: FAILED! => changed=false \n  msg: |-\n    No package x available.\n",
           "fatal: [a]: FAILED! => {}\n\nMSG:\n\nNo package x available.\n",
           "failed: [a] (item={'k': 'a => b'}) => {\"msg\": \"No package x available.\"}\n",
           "failed: [a] => {\"failed\": true}\nmsg: No package x available.\n",
           "fatal: [a]: FAILED! => {\"msg\": \"No package x available.\", \"stdout\": \"" + long_text + "\"}\n",
           "fatal: [a]: FAILED! => {\"changed\": false, \"msg\": \"No package x\navailable.\"}\n",
           "fatal: [a]: FAILED! => {\\\"msg\\\": \\\"No package x available.\\\"}\n",
       }) {
    for (const char* prefix : {"", "22:01:07 box: "}) {
      const RunResult run = only_run(behind(prefix, kDeploy + failure + kRecap + row("a", kFailedRow)));
      EXPECT_EQ(run.targets.hosts.at("a").cause, Cause::package_unavailable) << prefix << failure.substr(0, 200);
    }
  }
}

TEST(ConsoleFailures, RetriesAreUsedUpOnlyAtTheLastTry) {
  const std::string failure = R"(fatal: [a]: FAILED! => {"attempts": 2, "msg": "non-zero return code", "rc": 7})";
  const std::string retry = "FAILED - RETRYING: [a]: Copy (2 retries left).\n";
  EXPECT_EQ(host_a(retry + failure + "\n").cause, Cause::command_failed);
  const Target exhausted = host_a(retry + test::edited(retry, "2", "1") + failure + "\n");
  EXPECT_EQ(exhausted.cause, Cause::retries_exhausted);
  EXPECT_EQ(exhausted.failures.at(0).code, 7);
}

TEST(ConsoleFailures, LinesAreNumberedAsAnEditorDoes) {
  for (const std::string ending : {"\n", "\r\n", "\r", "\r\r\n"}) {
    const std::string log = "PLAY [x] ***" + ending + ending + "TASK [y] ***" + ending + "fatal: [a]: FAILED!" + ending;
    EXPECT_EQ(only_run(log).targets.hosts.at("a").failures.at(0).log_line, 4U);
  }
  EXPECT_EQ(host_a("10%\r50%\r100%\nfatal: [a]: FAILED!\n").failures.at(0).log_line, 5U);
}

TEST(ConsoleFailures, TheNameOfANoLogTaskIsNeverGiven) {
  for (const std::string& lines :
       Texts{"fatal: [a]: FAILED! => {\"censored\": \"hidden\"}\n", "changed: [a] => {\"censored\": \"hidden\"}\n",
             "changed: [a] => {\n    \"attempts\": 1,\n    \"censored\": \"hidden\"\n}\n", "ok: [a] => (item=None)\n",
             "ok: [a] => (item=(censored due to no_log))\n", "ok: [a]\nskipping: [b] => \n    censored: hidden\n"}) {
    const std::string json = to_json(only_run("PLAY [x] ***\nTASK [Log in with hunter22] ***\n" + lines));
    EXPECT_THAT(json,
                testing::AllOf(testing::HasSubstr("(no_log task)"), testing::Not(testing::HasSubstr("hunter22"))));
  }
}

TEST(ConsoleFailures, AHostMayHaveACommaInItsName) {
  EXPECT_EQ(
      outcomes(only_run(kDeploy + "fatal: [a,b]: FAILED! => {}\nchanged: [1,2]\n" + kRecap + row("a,b", kFailedRow))),
      "a,b:failed@Copy");
}

TEST(ConsoleOutcomes, AHostIsDroppedOnlyIfWorkMayHaveRunOnIt) {
  const auto lost = [](std::string_view why) {
    return text::concat({"TASK [Next] ***\nfatal: [a]: UNREACHABLE! => {\"msg\": \"", why, "\"}\n"});
  };
  const std::string refused = lost("ssh: connect to host a port 22: Connection refused");
  constexpr std::string_view kLost = "ok=1 changed=0 unreachable=1 failed=0";
  EXPECT_EQ(host_a("ok: [a]\n" + refused, kLost).outcome, Outcome::unreachable);
  EXPECT_EQ(host_a("TASK [Gathering Facts] ***\nok: [a]\n" + refused, kLost).outcome, Outcome::dropped);
  EXPECT_EQ(host_a("ok: [a]\n" + lost("Shared connection to a closed."), kLost).outcome, Outcome::dropped);
  EXPECT_EQ(host_a("ok: [a]\n" + lost("Shared connection to a closed."), kLost).impact, Impact::possible);
  const Target unclear = host_a("ok: [a]\n" + lost("A wording that nobody knows"), kLost);
  EXPECT_EQ(unclear.outcome, Outcome::dropped);
  EXPECT_EQ(unclear.impact, std::nullopt);
  const Target looped = host_a(
      "changed: [a] => (item=1)\nfailed: [a] (item=2) => {\"msg\": \"Shared connection to a closed.\", "
      "\"unreachable\": true}\nfatal: [a]: UNREACHABLE! => {\"msg\": \"All items completed\"}\n",
      "ok=0 changed=0 unreachable=1 failed=0");
  EXPECT_EQ(looped.outcome, Outcome::dropped);
  EXPECT_EQ(looped.impact, Impact::changed);
  ASSERT_EQ(looped.failures.size(), 1U);
  EXPECT_EQ(looped.cause, Cause::connection_lost);
}

TEST(ConsoleOutcomes, APlayThatEndsInAFailureMayHaveBeenGivenUp) {
  const auto run = [](const std::string& play, const std::string& more) {
    return only_run("PLAY [" + play + "] ***\nTASK [Copy] ***\nok: [b]\nfatal: [a]: FAILED!\n" + more + kRecap +
                    row("a", kFailedRow) + row("b"));
  };
  EXPECT_TRUE(has_code(run("web", ""), "play_may_be_abandoned"));
  EXPECT_TRUE(run("a,b,c", "TASK [Next] ***\nskipping: [b]\n").diagnostics.empty());
  EXPECT_TRUE(has_code(run("a,b,c", ""), "play_aborted"));
  for (const char* play : {"a,b", "a,web", "a,b,!c", "Restart a, b, c"})
    EXPECT_FALSE(has_code(run(play, ""), "play_aborted"));
}

TEST(ConsoleRuns, HaveTheirPlaysAndTimesThatHaveAZone) {
  const auto run = [](const std::string& start, const std::string& end) {
    return only_run(behind(start, kDeploy + kDeploy + "PLAY [Check] ***\n") + behind(end, kRecap + row("a")));
  };
  const RunResult zoned = run("2026-03-09T22:01:07.25Z ", "2026-03-09T22:02:00Z ");
  EXPECT_EQ(zoned.plays, (Texts{"Deploy", "Check"}));
  EXPECT_EQ(zoned.started_at, parse_timestamp("2026-03-09T22:01:07.250Z"));
  EXPECT_EQ(zoned.finished_at, parse_timestamp("2026-03-09T22:02:00Z"));
  EXPECT_EQ(run("2026-03-09 22:01:07,250 ", "2026-03-09 22:02:00,000 ").started_at, std::nullopt);
}

TEST(ConsoleForms, ALogMayBeOneJsonString) {
  const std::string log = kDeploy + "\x1b[0;31mfatal: [a]: FAILED! => {\"msg\": \"Missing sudo password\"}\x1b[0m\r\n" +
                          test::repeat("noise\n", 20'000) + kRecap + row("a", kFailedRow);
  std::string string = "\"";
  for (const char c : log)
    string += c == '\n' ? "\\n" : c == '\r' ? "\\r" : c == '"' ? "\\\"" : c == '\x1b' ? "\\u001b" : std::string(1, c);
  string += '"';
  for (const std::string& input :
       {string, "{\"id\": \"x\", \"stdout\": " + string + "}\n",
        "{\n  \"job\": {\n    \"log\": " + string + "\n  }\n}\n", "level=info msg=" + string + "\n"})
    EXPECT_TRUE(only_run(input) == only_run(log)) << input.substr(0, 40);
  EXPECT_EQ(outcomes(only_run(string.substr(0, 90'000))), "a:unknown");
}

TEST(ConsoleForms, ZuulMixesResultsWithTheOutputOfTasks) {
  const RunResult run =
      only_run(behind("2026-01-02 03:04:05.000001 | ",
                      "PLAY [all]\nTASK [Probe]\na | ERROR\na | {\na |   \"msg\": \"x\"\na | }\n"
                      "a | ERROR: Ignoring Errors\nLOOP [Test]\na | ERROR: pip speaks\na | " +
                          kNoRole +
                          "a | ERROR: Item: 1\na | {\na |   \"msg\": \"No package x available.\"\n"
                          "a | }\nb -> localhost | changed\nPLAY RECAP\n"
                          "a | ok: 1 changed: 0 unreachable: 0 failed: 1 skipped: 0 rescued: 0 ignored: 1\n"
                          "b | ok: 1 changed: 1 unreachable: 0 failed: 0 skipped: 0 rescued: 0 ignored: 0\n"));
  EXPECT_EQ(outcomes(run), "a:failed@Test b:changed");
  EXPECT_EQ(run.targets.hosts.at("a").cause, Cause::package_unavailable);
  EXPECT_EQ(run.targets.hosts.at("a").failures.at(0).handling, Handling::ignored);
  EXPECT_FALSE(has_code(run, "ansible_error"));
}

TEST(ConsoleForms, AdHocOutputCountsOnlyOutsideARun) {
  const std::string offline = "a | UNREACHABLE!: no route\n";
  EXPECT_EQ(outcomes_of_runs(offline + offline + "a | SUCCESS => {}\n" + kGreenRun),
            (Texts{"a:unchanged", "a:unchanged"}));
  EXPECT_EQ(outcomes_of_runs(kDeploy + "ok: [a]\n" + offline + kRecap + row("a")), Texts{"a:unchanged"});
  EXPECT_EQ(outcomes(only_run("a | FAILED | rc=2 | (stdout) \na | FAILED! => {\"rc\": 2}\n")), "a:failed");
}

TEST(ConsoleForms, OutputThatEndsInDotsIsNoTaskOfUnixys) {
  const std::string failure = " failed | msg: x | stdout: Starting\nReading lists...\nDone\n";
  EXPECT_EQ(outcomes(only_run("- web on hosts: web -\nInstall...\n  a" + failure + "  b" + failure +
                              "Start...\n  c failed | msg: x\n- Play recap -\n" + row("a", kFailedRow) +
                              row("b", kFailedRow) + row("c", kFailedRow))),
            "a:failed@Install b:failed@Install c:failed@Start");
}

}  // namespace
}  // namespace playproof::sources
