#include "triage/phrases.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"

namespace playproof::triaging {
namespace {

std::string describe_standing(const Triage::RepeatedHost& standing) {
  constexpr std::size_t kOthersShown = 5;
  std::string out = text::concat({name_of(standing.outcome), " in run ", std::to_string(standing.run + 1), " stands"});
  const std::size_t hidden = standing.others.size() - std::min(standing.others.size(), kOthersShown);
  for (std::size_t index = hidden; index < standing.others.size(); ++index) {
    const auto& [run, outcome, replaced] = standing.others[index];
    out += text::concat({replaced ? "; " : "; also ", name_of(outcome), " in run ", std::to_string(run + 1),
                         replaced ? " was replaced" : ""});
  }
  return hidden == 0 ? out : text::concat({out, "; and ", text::count_of(hidden, "earlier run")});
}

}  // namespace

std::string describe_verdict(const RunResult& run) {
  std::string out(name_of(run.status));
  if (run.stage && run.status == RunStatus::failed) out += text::concat({" at ", name_of(*run.stage)});
  if (run.exit_code.value_or(0) != 0)
    out += text::concat({" (exit code ", std::to_string(run.exit_code.value_or(0)), ")"});
  return run.check_mode == true ? out + ", in check mode" : out;
}

std::string describe_task(const TaskLocation& task) {
  if (!task.file) return task.name;
  return text::concat({task.name, " (", *task.file, task.line ? ":" + std::to_string(*task.line) : "", ")"});
}

std::string describe_period(const RunResult& run) {
  const std::string start = run.started_at ? format_timestamp(*run.started_at) : "";
  if (!run.finished_at) return run.started_at ? "started " + start : "";
  return text::concat({start, run.started_at ? " to " : "finished ", format_timestamp(*run.finished_at)});
}

std::vector<Story> describe_standings(const std::vector<Triage::RepeatedHost>& standings) {
  std::map<std::pair<bool, std::string>, std::vector<std::string>> by_story;
  for (const Triage::RepeatedHost& standing : standings) {
    const bool settled =
        std::all_of(standing.others.begin(), standing.others.end(), [](const auto& other) { return other.replaced; });
    by_story[{settled, describe_standing(standing)}].push_back(standing.host);
  }
  std::vector<Story> stories;
  stories.reserve(by_story.size());
  for (auto& [story, hosts] : by_story) stories.push_back({story.second, std::move(hosts)});
  return stories;
}

}  // namespace playproof::triaging
