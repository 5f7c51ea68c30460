#include <playproof/compare.hpp>
#include <playproof/limits.hpp>

#include <gmock/gmock.h>

#include "compare/runs.hpp"

namespace playproof::handmade {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// `kind path label before after` for each difference.
std::vector<std::string> differences(const std::string& before, const std::string& after) {
  std::vector<std::string> lines;
  for (const HostChange& change : compare(fleet_of({{"a", before}}), fleet_of({{"a", after}})).changed) {
    for (const FieldChange& field : change.fields) {
      lines.push_back(std::string(name_of(field.kind)) + " " + field.path + " " + field.label + " " +
                      field.before.value_or("-") + " " + field.after.value_or("-"));
    }
  }
  return lines;
}

TEST(Compare, NamesHostsThatCameWentOrChanged) {
  EXPECT_EQ(
      to_json(compare(checked_fleet_of({{"gone", "1"}, {"kept", "1"}, {"sick", "1"}}),
                      checked_fleet_of({{"kept", "1"}, {"new", "1"}, {"sick", "2", Outcome::failed}}))),
      R"({"same":false,"added":[{"host":"new","before":{"outcome":null,"report":null},)"
      R"("after":{"outcome":"unchanged","report":"available"},"fields":[],"more_fields":0}],)"
      R"("removed":[{"host":"gone","before":{"outcome":"unchanged","report":"available"},)"
      R"("after":{"outcome":null,"report":null},"fields":[],"more_fields":0}],)"
      R"("changed":[{"host":"sick","before":{"outcome":"unchanged","report":"available"},)"
      R"("after":{"outcome":"failed","report":"available"},)"
      R"("fields":[{"kind":"changed","path":"","label":"","before":1,"after":2}],"more_fields":0}],)"
      R"("unchanged":1,"global":null,"diagnostics":[],"headline":"Hosts: 1 added, 1 removed, 1 different, 1 the same",)"
      R"("not_compared":[],"field_counts":[{"path":"","label":"","hosts":["sick"]}],)"
      R"("checks":{"before":["consistent"],"after":["consistent"]}})");
}

TEST(Compare, ItemsThatTradeAStateKeepTheirPlacesWithoutASchemaToo) {
  EXPECT_THAT(differences(R"([{"number":22,"mode":"open"},{"number":443,"mode":"closed"}])",
                          R"([{"number":22,"mode":"closed"},{"number":443,"mode":"open"}])"),
              ElementsAre(HasSubstr("[22].mode"), HasSubstr("[443].mode")));
}

TEST(Compare, AReportThatWentMissingChangesNoField) {
  const Comparison comparison = compare(fleet_of({{"a", R"({"count":7})"}}), fleet_of({{"a"}}));
  ASSERT_EQ(comparison.changed.size(), 1U);
  EXPECT_EQ(comparison.changed[0].after.report, EntryStatus::missing);
  EXPECT_THAT(comparison.changed[0].fields, IsEmpty());
  EXPECT_THAT(to_text(comparison), HasSubstr("report: available -> missing"));
}

TEST(Compare, HowAFleetWasSlicedDoesNotMatterAndTheLaterRunWins) {
  const Fleet sliced({run_of({{"b", "0"}}), run_of({{"a", "1"}}), run_of({{"b", "2"}})});
  EXPECT_TRUE(compare(fleet_of({{"a", "1"}, {"b", "2"}}), sliced).same());
}

TEST(Compare, TellsNullFromAbsentAndIgnoresKeyOrder) {
  EXPECT_THAT(differences(R"({"a":1,"b":{"c":2,"d":3}})", R"({"b":{"d":3,"c":2},"a":1})"), IsEmpty());
  EXPECT_THAT(differences(R"({"a":0,"b/c":null,"o":{}})", R"({"a":null,"o":[],"x":false})"),
              ElementsAre("no_longer_known /a a 0 null", "changed /o o {} []", "added /x x - false",
                          "removed /b~1c b/c null -"));
}

TEST(Compare, PairsItemsByWhatIdentifiesThem) {
  EXPECT_THAT(differences(R"([{"device":"x","mount":"/var","used":1}])",
                          R"([{"device":"x","mount":"/srv","used":5},{"device":"y","mount":"/var","used":1}])"),
              ElementsAre(R"(added /0 [/srv] - {"device":"x","mount":"/srv","used":5})",
                          R"(changed /1/device [/var].device "x" "y")"));
  EXPECT_THAT(differences(R"([{"name":"c","arch":"32","v":["1"]},{"name":"c","arch":"64","v":["1"]}])",
                          R"([{"name":"c","arch":"32","v":["1"]},{"name":"c","arch":"64","v":["2"]}])"),
              ElementsAre(R"(changed /1/v/0 [c, 64].v[0] "1" "2")"));
}

TEST(Compare, PairsEqualItemsFirstWhereNothingIdentifiesThem) {
  EXPECT_THAT(differences("[1,2,2,3]", "[0,1,2,3]"),
              ElementsAre("added /0 [0] - 0", ::testing::AnyOf("removed /1 [1] 2 -", "removed /2 [2] 2 -")));
  EXPECT_THAT(differences("[1,2]", "[2,1]"), ElementsAre("reordered   - -"));
  EXPECT_THAT(differences(R"([{"n":1},{"n":2}])", R"([{"n":1},{"n":3}])"), ElementsAre("changed /1/n [1].n 2 3"));
}

TEST(Compare, CountsTheFieldsBeyondTheLimit) {
  std::string list = "[0";
  for (std::size_t item = 1; item < limits::kFieldChanges; ++item) list += "," + std::to_string(item);
  for (const std::uint32_t more : {0U, 1U}) {
    const Comparison comparison = compare(fleet_of({{"a", "[]"}}), fleet_of({{"a", list + (more > 0 ? ",-1]" : "]")}}));
    EXPECT_EQ(comparison.changed.at(0).fields.size(), limits::kFieldChanges);
    EXPECT_EQ(comparison.changed.at(0).more_fields, more);
  }
}

TEST(Compare, ComparesTheGlobalReport) {
  const Comparison comparison = compare(Fleet({global_run_of(R"({"n":1})")}), Fleet({global_run_of(R"({"n":2})")}));
  EXPECT_FALSE(comparison.same());
  EXPECT_THAT(headline_of(comparison), HasSubstr("The global report differs"));
  EXPECT_THAT(to_text(comparison), HasSubstr("The global report\n    n: 1 -> 2\n"));
}

TEST(Compare, SaysWhenTheRunsAreNotAlike) {
  RunResult other = run_of({{"a", "2"}});
  other.operation_result.value().schema = "other_v1";
  other.check_mode = true;
  other.operation = "other";
  other.evidence = EvidenceLevel::observed;
  const Comparison comparison = compare(fleet_of({{"a", "1"}}), Fleet({other}));
  std::vector<std::string> codes;
  for (const Diagnostic& diagnostic : comparison.diagnostics) codes.push_back(diagnostic.code);
  EXPECT_THAT(codes, ElementsAre("different_schema", "different_check_mode", "weaker_evidence", "different_operation",
                                 "not_checked", "not_checked"));
  EXPECT_FALSE(comparison.same());
  EXPECT_THAT(comparison.changed, IsEmpty());
  EXPECT_THAT(comparison.not_compared, ElementsAre(NotCompared{"a", NotComparedReason::different_schema}));
}

TEST(Compare, WhatIsUnknownIsNotTheSame) {
  const Fleet fleet = fleet_of({{"a", "1"}, {"b"}, {"c"}, {"d", "1", Outcome::unknown}});
  const Comparison comparison = compare(fleet, fleet);
  EXPECT_EQ(comparison.unchanged, 1U);
  EXPECT_THAT(comparison.not_compared, ElementsAre(NotCompared{"b", NotComparedReason::report_unavailable},
                                                   NotCompared{"c", NotComparedReason::report_unavailable},
                                                   NotCompared{"d", NotComparedReason::outcome_unknown}));
  EXPECT_TRUE(comparison.same());
  EXPECT_FALSE(comparison.all_same());
  EXPECT_EQ(headline_of(comparison), "No difference in 1 host. 3 hosts could not be compared.");
  EXPECT_THAT(to_text(comparison), HasSubstr("Because a report is not available: b, c\n"));
  const Fleet silent({global_run_of(std::nullopt)});
  EXPECT_THAT(headline_of(compare(silent, silent)), HasSubstr("The global report could not be compared"));
}

TEST(Compare, RedactedHostsMayDifferButAreNeverTheSame) {
  const Comparison comparison = compare(fleet_of({{"[REDACTED] 1", "1"}, {"[REDACTED] 2", "1"}}),
                                        fleet_of({{"[REDACTED] 1", "1"}, {"[REDACTED] 2", "2"}}));
  EXPECT_EQ(comparison.unchanged, 0U);
  EXPECT_EQ(comparison.changed.size(), 1U);
  EXPECT_THAT(comparison.not_compared, ElementsAre(NotCompared{"[REDACTED] 1", NotComparedReason::name_redacted},
                                                   NotCompared{"[REDACTED] 2", NotComparedReason::name_redacted}));
}

TEST(Compare, ARunWithoutReportsIsComparedByItsOutcomesAlone) {
  RunResult plain = run_of({{"a"}, {"b", std::nullopt, Outcome::failed}});
  plain.operation_result.reset();
  const Comparison comparison = compare(Fleet({plain}), fleet_of({{"a", "1"}, {"b", "1"}}));
  ASSERT_EQ(comparison.changed.size(), 1U);
  EXPECT_EQ(comparison.changed[0].host, "b");
  EXPECT_THAT(comparison.not_compared, ElementsAre(NotCompared{"a", NotComparedReason::no_report},
                                                   NotCompared{"b", NotComparedReason::no_report}));
}

TEST(Compare, SaysThatAValueIsNoLongerKnownAndThatRunsOverlap) {
  const Fleet twice({run_of({{"a", R"({"n":1})"}}), run_of({{"a", R"({"n":7})"}})});
  const std::string text = to_text(compare(twice, fleet_of({{"a", R"({"n":null})"}})));
  EXPECT_THAT(text, HasSubstr("n: no longer known (was 7)"));
  EXPECT_THAT(text, HasSubstr("Earlier side: 1 host appeared in more than one run"));
}

TEST(Compare, CountsHostsForEveryFieldPastTheLimit) {
  const auto report = [](int value) {
    std::string data = "{";
    for (std::size_t field = 0; field < limits::kFieldChanges; ++field)
      data += "\"f" + std::to_string(field) + "\":" + std::to_string(value) + ",";
    return data + R"("list":[{"name":"x","n":)" + std::to_string(value) + "}]}";
  };
  const Comparison comparison = compare(fleet_of({{"a", report(1)}, {"b", R"({"list":[{"name":"y","n":5}]})"}}),
                                        fleet_of({{"a", report(2)}, {"b", R"({"list":[{"name":"y","n":6}]})"}}));
  EXPECT_EQ(comparison.field_counts.size(), limits::kFieldChanges + 1);
  EXPECT_EQ(comparison.field_counts[0].path, "/list/*/n");
  EXPECT_EQ(comparison.field_counts[0].label, "list[].n");
  EXPECT_THAT(comparison.field_counts[0].hosts, ElementsAre("a", "b"));
}

TEST(Compare, AnIntegerIdentifiesAnItemAndAStateDoesNot) {
  const auto expected =
      ElementsAre(R"(changed /0/state [22].state "open" "closed")", R"(changed /1/state [443].state "closed" "open")");
  const std::string after = R"([{"state":"closed","number":22},{"state":"open","number":443}])";
  EXPECT_THAT(differences(R"([{"state":"open","number":22},{"state":"closed","number":443}])", after), expected);
  EXPECT_THAT(differences(R"([{"number":22,"state":"open"},{"number":443,"state":"closed"}])", after), expected);
}

TEST(Compare, AnEnumOfTheSchemaIdentifiesNothing) {
  const std::string schema = R"({"type":"array","items":{"type":"object","properties":{
    "door":{"type":"string","enum":["open","shut"]},"number":{"type":"integer"}}}})";
  const Comparison comparison =
      compare(checked_fleet_of({{"a", R"([{"door":"open","number":22},{"door":"shut","number":443}])"}}, schema),
              checked_fleet_of({{"a", R"([{"door":"shut","number":22},{"door":"open","number":443}])"}}, schema));
  EXPECT_EQ(comparison.changed.at(0).fields.at(0).label, "[22].door");
}

TEST(Compare, KeyOrderNeverDecidesThePairing) {
  const std::string before = R"([{"a":"x","b":"p"},{"a":"y","b":"q"}])";
  EXPECT_EQ(differences(before, R"([{"a":"x","b":"q"},{"a":"y","b":"p"}])"),
            differences(before, R"([{"b":"q","a":"x"},{"b":"p","a":"y"}])"));
  EXPECT_THAT(differences(R"([{"u":true,"v":0.5},{"u":false,"v":1.5}])", R"([{"v":1.5,"u":false}])"),
              ElementsAre(R"(removed /0 [0] {"u":true,"v":0.5} -)"));
}

TEST(Compare, TextCannotDriveATerminal) {
  const std::string text =
      to_text(compare(fleet_of({{"\x1b[2J", "{}"}}), fleet_of({{"\x1b[2J", R"({"\u001b[H":1})"}})));
  EXPECT_THAT(text, HasSubstr("\\x1b[2J\n    \\x1b[H: added 1"));
  EXPECT_THAT(text, Not(HasSubstr("\x1b")));
}

}  // namespace
}  // namespace playproof::handmade
