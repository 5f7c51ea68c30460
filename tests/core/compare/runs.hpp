#pragma once

#include <playproof/fleet.hpp>
#include <playproof/intake.hpp>

#include <optional>
#include <string>
#include <vector>

#include "support/values.hpp"

/// Runs put together by hand, for the tests of comparisons and documents.
namespace playproof::handmade {

struct Host {
  std::string name;
  std::optional<std::string> data;  ///< Without it the report is missing.
  Outcome outcome = Outcome::unchanged;
};

inline Entry entry_of(const std::optional<std::string>& data) {
  return data ? Entry{EntryStatus::available, std::nullopt, data} : Entry{EntryStatus::missing, ErrorCode::missing};
}

inline RunResult run_of(const std::vector<Host>& hosts) {
  RunResult run{.operation = "survey", .status = RunStatus::succeeded, .exit_code = 0, .check_mode = false};
  OperationResult& reports = run.operation_result.emplace(OperationResult{.schema = "survey_v1"});
  for (const Host& host : hosts) {
    run.targets.hosts[host.name] = {.outcome = host.outcome, .counters = Counters{.ok = 2}};
    reports.hosts[host.name] = entry_of(host.data);
  }
  return run;
}

inline RunResult global_run_of(const std::optional<std::string>& data) {
  RunResult run = run_of({{"a"}});
  run.operation_result = {.schema = "survey_v1", .scope = Scope::global, .global = entry_of(data)};
  return run;
}

inline Fleet fleet_of(const std::vector<Host>& hosts) { return Fleet({run_of(hosts)}); }

/// The same hosts after intake has checked them against a schema.
inline Fleet checked_fleet_of(const std::vector<Host>& hosts, const std::string& schema = R"({"type":"integer"})") {
  RunResult run = run_of(hosts);
  run.operation_result.value().complete = true;
  run.operation_result.value().check_mode = false;
  for (auto& [name, target] : run.targets.hosts) {
    if (target.outcome != Outcome::failed) continue;
    target.counters = Counters{.ok = 2, .failed = 1};
    run.status = RunStatus::failed;
    run.stage = Stage::execution;
    run.exit_code = 2;
  }
  const std::string text = to_json(run);
  return Fleet::of(
      test::must(whole_runs(admit({{"run.json", text}}, {.schema = test::must(Schema::compile(schema))}))));
}

}  // namespace playproof::handmade
