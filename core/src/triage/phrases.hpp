#pragma once

#include <playproof/triage.hpp>

#include <string>

/// Phrases that triage's text and the reports share. They are not yet escaped.
namespace playproof::triaging {

/// `failed at execution (exit code 2), in check mode`
std::string describe_verdict(const RunResult& run);

/// `2026-03-01T09:30:00Z to 2026-03-01T09:41:07Z`, as far as it is known. It may be empty.
std::string describe_period(const RunResult& run);

/// `Install packages (site.yml:12)`
std::string describe_task(const TaskLocation& task);

struct Story {
  std::string text;  ///< `dropped in run 1 stands; also unreachable in run 2`
  std::vector<std::string> hosts;
};

/// Hosts that fared alike share one. Those with a run that was not replaced come first.
std::vector<Story> describe_standings(const std::vector<Triage::RepeatedHost>& standings);

}  // namespace playproof::triaging
