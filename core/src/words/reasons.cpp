#include "words/reasons.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace playproof::words {
namespace {

/// A play gathers facts before any block begins, and a host that cannot run modules has nothing to report.
bool always_would_help(const Target& target) {
  const auto is_gathering = [](const Failure& failure) {
    return failure.handling == Handling::unhandled && failure.action && failure.action->ends_with("gather_facts");
  };
  return target.cause != Cause::become_failed && target.cause != Cause::python_missing &&
         !(target.failed_task && target.failed_task->name == "Gathering Facts") &&
         std::none_of(target.failures.begin(), target.failures.end(), is_gathering);
}

}  // namespace

std::string why_missing(const Target* target) {
  switch (target != nullptr ? target->outcome : Outcome::unchanged) {
    case Outcome::unreachable:
      return target->cause ? "The host could not be reached."
                           : "The host could not be reached. Check its address and credentials.";
    case Outcome::dropped:
      return target->impact ? "The connection was lost before it reported."
                            : "The connection was lost before it reported. Inspect the host: it is partly changed.";
    case Outcome::stopped: return "The play ended before this host reported. Deal with the hosts that failed.";
    case Outcome::not_run:
      return "No task ran for this host. Look for an earlier failure, `--tags`, `run_once` or `end_host`.";
    case Outcome::failed:
      return text::concat({"The host failed",
                           target->failed_task ? text::concat({" in `", target->failed_task->name, "`"}) : "",
                           " before it reported.",
                           always_would_help(*target) ? " Publish under `always` to get a report anyway." : ""});
    default: return "No task published it. Check that a `set_stats` task runs, and its `when` and tags.";
  }
}

std::string explain_run_cause(const RunResult& run) {
  if (!run.cause) return "";
  const auto& hosts = run.targets.hosts;
  const bool untouched = std::all_of(hosts.begin(), hosts.end(), [](const auto& host) {
    return host.second.impact == Impact::none || host.second.outcome == Outcome::not_run;
  });
  return text::concat({message_of(*run.cause), untouched ? " No host was touched. " : " ", remedy_of(*run.cause)});
}

}  // namespace playproof::words
