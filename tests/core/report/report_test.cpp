#include <playproof/report.hpp>

#include <gmock/gmock.h>
#include <algorithm>

#include "compare/runs.hpp"
#include "report/escape.hpp"

namespace playproof::handmade {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kCsvStart =
    "host,outcome,failed_task,ok,changed,unreachable,failed,skipped,rescued,ignored,check_mode,evidence,"
    "report_status,report_error";

constexpr const char* kCsvEnd = ",cause,impact,groups,started_at,finished_at,check\r\n";

std::string csv_row(const std::string& host, const std::string& rest) {
  return host + ",unchanged,,2,0,0,0,null,null,null,false,reconciled," + rest + ",,,,,,not_checked\r\n";
}

Schema disks_schema() {
  return *Schema::compile(R"({"type":"object","properties":{
    "changed":{"type":"boolean"},
    "cpu":{"type":["object","null"],"properties":{"load":{"type":"number"}}},
    "disks":{"type":"array","items":{"type":"object","properties":{"mount":{},"free":{}}}}}})");
}

Fleet disks_fleet() {
  return fleet_of({{"a", R"({"changed":false,"cpu":{"load":-1},"disks":[{"mount":"/","free":0},{"mount":"/x"}]})"},
                   {"b", R"({"cpu":null,"disks":[]})"},
                   {"c"}});
}

TEST(Csv, TellsZeroFromNullFromAbsentFromMissing) {
  EXPECT_EQ(*to_csv(disks_fleet(), {.schema = disks_schema()}),
            std::string(kCsvStart) + ",data.changed,cpu.load,disks" + kCsvEnd +
                csv_row("a", R"(available,,false,-1,"[{""mount"":""/"",""free"":0},{""mount"":""/x""}]")") +
                csv_row("b", "available,,,null,[]") + csv_row("c", "missing,operation_result_missing,,,"));
}

TEST(Csv, UnfoldsAListForChosenHostsWithOrWithoutASchema) {
  const std::string expected = std::string(kCsvStart) + ",mount,free" + kCsvEnd +
                               csv_row("c", "missing,operation_result_missing,,") + csv_row("a", "available,,/,0") +
                               csv_row("a", "available,,/x,");
  const std::vector<std::string> hosts = {"c", "a"};
  EXPECT_EQ(*to_csv(disks_fleet(), {.schema = disks_schema(), .hosts = hosts, .rows = "disks"}), expected);
  EXPECT_EQ(*to_csv(disks_fleet(), {.hosts = hosts, .rows = "disks"}), expected);
}

TEST(Csv, RefusesAnUnknownListOrHost) {
  EXPECT_THAT(to_csv(disks_fleet(), {.rows = "cpu"}).diagnostics()[0].help, HasSubstr("They have disks."));
  EXPECT_EQ(to_csv(disks_fleet(), {.hosts = std::vector<std::string>{"z"}}).diagnostics()[0].code, "unknown_host");
}

TEST(Csv, GivesTheGlobalReportARow) {
  EXPECT_THAT(*to_csv(Fleet({global_run_of(R"({"n":3})")})),
              EndsWith("\r\n,,,,,,,,,,false,reconciled,available,,3,,,,,,not_checked\r\n"));
}

TEST(Csv, AHostWithAnEmptyListKeepsItsRow) {
  EXPECT_THAT(*to_csv(disks_fleet(), {.rows = "disks"}), HasSubstr(csv_row("b", "available,,,")));
}

TEST(Csv, AFieldKeepsItsNameBesideALaterColumnOfThatName) {
  EXPECT_THAT(*to_csv(fleet_of({{"a", R"({"groups":{"x":1}})"}})), HasSubstr(",groups,cause,impact,host.groups,"));
}

TEST(Csv, NoCellIsAFormula) {
  for (const std::string formula : {"=1+1", "+1", "-1", "@SUM(A1)", " =1", "＝1"})
    EXPECT_EQ(reporting::csv_text(formula), "'" + formula);
  EXPECT_EQ(reporting::csv_text("\t=1"), "\"'\t=1\"");
  EXPECT_EQ(reporting::csv_text("\r=1"), "\\x0d=1");
  EXPECT_EQ(reporting::csv_text("a;=1"), "\"a;'=1\"");
  EXPECT_EQ(reporting::csv_text("a\",\n\x1b"), "\"a\"\",\n\\x1b\"");
}

TEST(Junit, FailsHostsForExecutionOrReportsAndSkipsThoseThatDidNothing) {
  const std::string xml = to_junit(
      fleet_of({{"fine", "1"}, {"idle", "1", Outcome::skipped}, {"lost", std::nullopt, Outcome::dropped}, {"silent"}}));
  EXPECT_THAT(xml, HasSubstr(R"(<testsuites name="playproof" tests="4" failures="2" errors="0">)"));
  EXPECT_THAT(xml, HasSubstr(R"(<testsuite name="survey" tests="4" failures="2" errors="0" skipped="1">)"));
  EXPECT_THAT(xml, HasSubstr("name=\"lost\">\n      <failure type=\"dropped\""));
  EXPECT_THAT(xml, HasSubstr("name=\"silent\">\n      <failure type=\"report_missing\""));
}

TEST(Junit, AnOptionalReportMayBeMissing) {
  RunResult run = run_of({{"silent"}});
  run.operation_result.value().required = false;
  EXPECT_THAT(to_junit(Fleet({run})), Not(HasSubstr("<failure")));
}

TEST(Junit, AFailedOrEmptyRunIsNeverGreen) {
  RunResult failed = run_of({{"fine", "1"}});
  failed.status = RunStatus::failed;
  failed.exit_code = 250;
  EXPECT_THAT(to_junit(Fleet({failed})), HasSubstr("<failure type=\"run\""));
  EXPECT_THAT(to_junit(fleet_of({})), HasSubstr("<failure type=\"run\""));
  EXPECT_THAT(to_junit(Fleet({global_run_of(std::nullopt)})), HasSubstr("<failure type=\"report_missing\""));
}

TEST(Junit, ARetryReplacesTheHostsThatItRanOn) {
  RunResult first = run_of({{"a", "1"}, {"b", std::nullopt, Outcome::failed}});
  first.status = RunStatus::failed;
  EXPECT_THAT(to_junit(Fleet({first, run_of({{"b", "1"}})})), HasSubstr(R"("playproof" tests="2" failures="0")"));
}

TEST(Junit, WritesOnlyWhatXmlAllows) {
  EXPECT_EQ(reporting::xml_text("<a b=\"&\">]]>\x01\xEF\xBF\xBF"), "&lt;a b=&quot;&amp;&quot;&gt;]]&gt;\\x01\\uffff");
}

TEST(Markdown, KeepsExecutionAndReportsApartAndCutsLongLists) {
  std::vector<Host> hosts = {{"broken", std::nullopt, Outcome::failed}};
  for (int index = 100; index < 130; ++index) hosts.push_back({"web" + std::to_string(index), "1"});
  const std::string markdown = to_markdown(fleet_of(hosts));
  EXPECT_THAT(markdown, testing::StartsWith("## playproof: 31 hosts, needs attention\n"));
  EXPECT_LT(markdown.find("| **failed** | 1 |"), markdown.find("### Report problems"));
  EXPECT_THAT(markdown, HasSubstr("`web124`, and 5 more |"));
  EXPECT_THAT(markdown, EndsWith("| `broken` |\n"));
}

TEST(Reports, ShowCauseImpactGroupsAndTime) {
  RunResult run = run_of({{"db", std::nullopt, Outcome::failed}});
  run.started_at = parse_timestamp("2026-03-01T09:30:00Z");
  run.finished_at = parse_timestamp("2026-03-01T09:31:30Z");
  Target& target = run.targets.hosts["db"];
  target.cause = Cause::disk_full;
  target.impact = Impact::possible;
  target.groups = {"eu", "prod"};
  const Fleet fleet({run});
  EXPECT_THAT(*to_csv(fleet),
              EndsWith(",disk_full,possible,eu prod,2026-03-01T09:30:00Z,2026-03-01T09:31:30Z,not_checked\r\n"));
  EXPECT_THAT(to_junit(fleet), HasSubstr("cause: disk_full\nimpact: possible\ngroups: eu, prod\n"));
  EXPECT_THAT(to_junit(fleet), HasSubstr(R"( timestamp="2026-03-01T09:30:00Z" time="90">)"));
  for (const char* part :
       {"| `disk_full`: ", "| possible |", "| `prod` | 1 failed |", "| not_checked | 2026-03-01T09:30:00Z to "})
    EXPECT_THAT(to_markdown(fleet), HasSubstr(part));
}

TEST(Markdown, NamesMakeNoMarkup) {
  EXPECT_EQ(reporting::markdown_text("*a*@b.example\n"),
            "\\*a\\*@\xE2\x81\xA0"
            "b\\.example\\\\x0a");
  EXPECT_EQ(reporting::markdown_text("<b>|`[x](y)"), "&lt;b&gt;\\|\\`\\[x\\]\\(y\\)");
  EXPECT_EQ(reporting::markdown_text("@team"), "`@team`");
}

TEST(Html, DataCannotEndItsElement) {
  const std::string page = *to_html("A<!--playproof:documents-->Z", {run_of({{"</script><!--", "1"}})}, std::nullopt);
  EXPECT_THAT(page, HasSubstr(R"("\u003c/script>\u003c!--")"));
  EXPECT_THAT(page, EndsWith("}</script>\nZ"));
  EXPECT_EQ(std::count(page.begin(), page.end(), '<'), 2);
  EXPECT_EQ(to_html("no place", {}, std::nullopt).diagnostics()[0].code, "damaged_template");
}

}  // namespace
}  // namespace playproof::handmade
