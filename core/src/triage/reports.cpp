#include "triage/reports.hpp"

#include <map>

#include "base/codes/runs.hpp"
#include "base/text.hpp"
#include "triage/hosts.hpp"
#include "words/reasons.hpp"

namespace playproof::triaging {
namespace {

using Place = std::pair<std::size_t, std::string_view>;

/// The first diagnostic about each host of each run.
std::map<Place, const Diagnostic*> first_diagnostics(const Fleet& fleet) {
  std::map<Place, const Diagnostic*> first;
  for (std::size_t run = 0; run < fleet.runs().size(); ++run) {
    for (const Diagnostic& diagnostic : fleet.runs()[run].diagnostics) {
      if (diagnostic.host) first.try_emplace({run, *diagnostic.host}, &diagnostic);
    }
  }
  return first;
}

std::string_view action_for(EntryStatus status) {
  switch (status) {
    case EntryStatus::missing: return "Find out why the playbook did not reach its publisher there.";
    case EntryStatus::withheld: return "Take the secret or `no_log` out of what is published, then run it again.";
    case EntryStatus::invalid: return "Correct the publisher or the schema, then run it again.";
    case EntryStatus::not_started: return "Deal with what kept the run from starting there.";
    default: return "Make sure that the run has ended, and that its output is whole.";
  }
}

}  // namespace

std::vector<Report> reports_of(const Fleet& fleet) {
  std::vector<Report> reports;
  const auto add = [&](const Entry& entry, const FleetHost* host, std::size_t run) {
    reports.push_back({&entry, host, run, is_acceptable(entry, fleet.runs()[run])});
  };
  for (std::size_t run = 0; run < fleet.runs().size(); ++run) {
    const auto& declared = fleet.runs()[run].operation_result;
    if (declared && declared->global && !fleet.superseded(run)) add(*declared->global, nullptr, run);
  }
  for (const FleetHost& host : fleet.hosts()) {
    if (host.report != nullptr) add(*host.report, &host, host.run);
    for (const Appearance& other : host.others) {
      if (!other.replaced && has_own_report_problem(other, fleet.runs()[other.run]))
        add(*other.report, &host, other.run);
    }
  }
  return reports;
}

void group_reports(const Fleet& fleet, Triage& triage) {
  const auto diagnostics = first_diagnostics(fleet);
  std::map<std::string, std::uint32_t> index_of;
  for (const Report& report : reports_of(fleet)) {
    const EntryStatus status = report.entry->status;
    ++(triage.report_counts ? *triage.report_counts : triage.report_counts.emplace())[status];
    if (report.acceptable) continue;
    const bool is_global = report.host == nullptr;
    const auto first = is_global ? diagnostics.end() : diagnostics.find({report.run, report.host->name});
    const Diagnostic* found = first == diagnostics.end() ? nullptr : first->second;
    const ErrorCode error = report.entry->error.value_or(ErrorCode::incomplete);
    Diagnostic reason = found != nullptr
                            ? Diagnostic{.code = found->code, .help = found->help, .path = found->path}
                            : Diagnostic{.code = std::string(name_of(error)), .help = std::string(message_of(error))};
    // The stored advice is the same for every host, and the outcome gives better.
    if (reason.code == codes::report_missing && report.host->run == report.run)
      reason.help = words::why_missing(report.host->target);
    const std::string key = text::concat(
        {name_of(status), is_global ? "!" : " ", reason.code, " ", reason.path.value_or(""), " ", reason.help});
    const auto [index, is_new] = index_of.try_emplace(key, static_cast<std::uint32_t>(triage.report_problems.size()));
    if (is_new) triage.report_problems.push_back({.status = status, .reason = reason, .action = action_for(status)});
    std::vector<std::string>& hosts = triage.report_problems[index->second].hosts;
    if (!is_global && (hosts.empty() || hosts.back() != report.host->name)) hosts.emplace_back(report.host->name);
  }
  sort_largest_first(triage.report_problems);
}

}  // namespace playproof::triaging
