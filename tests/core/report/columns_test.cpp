#include <playproof/columns.hpp>

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "compare/runs.hpp"

namespace playproof::handmade {
namespace {

using testing::ElementsAre;

std::vector<std::string> names_and_kinds(const std::vector<Column>& columns) {
  std::vector<std::string> lines;
  lines.reserve(columns.size());
  for (const Column& column : columns) lines.push_back(text::concat({column.name, " ", name_of(column.kind)}));
  return lines;
}

TEST(Columns, FollowFromTheKeysOfReportsThatHaveNoContract) {
  const std::vector<Column> columns = columns_of(fleet_of(
      {{"a", R"({"os":{"name":"x","up":true},"ram_bytes":null,"tags":["t"]})"}, {"b", R"({"ram_bytes":1,"n":0.5})"}}));
  EXPECT_THAT(names_and_kinds(columns),
              ElementsAre("os.name text", "os.up choice", "ram_bytes bytes", "tags list", "n number"));
  EXPECT_THAT(names_and_kinds(columns[3].items), ElementsAre("data text"));
  EXPECT_EQ(to_json(columns_of(fleet_of({{"a", "1"}}))),
            R"([{"name":"data","path":[],"kind":"number","description":null,"whole":[],"items":[]}])");
}

TEST(Columns, AShareIsOfUsedAndAvailableAsInDfAndElseOfTheTotal) {
  const auto whole_of = [](const std::string& item) {
    const Column share = columns_of(fleet_of({{"a", "[" + item + "]"}})).at(0).items.at(1);
    EXPECT_EQ(share.kind, ColumnKind::share);
    EXPECT_EQ(share.name, "use");
    EXPECT_THAT(share.path, ElementsAre("used_bytes"));
    return share.whole;
  };
  EXPECT_THAT(whole_of(R"({"mount":"/","total_bytes":100,"used_bytes":95,"available_bytes":0})"),
              ElementsAre(ElementsAre("used_bytes"), ElementsAre("available_bytes")));
  EXPECT_THAT(whole_of(R"({"total_bytes":100,"used_bytes":95})"), ElementsAre(ElementsAre("total_bytes")));
}

TEST(Columns, FollowFromTheContractWhicheverHostsReported) {
  const Fleet fleet = checked_fleet_of({{"a", "{}"}}, R"({"type":"object","properties":{
    "mode":{"type":"string","enum":["a","b"],"description":"How."},
    "extra":{"type":"object","additionalProperties":true,"properties":{"x":{"type":"string"}}}}})");
  EXPECT_THAT(names_and_kinds(columns_of(fleet)), ElementsAre("mode choice", "extra text"));
  EXPECT_EQ(columns_of(fleet)[0].description, "How.");
}

}  // namespace
}  // namespace playproof::handmade
