#include <gmock/gmock.h>

#include <random>

#include "stream/collect.hpp"

namespace playproof::streams {
namespace {

using testing::ElementsAre;

/// A run with a valid report in two chunks, an invalid one, and secrets wherever a run can have them.
Lines sample_run() {
  const Lines work{R"(play "For hunter2")", R"(task "Use hunter2" "hunter2.yml" 9)",
                   R"(result "b" 1 failed "hunter2")"};
  return opening({"a", "b"}) + work + published("a", R"({"s":")" + std::string(2000, 'x') + "\"}") +
         published("b", R"({"n":"x"})") + recap("b", "0 0 0 1 0 0 0") + kEnd;
}

Lines split_lines(std::string_view bytes) {
  Lines lines;
  for (; !bytes.empty(); bytes.remove_prefix(lines.back().size()))
    lines.emplace_back(bytes.substr(0, bytes.find('\n') + 1));
  return lines;
}

std::string joined(const Lines& lines) {
  std::string bytes;
  for (const std::string& line : lines) bytes += line;
  return bytes;
}

/// `bytes` with each frame in turn dropped, repeated, swapped with the next, and replaced by another run's.
Lines with_frame_faults(const std::string& bytes, const std::string& other_run) {
  const Lines frames = split_lines(bytes);
  const Lines foreign = split_lines(other_run);
  Lines faulty;
  for (std::size_t index = 0; index < frames.size(); ++index) {
    for (const std::string& replacement : {std::string(), frames[index] + frames[index], foreign[index]}) {
      Lines changed = frames;
      changed[index] = replacement;
      if (changed != frames) faulty.push_back(joined(changed));
    }
    Lines swapped = frames;
    std::swap(swapped[index], swapped[(index + 1) % frames.size()]);
    faulty.push_back(joined(swapped));
  }
  return faulty;
}

std::string other_sample_run() {
  Lines lines = sample_run();
  lines[0].back() = '0';
  return seal(lines);
}

bool claims_nothing(const RunResult& result) {
  const StatusCounts counts = count_statuses(*result.operation_result);
  const auto& hosts = result.targets.hosts;
  return result.status != RunStatus::succeeded && counts[EntryStatus::indeterminate] == counts.total() &&
         std::all_of(hosts.begin(), hosts.end(), [](const auto& host) {
           const Target& target = host.second;
           return target.outcome == Outcome::unknown && !target.counters && !target.failed_task && !target.cause &&
                  target.impact != Impact::none;
         });
}

TEST(StreamFaults, HowBytesAreSplitNeverMatters) {
  const std::string whole = seal(sample_run());
  for (const std::string& bytes : {whole, whole.substr(0, 999), whole.substr(0, 300) + whole.substr(310)}) {
    const Collected expected = collect_bytes(bytes);
    const std::vector<ProgressEvent> expected_events = Collector(test_setup()).feed(bytes);
    for (const std::size_t size : {1, 2, 7, 64, 1000}) {
      Collector collector(test_setup());
      std::vector<ProgressEvent> events;
      for (std::size_t at = 0; at < bytes.size(); at += size) {
        for (const ProgressEvent& event : collector.feed(bytes.substr(at, size))) events.push_back(event);
      }
      EXPECT_EQ(collector.finish(0), expected.result);
      EXPECT_EQ(collector.recording(), expected.recording);
      EXPECT_EQ(events, expected_events);
    }
  }
}

TEST(StreamFaults, AnyFaultyFrameOfALiveStreamMakesAllIndeterminate) {
  for (const std::string& bytes : with_frame_faults(seal(sample_run()), other_sample_run())) {
    EXPECT_TRUE(claims_nothing(collect_bytes(bytes).result)) << bytes;
  }
}

TEST(StreamFaults, AnyFaultyFrameOfARecordingMakesAllIndeterminateOrIsRefused) {
  const std::string other = collect_bytes(other_sample_run()).recording;
  for (const std::string& bytes : with_frame_faults(collect(sample_run()).recording, other)) {
    const Result<RunResult> replayed = reconcile(test_contract(), bytes);
    EXPECT_TRUE(!replayed || claims_nothing(*replayed)) << bytes;
  }
}

TEST(StreamFaults, ACutOrAChangedByteNeverGivesOtherData) {
  const Contract contract = test_contract();
  const Collected run = collect(sample_run());
  const std::size_t header_size = run.recording.find('\n');
  for (std::size_t at = 0; at + 1 < run.recording.size(); ++at) {
    std::string changed = run.recording;
    changed[at] = static_cast<char>(changed[at] ^ (1 << at % 8));
    const Result<RunResult> cut = reconcile(contract, run.recording.substr(0, at));
    const Result<RunResult> corrupt = reconcile(contract, changed);
    EXPECT_TRUE(at < header_size ? !cut : cut && claims_nothing(*cut)) << at;
    EXPECT_TRUE(at <= header_size ? !corrupt : corrupt && claims_nothing(*corrupt)) << at;
  }
}

TEST(StreamFaults, AWellSealedFrameMustAlsoMakeSense) {
  const std::vector<Lines> faults = {
      kStart,
      {"unknown"},
      {"batch 1"},
      {"listed a"},
      {R"(listed "a)"},
      {R"(recap "a" 1 0 0 0 0 0)"},
      {R"(recap "a" 4294967296 0 0 0 0 0 0)"},
      {R"(result "a" 1 ok "ping")"},
      {R"(result "a" 0 fine "ping")"},
      {R"(publish "a" unheard_of)"},
      {R"(final "a")"},
      {"chunk {}"},
      {R"(report "a" 1)", "chunk {}"},
      {R"(report "a" 3)", "chunk {}"},
      {R"(report "a" 4194305)"},
      {R"(report "stranger" 2)", "chunk {}"},
      report("a", "{}") + report("a", "{}"),
      {R"(verdict "a")"},
      {R"(trailer {"exit_code":0})"},
      kEnd,
  };
  for (const Lines& fault : faults) {
    EXPECT_THAT(collect(opening({"a"}) + fault + kEnd).codes(), ElementsAre("stream_malformed")) << fault[0];
  }
  EXPECT_THAT(collect({"batch", "end"}).codes(), ElementsAre("stream_malformed"));
}

TEST(StreamFaults, EachCauseIsNamed) {
  EXPECT_THAT(collect({}).codes(), ElementsAre("no_stream"));
  EXPECT_THAT(collect(opening({"a"}) + Lines{"fault"}).codes(), ElementsAre("callback_failed"));
  EXPECT_THAT(collect({R"(playproof-stream "2.0" 0)"}).codes(), ElementsAre("stream_version"));
  EXPECT_THAT(collect_bytes(seal(sample_run()) + "noise").codes(), ElementsAre("stream_damaged"));
}

TEST(Replay, ReadsARecordingAsAnEditorSavesIt) {
  const Collected run = collect(sample_run());
  std::string saved = "\xEF\xBB\xBF\n";
  for (const std::string& line : split_lines(run.recording)) saved += line.substr(0, line.size() - 1) + " \r\n\r\n";
  EXPECT_EQ(*reconcile(test_contract(), saved), run.result);
  EXPECT_EQ(*reconcile(test_contract(), run.recording.substr(0, run.recording.size() - 1)), run.result);
}

TEST(Replay, RefusesWhatItCannotJudge) {
  const std::string recording = collect(sample_run()).recording;
  const auto refusal = [](const auto& against, const std::string& bytes) {
    const Result<RunResult> replayed = reconcile(against, bytes);
    return replayed ? "accepted" : replayed.diagnostics()[0].code;
  };
  EXPECT_EQ(refusal(test_contract(), ""), "not_a_recording");
  EXPECT_EQ(refusal(test_contract(), "PLAY RECAP ***"), "not_a_recording");
  EXPECT_EQ(refusal(test_contract(), recording.substr(0, 50)), "damaged_header");
  EXPECT_EQ(refusal(test_contract(), R"(playproof-recording 0 "1.2" anything)"), "newer_version");
  EXPECT_EQ(refusal(test_contract(), seal({R"(playproof-stream "2.0" 0)"})), "newer_version");
  EXPECT_EQ(refusal(test_contract({.schema = "test_v1", .required = false}), recording), "contract_mismatch");
  EXPECT_EQ(refusal(Operation{.name = "test"}, recording), "contract_mismatch");
  EXPECT_EQ(refusal(Contract{{.schema = "test_v1"}, *Schema::compile("{}")}, recording), "schema_changed");
  EXPECT_EQ(refusal(Catalog{}, recording), "unknown_operation");
  EXPECT_EQ(refusal(Catalog{}, seal(sample_run())), "operation_needed");
}

TEST(Replay, AppliesSecretsThatTheRunDidNotKnow) {
  const Result<RunResult> replayed = reconcile(test_contract(), collect(sample_run()).recording, {Secrets({"xxx"})});
  EXPECT_EQ(replayed->operation_result->hosts.at("a").status, EntryStatus::withheld);
}

TEST(Replay, AStreamFileSucceedsOnlyWithAnExitCode) {
  const Catalog catalog{{{.name = "test", .contract = test_contract()}}};
  const std::string bytes = seal(opening({"a"}) + published("a", "{}") + kEnd);
  ReplayOptions options{.operation = "test", .meta = {{"job", "7"}}};
  const RunResult unknown = *reconcile(catalog, bytes, options);
  EXPECT_EQ(unknown.status, RunStatus::unknown);
  EXPECT_EQ(unknown.operation_result->hosts.at("a").data, "{}");
  EXPECT_EQ(unknown.meta, options.meta);
  EXPECT_EQ(reconcile(catalog, seal(sample_run()), options)->status, RunStatus::failed);
  options.exit_code = 0;
  EXPECT_EQ(reconcile(catalog, bytes, options)->status, RunStatus::succeeded);
}

TEST(Progress, NamesPlaysTasksAndStatusesButNoSecret) {
  Lines lines;
  for (const ProgressEvent& event : Collector(test_setup()).feed(seal(sample_run()))) lines.push_back(to_json(event));
  const std::string start = R"({"protocol":"play_task_host_v1","version":"1.0","event":)";
  EXPECT_THAT(lines, ElementsAre(start + R"("play_started","play":"Play"})",
                                 start + R"("task_started","play":"Play","task":"First"})",
                                 start + R"("play_started","play":"[REDACTED]"})",
                                 start + R"("task_started","play":"[REDACTED]","task":"[REDACTED]"})",
                                 start + R"("host_result","play":"[REDACTED]","task":"[REDACTED]","host":"b",)" +
                                     R"("status":"failed"})"));
}

}  // namespace
}  // namespace playproof::streams
