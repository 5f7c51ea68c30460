#include <playproof/fleet.hpp>

#include "triage/hosts.hpp"

namespace playproof {
namespace {

/// For a host that left the run as it entered it.
std::optional<Advice> advice_when_untouched(Outcome outcome) {
  switch (outcome) {
    case Outcome::failed:
      return Advice{"A task failed, but nothing was changed, so a retry is safe.",
                    "Read why the task failed, deal with that, and run it there again."};
    case Outcome::dropped:
      return Advice{"The connection was lost, but nothing was changed, so a retry is safe.",
                    "Establish why the connection was lost, then run it there again."};
    case Outcome::unreachable:
      return Advice{"The connection failed and nothing was changed. The host is stale, and a retry is safe.",
                    advice_for(outcome).action};
    case Outcome::stopped:
      return Advice{"The run was aborted before it changed anything on the host, so a retry is safe.",
                    advice_for(outcome).action};
    default: return std::nullopt;
  }
}

/// For a host that the run changed, or may have.
std::optional<Advice> advice_when_touched(Outcome outcome, bool changed) {
  switch (outcome) {
    case Outcome::failed:
      return Advice{changed ? "Tasks reported changes, and a task failed unhandled. The host is partly changed."
                            : "A task that can make changes failed. The host may be half changed.",
                    advice_for(outcome).action};
    case Outcome::dropped:
    case Outcome::unreachable:
      return Advice{changed ? "The connection was lost after tasks reported changes. The host is partly changed."
                            : "The connection was lost, and a task that can make changes did not end well. The host "
                              "may be half changed.",
                    advice_for(Outcome::dropped).action};
    default: return std::nullopt;
  }
}

}  // namespace

Advice advice_for(Outcome outcome, bool check_mode) {
  switch (outcome) {
    case Outcome::not_run:
      return {"No task was counted for the host, so it did not get the change.",
              "Find out why the run never came to it, then run it there."};
    case Outcome::unknown:
      return {"The run has no final recap. Any part of the work may have been done.",
              "Make sure that the run has ended, then inspect the host before running anything again."};
    case Outcome::dropped:
      return {check_mode ? "The connection was lost partway through the check, so its predictions are incomplete."
                         : "The connection was lost after work ran. The host is partly changed.",
              "Quarantine it and get to its console: the run itself may have cut it off."};
    case Outcome::unreachable:
      return {"The connection failed, and no task is known to have run. The host is stale.",
              "Put it on the quarantine list and establish why it cannot be reached."};
    case Outcome::failed:
      return {check_mode ? "A task failed during the check, so the real run may fail there too."
                         : "A task failed and nothing handled it. The host may be half changed.",
              "Investigate before running again: a blind retry can make it worse."};
    case Outcome::stopped:
      return {"The host was healthy, but the run was aborted before its work was finished.",
              "Deal with the hosts that caused the abort, then finish the run here."};
    case Outcome::rescued:
      return {"A task failed and a rescue ran. The recap is green, but the host may not be.",
              "Read what the rescue did, and whether it restored the host."};
    case Outcome::ignored:
      return {"A task failed and the failure was ignored. The recap counts it under ok.",
              "Read what was ignored, and whether that is still safe."};
    case Outcome::changed:
      if (check_mode)
        return {"The changes are predictions: check mode did not apply them.", "Review them before the real run."};
      return {"Tasks reported changes, and none failed.", "Check a sample against what you intended."};
    case Outcome::unchanged:
      return {"No task reported a change, and none failed.", "If you expected changes, check the tags and conditions."};
    case Outcome::skipped: break;
  }
  return {"Every task was skipped. The host is untouched.",
          "Confirm that the count is what you expect: a wrong condition looks just like a right one."};
}

Advice advice_for(const Target& target, const RunResult& run) {
  const bool check_mode = run.check_mode == true;
  const Advice general = advice_for(target.outcome, check_mode);
  if (triaging::was_touched(target))
    return advice_when_touched(target.outcome, target.impact == Impact::changed).value_or(general);
  const bool untouched = target.impact == Impact::none || target.outcome == Outcome::not_run;
  if (!untouched || !triaging::fell_out(target.outcome)) return general;
  if (run.cause && target.failures.empty())
    return {"The run stopped before it changed anything on the host, so a retry is safe.", remedy_of(*run.cause)};
  Advice advice = check_mode ? general : advice_when_untouched(target.outcome).value_or(general);
  if (target.cause.value_or(Cause::other) != Cause::other) advice.action = remedy_of(*target.cause);
  return advice;
}

}  // namespace playproof
