#include <playproof/timestamp.hpp>

#include <gtest/gtest.h>

namespace playproof {
namespace {

std::string in_utc(std::string_view text) { return format_timestamp(parse_timestamp(text)).value_or("refused"); }

TEST(Timestamp, CountsMillisecondsFromTheEpoch) {
  EXPECT_EQ(parse_timestamp("2001-09-09T01:46:40.5Z"), Timestamp(std::chrono::milliseconds(1'000'000'000'500)));
}

TEST(Timestamp, IsWrittenInUtc) {
  EXPECT_EQ(in_utc("2024-03-01 00:30:00+01:00"), "2024-02-29T23:30:00Z");
  EXPECT_EQ(in_utc("1969-12-31t18:59:59.012345-05:00"), "1969-12-31T23:59:59.012Z");
  EXPECT_EQ(in_utc("0001-01-01T00:00:00.000z"), "0001-01-01T00:00:00Z");
}

TEST(Timestamp, NothingIsGuessed) {
  for (const char* text : {"", "2026-03-01", "2026-03-01T09:30:00", "2026-03-01T09:30:00.5", "2026-02-30T09:30:00Z",
                           "2026-03-01T24:00:00Z", "2026-03-01T09:30:00.Z", "2026-03-01T09:30:00+25:00",
                           "2026-03-01T09:30:00Zx", "9999-12-31T23:59:59-01:00"}) {
    EXPECT_EQ(in_utc(text), "refused") << text;
  }
}

}  // namespace
}  // namespace playproof
