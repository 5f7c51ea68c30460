#include "json/skip.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <random>
#include <string>

namespace playproof::json {
namespace {

/// Mostly of the characters that could be taken for structure, so that each meets the edge of a block.
std::string bracket_soup(std::mt19937& random) {
  constexpr std::string_view kCharacters = R"(\\\""{}[],:a )";
  std::string text(random() % 40, ' ');
  for (char& c : text) c = kCharacters[random() % kCharacters.size()];
  return text;
}

nlohmann::json nested_soup(std::mt19937& random, int depth) {
  const auto kind = random() % (depth > 0 ? 4 : 2);
  if (kind == 0) return bracket_soup(random);
  if (kind == 1) return static_cast<double>(random() % 1000) / 8;
  nlohmann::json container = kind == 2 ? nlohmann::json::array() : nlohmann::json::object();
  for (auto count = random() % 5; count > 0; --count) {
    nlohmann::json part = nested_soup(random, depth - 1);
    kind == 2 ? container.push_back(part) : void(container[bracket_soup(random)] = part);
  }
  return container;
}

TEST(Skip, FindsEachMemberAndItsEndAsAnotherParserDoes) {
  std::mt19937 random(1);
  for (int round = 0; round < 300; ++round) {
    nlohmann::json object = {{"é", 1}};
    for (int count = 0; count < 4; ++count) {
      const std::string key = bracket_soup(random);
      object[key] = nested_soup(random, 3);
    }
    const std::string written = object.dump(round % 2 == 0 ? -1 : 1);
    const std::string text = written + R"(,"after":1})";
    const char* end = text.data() + text.size();
    EXPECT_EQ(past_value(text.data(), end), text.data() + written.size());
    EXPECT_EQ(past_value(text.data(), text.data() + written.size() - 1), nullptr);
    EXPECT_EQ(from_member(text, "after"), "");
    for (const auto& [key, value] : object.items()) {
      const char* start = from_member(text, key).data();
      ASSERT_NE(start, nullptr);
      EXPECT_EQ(nlohmann::json::parse(start, past_value(start, end)), value);
    }
  }
}

}  // namespace
}  // namespace playproof::json
