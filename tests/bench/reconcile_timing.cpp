// Usage: bench_reconcile CONTRACT FRAMES RECORDING
// Records the run in FRAMES, which lack numbers and checksums, to RECORDING. Prints the median CPU milliseconds that
// `reconcile` takes for it, and that simdjson takes merely to parse the result.

#include <playproof/playproof.hpp>

#include <simdjson.h>

#include <algorithm>
#include <ctime>
#include <fstream>
#include <iostream>
#include <stdexcept>

#include "../core/stream/streams.hpp"

namespace {

template <class Job>
double milliseconds(const Job& job) {
  const std::clock_t start = std::clock();
  if (!job()) throw std::runtime_error("a contender gave the wrong answer");
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double median(std::vector<double> times) {
  std::sort(times.begin(), times.end());
  return times[times.size() / 2];
}

void run(const char* contract_file, const char* frames_file, const char* recording_file) {
  const simdjson::padded_string contract_text = simdjson::padded_string::load(contract_file);
  const playproof::Contract contract = *playproof::Contract::parse(contract_text);
  playproof::streams::Lines frames;
  std::ifstream input(frames_file);
  for (std::string line; std::getline(input, line);) frames.push_back(line);

  playproof::Collector collector(playproof::streams::test_setup(contract));
  collector.feed(playproof::streams::seal(frames));
  const playproof::RunResult live = collector.finish(0);
  const std::string& recording = collector.recording();
  std::ofstream(recording_file) << recording;
  if (*playproof::reconcile(contract, recording) != live) throw std::runtime_error("the replay differs");

  const simdjson::padded_string json(to_json(live));
  simdjson::dom::parser parser;
  std::vector<double> ours;
  std::vector<double> theirs;
  for (int round = 0; round < 15; ++round) {
    ours.push_back(milliseconds([&] { return playproof::reconcile(contract, recording)->status == live.status; }));
    theirs.push_back(milliseconds([&] { return parser.parse(json).error() == simdjson::SUCCESS; }));
  }
  std::cout << R"({"playproof":)" << median(ours) << R"(,"simdjson":)" << median(theirs) << R"(,"available":)"
            << count_statuses(*live.operation_result)[playproof::EntryStatus::available] << "}\n";
}

}  // namespace

int main(int count, char** arguments) try {
  if (count != 4) throw std::runtime_error("usage: bench_reconcile CONTRACT FRAMES RECORDING");
  run(arguments[1], arguments[2], arguments[3]);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
