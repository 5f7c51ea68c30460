#include <playproof/fleet.hpp>

namespace playproof {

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

}  // namespace playproof
