#pragma once

#include "reconcile/evidence.hpp"

namespace playproof::reconciler {

/// What happened to one host, where it went wrong, and its row of the recap.
Target judge_target(const Evidence& evidence, const Host& host, const Secrets& secrets);

}  // namespace playproof::reconciler
