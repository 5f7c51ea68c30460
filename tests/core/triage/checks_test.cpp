#include <playproof/compare.hpp>
#include <playproof/report.hpp>
#include <playproof/retry.hpp>

#include "compare/runs.hpp"
#include "triage/troubled.hpp"

namespace playproof::troubled {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

void expect_said_everywhere(const Fleet& fleet, const std::string& state) {
  const Triage answer = must(triage(fleet));
  EXPECT_THAT(to_text(answer), HasSubstr("check: " + state));
  EXPECT_THAT(to_json(answer), HasSubstr("\"check\":\"" + state + "\""));
  EXPECT_THAT(to_junit(fleet), HasSubstr("name=\"check\" value=\"" + state + "\""));
  EXPECT_THAT(to_markdown(fleet), HasSubstr(" " + state + " |"));
  EXPECT_THAT(must(to_csv(fleet)), EndsWith("," + state + "\r\n"));
  EXPECT_THAT(to_json(compare(fleet, fleet)), HasSubstr("\"before\":[\"" + state + "\"]"));
}

TEST(Checks, ARunThatWasNotCheckedSaysSoAndPasses) {
  const Fleet fleet = handmade::fleet_of({{"a", "1"}});
  expect_said_everywhere(fleet, "not_checked");
  EXPECT_THAT(to_text(compare(fleet, fleet)), HasSubstr("not_checked"));
  EXPECT_EQ(failing(fleet), Texts{});
  EXPECT_THAT(to_junit(fleet), Not(HasSubstr("<failure")));
}

TEST(Checks, ARunThatDoesNotHoldFailsWhateverIsAllowed) {
  const Fleet fleet = handmade::checked_fleet_of({{"a", "1"}, {"b", "true"}});
  expect_said_everywhere(fleet, "inconsistent");
  EXPECT_EQ(failing(fleet, {"invalid=100%"}), Texts{"check"});
  EXPECT_THAT(to_junit(fleet), HasSubstr("<failure type=\"check\""));
  EXPECT_THAT(to_markdown(fleet), HasSubstr("| `run.json` | **inconsistent** |"));
  EXPECT_FALSE(select_retry(fleet, {.operation = "survey"}));
}

TEST(Checks, TheContractGivesTheColumnsOfCsv) {
  const Fleet fleet = handmade::checked_fleet_of(
      {{"a", "{}"}}, R"({"type":"object","properties":{"os":{"type":"object","properties":{"name":{}}}}})");
  expect_said_everywhere(fleet, "consistent");
  EXPECT_THAT(must(to_csv(fleet)), HasSubstr(",report_error,os.name,cause,"));
}

TEST(Standing, AResultPastedIntoALogNeverReplacesItsRecap) {
  RunResult green = run_of({"Deploy"}, {{"x", host(Outcome::unchanged)}});
  limit_to_version(green, ResultVersion::v1_0);
  const std::string result = to_json(green) + "\n";
  const std::string log = "PLAY [Deploy] ***\nPLAY RECAP ***\nx : ok=1 changed=0 unreachable=0 failed=1\n";
  const auto outcome_of = [](const std::vector<NamedInput>& inputs) {
    return Fleet::of(must(whole_runs(admit(inputs))), {.later_wins = true}).find("x")->target->outcome;
  };
  EXPECT_EQ(outcome_of({{"ci.log", log + result}}), Outcome::failed);
  EXPECT_EQ(outcome_of({{"ci.log", log}, {"retry.json", result}}), Outcome::unchanged);
}

}  // namespace
}  // namespace playproof::troubled
