#pragma once

#include <playproof/triage.hpp>

#include <gmock/gmock.h>

#include "support/values.hpp"

/// Runs of format 1.1 put together by hand, with causes and impact.
namespace playproof::troubled {

using test::must;
using test::Texts;

inline Target host(Outcome outcome, std::optional<Impact> impact = std::nullopt, std::optional<Texts> groups = {}) {
  const bool lost = outcome == Outcome::unreachable || outcome == Outcome::dropped;
  return {.outcome = outcome,
          .counters =
              Counters{
                  .ok = 1, .unreachable = lost ? 1U : 0U, .failed = outcome == Outcome::failed ? 1U : 0U, .rescued = 0},
          .groups = std::move(groups),
          .impact = impact};
}

inline Target failed_in(const std::string& task, Cause cause, Impact impact) {
  Target target = host(Outcome::failed, impact);
  target.failed_task = TaskLocation{.name = task};
  target.cause = cause;
  target.failures = {{.task = target.failed_task, .cause = cause, .log_line = 412}};
  return target;
}

/// It has the exit code that Ansible would give.
inline RunResult run_of(Texts plays, std::map<std::string, Target> hosts) {
  RunResult run{.exit_code = 0,
                .check_mode = false,
                .targets = {.hosts = std::move(hosts)},
                .version = ResultVersion::v1_1,
                .plays = std::move(plays)};
  for (const auto& [name, target] : run.targets.hosts) {
    const Counters counters = target.counters.value_or(Counters{});
    run.exit_code =
        std::max({run.exit_code.value_or(0), counters.failed > 0 ? 2 : 0, counters.unreachable > 0 ? 4 : 0});
  }
  run.status = run.exit_code == 0 ? RunStatus::succeeded : RunStatus::failed;
  if (run.exit_code != 0) run.stage = Stage::execution;
  return run;
}

inline Texts failing(const Fleet& fleet, Texts allow = {}) {
  Texts names;
  const Triage answer = must(triage(fleet, {.allow = std::move(allow)}));
  for (const Triage::Gate& gate : answer.gates) {
    if (!gate.passed) names.push_back(gate.name);
  }
  return names;
}

}  // namespace playproof::troubled
