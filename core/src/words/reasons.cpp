#include "words/reasons.hpp"

#include "base/text.hpp"
#include "result/verdict.hpp"

namespace playproof::words {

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
      return text::concat(
          {"The host failed", target->failed_task ? text::concat({" in `", target->failed_task->name, "`"}) : "",
           " before it reported.",
           result::always_would_help(*target) ? " Publish under `always` to get a report anyway." : ""});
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
