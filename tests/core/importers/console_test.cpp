#include "base/text.hpp"
#include "importers/sources.hpp"

namespace playproof::sources {
namespace {

const std::string kPlay = "PLAY [Roll out] ****\n\nTASK [Copy] ****\n";
const std::string kMixedLog = kPlay +
                              "ok: [10.0.0.5]\nchanged: [web1 -> localhost]\n"
                              "fatal: [2001:db8::5]: UNREACHABLE! => {\"unreachable\": true}\n\n"
                              "TASK [base : Start [the] service] ****\nfatal: [web1]: FAILED! => {}\n\n" +
                              kRecap + row("10.0.0.5") + row("2001:db8::5", "ok=0 changed=0 unreachable=1 failed=0") +
                              row("web1", kFailedRow);
const std::string kMixedOutcomes =
    "10.0.0.5:unchanged 2001:db8::5:unreachable@Copy web1:failed@base : Start [the] service";

/// `%` in the prefix stands for the line's number.
std::string prefixed(std::string_view log, const std::string& prefix, std::string_view ending = "\n") {
  std::string out;
  std::size_t number = 5;
  for (const std::string_view line : text::lines(log)) {
    const bool numbered = prefix.find('%') != std::string::npos;
    out.append(numbered ? test::edited(prefix, "%", std::to_string(number++)) : prefix).append(line).append(ending);
  }
  return out;
}

/// The run without its times and line numbers, which do depend on prefixes and line endings.
RunResult placeless_run(std::string_view log) {
  RunResult run = only_run(log);
  run.started_at = run.finished_at = std::nullopt;
  for (auto& [host, target] : run.targets.hosts) {
    for (Failure& failure : target.failures) failure.log_line.reset();
  }
  return run;
}

TEST(Console, AnyPrefixAndLineEndingGiveTheSameResult) {
  const RunResult plain = placeless_run(kMixedLog);
  EXPECT_EQ(outcomes(plain), kMixedOutcomes);
  for (const char* prefix : {"",
                             "    ",
                             "\t",
                             "2026-03-09T22:01:07.%Z ",
                             "2026-03-09T22:01:07.%Z",
                             "[22:01:%]",
                             "22:01:%|",
                             "%: ",
                             "==> box: ",
                             "    qemu.base image: ",
                             "module.a[0].null_resource.b (local-exec): ",
                             "\xE2\x94\x82 ",
                             "#12 %.5 ",
                             "2026-03-09 22:01:07,% p=901 u=deploy n=ansible INFO| ",
                             "Mar  9 22:01:07 ci cloud-init[77]: ",
                             "job\tstep\t% ",
                             "time=x% level=info msg=",
                             "1700000000,,ui,message,    ami: ",
                             "\x1b[8mha:////AAA=\x1b[0m",
                             "\x1b[32;1m\x1b[0K",
                             "\x1b_bk;t=17%\a",
                             "[WARNING] ",
                             "[%] "}) {
    for (const char* ending : {"\n", "\r\n", "\r", "\r\r\n", "\n\n"})
      EXPECT_TRUE(placeless_run(prefixed(kMixedLog, prefix, ending)) == plain) << prefix << ending;
  }
  EXPECT_TRUE(placeless_run(prefixed(kMixedLog, R"({"log":")", "\\n\",\"stream\":\"stdout\"}\n")) == plain);
}

TEST(Console, ColoursAreDroppedAlsoWhereTheirEscapeWasRewritten) {
  for (const std::string escape : {"\x1b", "", "^[", "\\u001b", "#033", "\xEF\xBF\xBD", "\xE2\x90\x9B"}) {
    const std::string line = escape + "[0;31mweb1" + escape + "[0m    : " + escape + "[0;32mok=2   " + escape +
                             "[0m changed=0 unreachable=0 " + escape + "[0;31mfailed=1   " + escape + "[0m\n";
    EXPECT_EQ(outcomes(only_run(kRecap + line)), "web1:failed") << escape;
  }
}

TEST(Console, CountersThatAreNotPrintedAreNull) {
  const auto counters = [](const std::string& rows) { return only_run(kRecap + rows).targets.hosts.at("a").counters; };
  EXPECT_EQ(counters("a : ok=4 changed=3 unreachable=2 failed=1"), (Counters{4, 3, 2, 1}));
  EXPECT_EQ(counters("a : ok=4 changed=3 unreachable=2 failed=1 skipped=5\n"), (Counters{4, 3, 2, 1, 5}));
  EXPECT_EQ(counters("a: ok=4\xC2\xA0 changed=3 unreachable=2 failed=1\nskipped=5 rescued=6 ignored=7\n"),
            (Counters{4, 3, 2, 1, 5, 6, 7}));
}

TEST(Console, ARowMayBeWrappedAtAnyColumn) {
  const std::string whole = "a : ok=14   changed=13   unreachable=0    failed=11   skipped=15   rescued=16   ignored=7";
  for (std::size_t column = whole.find('=') + 1; column < whole.size(); ++column) {
    const RunResult run = only_run(kRecap + whole.substr(0, column) + "\n" + whole.substr(column) + "\n" + row("b"));
    EXPECT_EQ(outcomes(run), "a:failed b:unchanged") << column;
    EXPECT_EQ(run.targets.hosts.at("a").counters, (Counters{14, 13, 0, 11, 15, 16, 7})) << column;
  }
  const std::string pieces = kRecap + "a : ok=4 changed=3\nunreachable=2 failed=1\nskipped=5 rescued=6 ignored=7\n";
  EXPECT_EQ(only_run(prefixed(pieces, "10:00:% box: ")).targets.hosts.at("a").counters,
            (Counters{4, 3, 2, 1, 5, 6, 7}));
}

TEST(Console, AHostWhoseRowCannotBeReadIsUnknown) {
  EXPECT_EQ(outcomes_of_runs(kRecap + row("a") + "b : ok=1"), (Texts{"a:unchanged", "b:unknown"}));
  EXPECT_EQ(outcomes_of_runs(kRecap + "1.1 : ok=1 changed=0 unreachable=0 failed=\n" + row("2.2")),
            (Texts{"1.1:unknown", "2.2:unchanged"}));
  EXPECT_EQ(outcomes_of_runs(kRecap + row("a") + "Total: ok=1 changed=0\n"), Texts{"a:unchanged"});
}

TEST(Console, RowsAreFoundAmidNoiseAndWhereLineEndsWereLost) {
  const std::string both = "a:unchanged b:failed";
  EXPECT_EQ(
      outcomes(only_run(kRecap + row("a") + "[WARNING]: \xFF\xFE\nfatal: [c]: FAILED!\n{\n" + row("b", kFailedRow))),
      both);
  EXPECT_EQ(
      outcomes(only_run("PLAY RECAP ***a : ok=1 changed=0 unreachable=0 failed=0 b : " + std::string(kFailedRow))),
      both);
  EXPECT_EQ(outcomes(only_run(row("a") + row("b", kFailedRow))), both);
  EXPECT_EQ(outcomes(only_run(prefixed(kPlay + "ok: [a]\n" + kRecap + row("a") + row("b", kFailedRow), "", " "))),
            both);
  EXPECT_EQ(outcomes(only_run("done.PLAY RECAP ***\n" + row("a.example"))), "a.example:unchanged");
  EXPECT_EQ(outcomes(only_run(kRecap + "12:00:01 | " + row("a") + row("my host"))), "a:unchanged my host:unchanged");
  EXPECT_EQ(outcomes(only_run(kRecap + row("caf\xE9") + row("caf\xE8"))), "caf\xEF\xBF\xBD:unchanged");
}

TEST(Console, CowsayBannersAreBanners) {
  const std::string cow = " ------\n        \\   ^__^\n         \\  (oo)\\_______\n";
  EXPECT_EQ(
      outcomes(only_run("< PLAY [all] >\n" + cow + "/ TASK [A name that is \\\n| too long for     |\n\\ one line] /\n" +
                        cow + "fatal: [a]: FAILED! => {}\n< PLAY RECAP >\n" + cow + row("a", kFailedRow))),
      "a:failed@A name that is too long for one line");
}

TEST(Console, TheFailedTaskIsNeitherAnIgnoredNorARescuedOne) {
  const RunResult run = only_run(
      "TASK [Rescued] ***\nfatal: [a]: FAILED! => {}\nTASK [Loop] ***\ntask path: /srv/site.yml:12\n"
      "failed: [a] (item=1) => {}\nfailed: [a] (item=2) => {}\nTASK [Always] ***\nfatal: [a]: FAILED! => "
      "{}\n...ignoring\n" +
      kRecap + row("a", kFailedRow));
  EXPECT_EQ(run.targets.hosts.at("a").failed_task, (TaskLocation{"Loop", "/srv/site.yml", 12}));
}

TEST(Console, AnIgnoredLossIsPointedOutAndExcusesNoOtherHost) {
  const RunResult run = only_run(kPlay + "fatal: [a]: FAILED! => {}\nfatal: [b]: UNREACHABLE! => {}\n...ignoring\n" +
                                 kRecap + row("a", kFailedRow) + row("b"));
  EXPECT_EQ(outcomes(run), "a:failed@Copy b:unchanged");
  EXPECT_EQ(run.diagnostics.back().code, "unreachable_not_counted");
  EXPECT_NE(only_run(kMixedLog).diagnostics.back().code, "unreachable_not_counted");
}

TEST(Console, AnsibleOneWordsItsFailuresDifferently) {
  EXPECT_EQ(outcomes(only_run("PLAY [all] ***\nGATHERING FACTS ***\nfailed: [a] => {}\nTASK: [Copy] ***\n"
                              "fatal: [b] => SSH Error\n" +
                              kRecap + row("a", kFailedRow) + row("b", "ok=0 changed=0 unreachable=1 failed=0"))),
            "a:failed b:unreachable@Copy");
}

TEST(Console, ARecapInsideATasksOutputOrNameIsNoRun) {
  const std::string inner = "PLAY [inner] ***\nTASK [x] ***\nok: [ghost]\n" + kRecap + row("ghost");
  const std::string ending = kRecap + row("a");
  for (const std::string& output :
       Texts{"ok: [a] => {\n    \"stdout_lines\": [\n" + prefixed(inner, "        \"", "\",\n") + "    ]\n}\n",
             "ok: [a] => \n  stdout: |-\n" + prefixed(inner, "    "),
             "ok: [a] => {\"stdout\": \"" + prefixed(inner, "", "\\n") + "\"}\n",
             "TASK [Two\n" + kRecap + row("ghost") + "lines] ***\nok: [a]\n",
             "TASK [Read the PLAY RECAP ] ***\nok: [a]\n",
             "ok: [a]\n" + row("ghost") + "TASK [Next] ***\nConnection failed: [Errno 111] refused\n"}) {
    EXPECT_EQ(outcomes_of_runs(kPlay + output + ending), Texts{"a:unchanged"}) << output;
    EXPECT_EQ(outcomes_of_runs(prefixed(kPlay + output + ending, "10:00:00 ")), Texts{"a:unchanged"}) << output;
  }
}

TEST(Console, ParallelRunsStayApart) {
  for (const auto& [one, other] : {std::pair{"aws: ", "qemu.x: "}, {"1 p=7 u=a | ", "1 p=8 u=a | "}}) {
    const std::string log = prefixed(kPlay, one) + prefixed("PLAY [x] ***\nTASK [Other] ***\nok: [b]\n", other) +
                            prefixed("fatal: [a]: FAILED!\n" + kRecap, one) + prefixed(kRecap, other) + one +
                            row("a", kFailedRow) + other + row("b");
    EXPECT_EQ(outcomes_of_runs(log), (Texts{"a:failed@Copy", "b:unchanged"}));
  }
  const std::string over_midnight =
      prefixed(kPlay + "ok: [a]\n", "Mon 23:59 ") + prefixed(kPlay + kRecap + row("a"), "Tue 00:00 ");
  EXPECT_EQ(outcomes_of_runs(over_midnight), Texts{"a:unchanged"});
}

TEST(Console, HostsOfARunThatDiedAreUnknown) {
  const std::string whole = kPlay + "ok: [b]\n" + kRecap + row("b");
  EXPECT_EQ(outcomes_of_runs(whole + kPlay + "changed: [a]\n"), (Texts{"b:unchanged", "a:unknown"}));
  EXPECT_EQ(outcomes_of_runs(kPlay + "changed: [b]\n" + whole), (Texts{"b:unknown", "b:unchanged"}));
  EXPECT_EQ(outcomes_of_runs(kPlay + "ok: [b] => (item=1)\nok: [b] => (item=2)\n" + kPlay + kRecap + row("b")),
            Texts{"b:unchanged"});
  EXPECT_EQ(outcomes_of_runs(kPlay + "changed: [a]\n" + whole), (Texts{"a:unknown", "b:unchanged"}));
  EXPECT_EQ(outcomes_of_runs(kPlay + "ok: [b]\n[ERROR]: User interrupted execution\n" + whole),
            (Texts{"b:unknown", "b:unchanged"}));
  EXPECT_EQ(outcomes_of_runs(whole + "Summary of errors:\nTASK [Copy] ***\nfatal: [b]: FAILED!\n"),
            Texts{"b:unchanged"});
}

TEST(Console, ALogCutAnywhereNeverSucceeds) {
  const std::string log = kPlay + "ok: [a]\nok: [b]\n" + kRecap + row("a") + row("b");
  EXPECT_EQ(only_run(log, {.exit_code = 0}).status, RunStatus::succeeded);
  for (std::size_t size = kPlay.size(); size < log.rfind("ignored=0") + 9; ++size)
    EXPECT_NE(imported(log.substr(0, size), {.exit_code = 0}).back().status, RunStatus::succeeded) << size;
}

TEST(Console, ClaimsOnlyWhatCountersShow) {
  const RunResult green = only_run(kRecap + row("a"));
  EXPECT_EQ(green.status, RunStatus::unknown);
  EXPECT_EQ(green.check_mode, std::nullopt);
  EXPECT_EQ(only_run("DRY RUN ***\n" + kPlay + kRecap + row("a") + "DRY RUN ***\n").check_mode, true);
  EXPECT_EQ(only_run(kRecap, {.exit_code = 0}).status, RunStatus::failed);
  EXPECT_EQ(outcomes(only_run(kRecap + row("a", "ok=3 changed=1 unreachable=1 failed=0"))), "a:dropped");
  EXPECT_EQ(reports(kRecap + row("a") + "CUSTOM STATS: ***\n\ta: {\"aim_output\": " + envelope() + "}\n"),
            (Texts{"indeterminate", "counters_only"}));
}

}  // namespace
}  // namespace playproof::sources
