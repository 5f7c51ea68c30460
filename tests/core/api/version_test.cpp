#include <gmock/gmock.h>
#include <playproof/api.hpp>

TEST(Version, IsThreeNumbers) {
  EXPECT_THAT(std::string(playproof::version()), testing::MatchesRegex("[0-9]+\\.[0-9]+\\.[0-9]+"));
}
