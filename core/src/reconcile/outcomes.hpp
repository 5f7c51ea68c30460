#pragma once

#include "reconcile/evidence.hpp"

namespace playproof::reconciler {

/// What happened to one host, where and why it went wrong, how far it got, and its row of the recap.
Target judge_target(const Evidence& evidence, Host& host, const Secrets& secrets);

}  // namespace playproof::reconciler
