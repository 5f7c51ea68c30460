#pragma once

#include <playproof/verify.hpp>

#include <gtest/gtest.h>

#include "stream/streams.hpp"

namespace playproof::streams {

/// Collects a run, and checks what holds for every one: it verifies, replays without the secrets, and shows none.
inline Collected collect_bytes(const std::string& bytes, const RunSetup& setup = test_setup(),
                               std::optional<int> exit_code = 0, bool cancelled = false) {
  Collector collector(setup);
  collector.feed(bytes);
  const Collected run{collector.finish(exit_code, cancelled), collector.recording()};
  const Operation operation{.name = setup.prepared.operation, .contract = setup.prepared.contract};
  const std::string json = to_json(run.result);
  EXPECT_EQ(to_json(verify(operation, json, setup.secrets).diagnostics), "[]");
  const Result<RunResult> replayed = reconcile(operation, run.recording);
  EXPECT_TRUE(replayed && *replayed == run.result) << run.recording.substr(0, 4000);
  EXPECT_EQ((json + run.recording).find("hunter2"), std::string::npos);
  return run;
}

inline Collected collect(const Lines& lines, const RunSetup& setup = test_setup(), std::optional<int> exit_code = 0) {
  return collect_bytes(seal(lines), setup, exit_code);
}

}  // namespace playproof::streams
