#include "intake/rejection.hpp"

#include <algorithm>
#include <map>

#include "base/codes/results.hpp"
#include "json/writer.hpp"

namespace playproof::intake {
namespace {

/// The reconciler's paths start at a report's data, which lets hosts with the same fault be grouped.
Diagnostic relative_to_data(Diagnostic reason, bool is_bare) {
  const std::string data =
      json::pointer_to(is_bare ? "/hosts" : "/operation_result/hosts", reason.host.value_or("")) + "/data";
  if (reason.path && reason.path->starts_with(data)) {
    reason.path->erase(0, data.size());
  } else {
    reason.path.reset();
  }
  return reason;
}

}  // namespace

void mark_rejections(verifier::Judgement& judgement, RunCheck& check) {
  RunResult& run = judgement.run;
  if (judgement.rejected.empty() || !run.operation_result) return;
  run.operation_result->complete = false;
  if (run.status == RunStatus::succeeded) {
    run.status = RunStatus::failed;
    run.stage = Stage::result_validation;
  }

  const Diagnostics& problems = judgement.verification.diagnostics;
  std::map<std::optional<std::string>, const Diagnostic*> first_about;
  for (const Diagnostic& problem : problems) first_about.try_emplace(problem.host, &problem);
  const Diagnostic unexplained{.code = codes::report_rejected,
                               .help = "This report does not meet its contract. Only the first reasons are listed."};
  Diagnostics reasons;
  for (const std::optional<std::string>& host : judgement.rejected) {
    if (!host) {
      check.global_rejected = true;
      continue;
    }
    check.rejected.insert(*host);
    const auto found = first_about.find(judgement.is_all_rejected ? std::nullopt : host);
    Diagnostic reason = found == first_about.end() ? unexplained : *found->second;
    reason.host = host;
    reasons.push_back(relative_to_data(std::move(reason), judgement.is_bare));
  }
  run.diagnostics.insert(run.diagnostics.begin(), reasons.begin(), reasons.end());
}

}  // namespace playproof::intake
