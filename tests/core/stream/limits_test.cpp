#include <gmock/gmock.h>

#include "stream/collect.hpp"

namespace playproof::streams {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Data whose envelope has exactly this size.
std::string data_of_size(std::size_t bytes) {
  std::string data = R"({"s":[")";
  const std::size_t length = bytes - envelope(R"("]})").size();
  while (length - data.size() > 8003) data.append(8000, 'x').append(R"(",")");
  return data.append(length - data.size(), 'x') + R"("]})";
}

/// A run whose hosts `h10`, `h11`… publish envelopes of these sizes, the last host first.
Collected run_with_sizes(const std::vector<std::size_t>& sizes) {
  Lines lines = opening({});
  for (std::size_t index = sizes.size(); index-- > 0;) {
    lines = std::move(lines) + published("h" + std::to_string(10 + index), data_of_size(sizes[index]));
  }
  return collect(std::move(lines) + kEnd);
}

constexpr std::size_t kMebibyte = 1 << 20;

TEST(StreamLimits, AnEnvelopeMayFillItsCapExactly) {
  const Collected run = run_with_sizes({kMebibyte, kMebibyte + 1});
  EXPECT_EQ(run.entry("h10").status, EntryStatus::available);
  EXPECT_EQ(run.entry("h11").error, ErrorCode::limit);
}

TEST(StreamLimits, ReportsAreAdmittedInHostOrderUntilTheRunIsFull) {
  std::vector<std::size_t> sizes(15, kMebibyte);
  sizes.insert(sizes.end(), {kMebibyte - 100, 101, 100, 100});
  const Collected run = run_with_sizes(sizes);
  EXPECT_EQ(run.entry("h25").status, EntryStatus::available);
  EXPECT_EQ(run.entry("h26").error, ErrorCode::limit);
  EXPECT_EQ(run.entry("h27").status, EntryStatus::available);
  EXPECT_EQ(run.entry("h28").error, ErrorCode::limit);
  EXPECT_THAT(run.codes(), ElementsAre("run_limit_exceeded", "run_limit_exceeded", "run_limit_near"));
}

TEST(StreamLimits, TheWarningComesPastEightyPercent) {
  std::vector<std::size_t> sizes(12, kMebibyte);
  sizes.push_back(13'421'772 - 12 * kMebibyte);  // 80% of 16 MiB is 13,421,772.8.
  EXPECT_THAT(run_with_sizes(sizes).codes(), IsEmpty());
  ++sizes.back();
  const Collected run = run_with_sizes(sizes);
  EXPECT_THAT(run.codes(), ElementsAre("run_limit_near"));
  EXPECT_EQ(run.result.status, RunStatus::succeeded);
}

TEST(StreamLimits, AChunkHoldsAtMost2048Bytes) {
  const auto codes_with_one_chunk_of = [](std::size_t bytes) {
    const Lines frames{R"(publish "web" per_host)", R"(final "web" same)", R"(report "web" )" + std::to_string(bytes),
                       "chunk " + envelope(data_of_size(bytes))};
    return collect(opening({"web"}) + recap("web") + frames + kEnd).codes();
  };
  EXPECT_THAT(codes_with_one_chunk_of(2048), IsEmpty());
  EXPECT_THAT(codes_with_one_chunk_of(2049), ElementsAre("stream_malformed"));
}

TEST(StreamLimits, ALineHoldsAtMost64Kibibytes) {
  const auto codes_with_a_line_of = [](std::size_t bytes) {
    const std::string name(bytes - std::string_view(R"(play 1 "" 01234567)").size(), 'x');
    return collect(kStart + Lines{"play \"" + name + '"'} + published("web", "{}") + kEnd).codes();
  };
  EXPECT_THAT(codes_with_a_line_of(65'536), IsEmpty());
  EXPECT_THAT(codes_with_a_line_of(65'537), ElementsAre("stream_damaged"));
}

TEST(StreamLimits, ARunHasAtMost100000Hosts) {
  RunSetup setup{.listed_plays = {{}}};
  for (int index = 0; index < 100'000; ++index) setup.listed_plays[0].push_back(std::to_string(100'000 + index));
  const auto run_with = [&setup](const Lines& hosts) {
    Collector collector(setup);
    collector.feed(seal(opening(hosts) + kEnd));
    return Collected{collector.finish(0)};
  };
  EXPECT_THAT(run_with({"100000"}).codes(), IsEmpty());
  EXPECT_THAT(run_with({"one more"}).codes(), ElementsAre("too_many_hosts"));
}

TEST(StreamLimits, AfterTenThousandDiagnosticsEachReportGivesOne) {
  const Contract contract{{.schema = "test_v1"}, *Schema::compile(R"({"items":{"type":"string"}})")};
  std::string hundred_faults = "[0";
  for (int index = 1; index < 100; ++index) hundred_faults += ",0";
  Lines lines = opening({});
  for (int index = 0; index < 103; ++index) {
    lines = std::move(lines) + published(std::to_string(index), hundred_faults + "]");
  }
  EXPECT_EQ(collect(std::move(lines) + kEnd, test_setup(contract)).result.diagnostics.size(), 10'003U);
}

}  // namespace
}  // namespace playproof::streams
