#include "importers/runs.hpp"

#include <utility>

#include "base/text.hpp"
#include "importers/codes.hpp"

namespace playproof::importers {

void Runs::add(Ticket ticket, reconciler::Evidence evidence) {
  ++added_;
  if (refused()) return;
  if (latest_ && ticket < latest_ticket_) return judge(ticket, evidence);
  if (latest_) judge(latest_ticket_, *latest_);
  latest_ = std::move(evidence);
  latest_ticket_ = ticket;
}

void Runs::add(Result<RunResult> result) {
  ++added_;
  if (!result) return refuse(result.diagnostics());
  keep(begin(), std::move(*result));
}

void Runs::judge(Ticket ticket, reconciler::Evidence& evidence) {
  if (!admits(evidence.hosts.size())) return;
  evidence.operation = options_.operation;
  for (const auto& [key, value] : options_.meta) evidence.meta[key] = value;
  if (!evidence.accounted) {
    evidence.diagnostics.push_back(
        {.code = std::string(kRunCutShort),
         .help = "The source has no final recap for this run: it was killed, stopped by an error or is still going, or "
                 "the file is cut. Hosts that it had not yet come to are not listed."});
  }
  if (evidence.level == EvidenceLevel::counters && options_.contract) {
    evidence.diagnostics.push_back(
        {.code = "counters_only",
         .help = "A console log cannot show where a report came from, so every report is indeterminate. Import runner "
                 "events or ansible.posix.json output, or use `playproof run`."});
  }
  keep(ticket, reconciler::judge(evidence, options_.contract, options_.secrets));
}

void Runs::keep(Ticket ticket, RunResult result) {
  entries_ += 1 + result.targets.hosts.size();
  if (entries_ > limits::kImportedEntries) {
    return refuse({{.code = "too_many_hosts",
                    .help = text::concat({"The runs and their hosts number more than ",
                                          std::to_string(limits::kImportedEntries), ". Import fewer at a time."})}});
  }
  results_.emplace(ticket, std::move(result));
}

bool Runs::admits(std::size_t hosts) {
  if (hosts <= limits::kHosts) return true;
  refuse({{.code = "too_many_hosts",
           .help = text::concat({"A run has more than ", std::to_string(limits::kHosts),
                                 " hosts. Split it into slices, and read those as one fleet."})}});
  return false;
}

void Runs::refuse(Diagnostics reasons) {
  if (!refused()) refusal_ = std::move(reasons);
}

void Runs::blame(std::string_view input) {
  for (Diagnostic& reason : refusal_) {
    if (!reason.file && !input.empty()) reason.file = std::string(input);
  }
}

Result<std::vector<RunResult>> Runs::finish() {
  if (latest_) {
    if (!latest_->exit_code && latest_->ending == result::Ending::unknown) latest_->exit_code = options_.exit_code;
    judge(latest_ticket_, *latest_);
  }
  if (refused()) return refusal_;
  std::vector<RunResult> ordered;
  ordered.reserve(results_.size());
  while (!results_.empty()) ordered.push_back(std::move(results_.extract(results_.begin()).mapped()));
  return ordered;
}

Diagnostic aborted_play() {
  return {.code = std::string(kPlayAborted),
          .help =
              "Ansible gave up a play, as any_errors_fatal and max_fail_percentage make it. Hosts that look healthy "
              "may be unfinished, and those of later batches are not listed."};
}

std::uint32_t TaskTable::index_of(const std::string& name, const std::string& path) {
  if (name.empty()) return kUnnamed;
  const auto [known, is_new] =
      indexes_.try_emplace(text::concat({path, "\n", name}), static_cast<std::uint32_t>(list_.size()));
  if (!is_new) return known->second;
  TaskLocation& task = list_.emplace_back();
  task.name = name;
  const std::size_t colon = path.rfind(':');
  const auto line = text::parse_count(std::string_view(path).substr(colon + 1));
  if (colon != std::string::npos && line.value_or(0) > 0) {
    task.file = path.substr(0, colon);
    task.line = line;
  }
  return known->second;
}

}  // namespace playproof::importers
