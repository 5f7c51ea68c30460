#pragma once

#include <playproof/checked_run.hpp>

#include "verify/judge.hpp"

namespace playproof::intake {

/// Notes the rejected reports in `check`, and makes the judged run say what it would have said had the reconciler
/// found them at fault: each has its reason, and the run is neither complete nor a success.
void mark_rejections(verifier::Judgement& judgement, RunCheck& check);

}  // namespace playproof::intake
