#include "triage/work.hpp"

#include <algorithm>

namespace playproof::triaging {

bool names_its_work(const RunResult& run) { return run.operation || !run.plays.empty(); }

bool repeats_work(const RunResult& earlier, const std::optional<std::string>& operation,
                  const std::vector<std::string>& plays) {
  if (earlier.operation && operation) return earlier.operation == operation;
  if (earlier.plays.empty() || earlier.plays.size() > plays.size()) return false;
  // A run names only the plays that started, so one that broke off has the first of them.
  const bool may_lack_some = earlier.status != RunStatus::succeeded;
  return (may_lack_some || earlier.plays.size() == plays.size()) &&
         std::equal(earlier.plays.begin(), earlier.plays.end(), plays.begin());
}

}  // namespace playproof::triaging
