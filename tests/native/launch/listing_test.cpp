#include "launch/listing.hpp"

#include <gmock/gmock.h>

namespace playproof::launching {
namespace {

using Names = std::vector<std::string>;

/// What `--list-hosts` prints for these plays.
std::string printed(const std::vector<Names>& plays) {
  std::string output = "\nplaybook: site.yml\n";
  for (const Names& hosts : plays) {
    output += "\n  play #1 (x): x\tTAGS: []\n    pattern: ['x']\n    hosts (" + std::to_string(hosts.size()) + "):\n";
    for (const std::string& host : hosts) output += "      " + host + "\n";
  }
  return output;
}

TEST(Listing, TheLastTwoPlaysAreTheProbes) {
  const Listing listing = Listing::parse(printed({{"b", "a 1"}, {}, {"c", "b", "a 1"}, {"c"}})).value();
  EXPECT_EQ(listing.plays, (std::vector<Names>{{"a 1", "b"}, {}}));
  EXPECT_EQ(listing.inventory_hosts, (Names{"a 1", "b", "c"}));
  EXPECT_EQ(listing.pattern_hosts, Names{"c"});
  EXPECT_FALSE(Listing::parse("\nplaybook: site.yml\n"));
}

TEST(Listing, AnImplicitLocalhostCountsOnlyWhenAlone) {
  const auto first_play = [](const Names& second, const Names& inventory) {
    return Listing::parse(printed({{"localhost"}, second, inventory, inventory})).value().plays.at(0);
  };
  EXPECT_EQ(first_play({"a"}, {"a"}), Names{});
  EXPECT_EQ(first_play({}, {"a"}), Names{"localhost"});
  EXPECT_EQ(first_play({"a"}, {"a", "localhost"}), Names{"localhost"});
}

}  // namespace
}  // namespace playproof::launching
