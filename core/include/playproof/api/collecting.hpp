#pragma once

#include <playproof/api/answers.hpp>
#include <playproof/collector.hpp>

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// A live run, for a supervisor in another language. The members are those of RunSetup and of Collector::finish.
namespace playproof::api {

struct CollectorOptions {
  std::optional<std::string> operation;  ///< By default the contract's.
  std::string revision;
  std::vector<std::vector<std::string>> plays;
  std::optional<std::vector<std::string>> targets;
  bool check_mode = false;
  std::map<std::string, std::string> meta;
  Secrets secrets;
  std::optional<Timestamp> started_at;
  ResultVersion result_version = kLatestResultVersion;
};

struct OpenCollector {
  const Contract* contract = nullptr;
  CollectorOptions options;
  Result<Collector> answer() const;
};

/// Gives an array of progress events.
struct FeedCollector {
  Collector* collector = nullptr;
  std::string_view bytes;
  JsonText answer() const;
};

struct RunEnding {
  std::optional<int> exit_code;
  bool cancelled = false;
  std::optional<Timestamp> finished_at;
  std::string error_output;
};

/// Ask it once.
struct FinishCollector {
  Collector* collector = nullptr;
  RunEnding options;
  RunResult answer() const {
    return collector->finish(options.exit_code, options.cancelled, {options.finished_at, options.error_output});
  }
};

}  // namespace playproof::api
