#pragma once

#include <string_view>

#include "json/view.hpp"
#include "reconcile/causes.hpp"

namespace playproof::importers {

/// Stands for the name of a `no_log` task. Ansible prints it templated, so it may hold the secret.
inline constexpr std::string_view kHiddenTaskName = "(no_log task)";

/// What a source knows about a failure beside the result itself.
struct Circumstances {
  std::string_view action;
  bool unreachable = false;
  bool retries_used_up = false;
  std::string_view printed;  ///< What the console showed for the failure, if the source has that.
};

bool is_censored(const json::Object& result);

/// Whether the result is the module's own, and not an error that came before the module.
bool module_answered(const json::Object& result);

/// Why a task, or one item of its loop, failed. Nothing of the result's text is kept.
reconciler::Diagnosis diagnose_result(const json::Object& result, const Circumstances& known);

}  // namespace playproof::importers
