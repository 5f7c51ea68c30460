#include "base/text.hpp"

#include "support/values.hpp"

namespace playproof::test {
namespace {

TEST(Text, HashesAsFips180Says) {
  EXPECT_EQ(text::sha256_label("abc"), "sha256:ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

TEST(Text, MakesControlsVisibleAndKeepsAccents) {
  EXPECT_EQ(text::printable("é\x1b[2J\n\xC2\x9B\xFF"), R"(é\x1b[2J\x0a\xc2\x9b\xff)");
  EXPECT_EQ(text::printable(std::string{'\xE2', '\x80', '\xAE'}), R"(\xe2\x80\xae)");
}

TEST(Text, SuggestsOnlyWhatIsClose) {
  EXPECT_EQ(text::nearest("tpye", {"items", "type"}), "type");
  EXPECT_EQ(text::nearest("maxlength", {"maxItems", "maxLength"}), "maxLength");
  EXPECT_EQ(text::nearest("colour", {"items", "type"}), std::nullopt);
}

TEST(Text, SplitsLinesAtEveryEnding) {
  EXPECT_THAT(text::lines("a\r\nb\rc\n\nd"), ::testing::ElementsAre("a", "b", "c", "", "d"));
}

}  // namespace
}  // namespace playproof::test
