#include "json/view.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <random>

namespace playproof::json {
namespace {

using Tree = nlohmann::ordered_json;

std::string awkward_text(std::mt19937& random) {
  const std::vector<std::string> pieces = {"a", "\"", "\\", "}", "]", "{", ",", ":", " ", "\n", "é", "😀"};
  std::string text;
  for (auto left = random() % 20; left > 0; --left) text += pieces[random() % pieces.size()];
  return text;
}

Tree random_tree(std::mt19937& random, int depth) {
  const auto choice = random() % (depth == 0 ? 4 : 7);
  if (choice == 0) return nullptr;
  if (choice == 1) return random() % 2 == 0;
  if (choice == 2) return static_cast<double>(random() % 1000) / 8 - 50;
  if (choice == 3) return awkward_text(random);
  Tree tree = choice == 4 ? Tree::array() : Tree::object();
  for (auto left = random() % (depth == 1 ? 60 : 4); left > 0; --left) {
    Tree& child = tree.is_array() ? tree.emplace_back() : tree[awkward_text(random)];
    child = random_tree(random, depth - 1);
  }
  return tree;
}

void expect_same_value(View view, const Tree& tree) {
  ASSERT_EQ(Tree::parse(view.text()), tree);
  EXPECT_EQ(view.has_children(), tree.is_structured() && !tree.empty());
  EXPECT_EQ(view.string(), tree.is_string() ? tree.get<std::string>() : "");
  EXPECT_EQ(view.number(), tree.is_number() ? std::optional(tree.get<double>()) : std::nullopt);
  std::size_t children = 0;
  for (const View item : view.items()) expect_same_value(item, tree.at(children++));
  const Object object(view);
  for (const auto& [key, value] : view.members()) {
    ++children;
    expect_same_value(value, tree.at(std::string(key)));
    EXPECT_EQ(object[key].text().data(), value.text().data());
    EXPECT_EQ(view[key].text().data(), value.text().data());
  }
  EXPECT_EQ(children, tree.is_structured() ? tree.size() : 0);
  EXPECT_FALSE(object.has("absent") || view["absent"].exists());
}

TEST(JsonView, ReadsWhatAnotherParserReads) {
  std::mt19937 random(1);
  for (int round = 0; round < 60; ++round) {
    const Tree tree = random_tree(random, 3);
    const bool escaped = round % 3 == 0;
    const std::string text = " " + tree.dump(round % 2 == 0 ? -1 : 2, ' ', escaped) + "\n";
    const View view = View::read(text, Dialect::strict);
    expect_same_value(view, tree);
    EXPECT_EQ(view.minified(), tree.dump(-1, ' ', escaped));
    const std::optional<Object> object = Object::read(text, Dialect::strict);
    ASSERT_EQ(object.has_value(), tree.is_object());
    EXPECT_EQ(object ? object->members().size() : 0, tree.is_object() ? tree.size() : 0);
  }
}

TEST(JsonView, MalformedTextIsNothing) {
  for (const char* text : {"", "{", R"({"a":1} x)", R"({"a":NaN})", R"({"a" 1})"}) {
    EXPECT_FALSE(View::read(text, Dialect::strict).exists()) << text;
    EXPECT_FALSE(Object::read(text, Dialect::strict)) << text;
  }
  EXPECT_TRUE(Object::read(R"({"a":NaN})", Dialect::python));
}

TEST(JsonView, TheFirstOfRepeatedKeysCounts) {
  std::string text = R"({"k":1)";
  for (int index = 0; index < 100; ++index) text += R"(,"k":2)";
  text += "}";
  EXPECT_EQ(View(text)["k"].count(), 1U);
  EXPECT_EQ(Object(View(text))["k"].count(), 1U);
}

TEST(JsonView, StaysWithinTextThatWasNeverChecked) {
  const std::string whole = R"({"a\"":[1,{"b":"\u00e9\\"}],"c":,,::]})";
  for (std::size_t size = 0; size <= whole.size(); ++size) {
    const std::vector<char> cut(whole.begin(), whole.begin() + static_cast<std::ptrdiff_t>(size));
    const View view({cut.data(), cut.size()});
    EXPECT_LE(view.minified().size(), size);
    for (const auto& [key, value] : view.members()) {
      for (const View item : value.items()) EXPECT_LE(item["b"].string().size(), size);
    }
  }
}

}  // namespace
}  // namespace playproof::json
