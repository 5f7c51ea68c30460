#include "triage/reports.hpp"

#include <map>

#include "base/text.hpp"

namespace playproof::triaging {
namespace {

/// The first diagnostic about each host, in the run that counts for it.
std::vector<const Diagnostic*> first_diagnostics(const Fleet& fleet) {
  std::vector<const Diagnostic*> first(fleet.hosts().size());
  for (std::size_t run = 0; run < fleet.runs().size(); ++run) {
    for (const Diagnostic& diagnostic : fleet.runs()[run].diagnostics) {
      const FleetHost* host = diagnostic.host ? fleet.find(*diagnostic.host) : nullptr;
      if (host == nullptr || host->run != run) continue;
      const Diagnostic*& known = first[static_cast<std::size_t>(host - fleet.hosts().data())];
      if (known == nullptr) known = &diagnostic;
    }
  }
  return first;
}

}  // namespace

std::vector<bool> superseded_runs(const Fleet& fleet) {
  std::vector<bool> superseded;
  for (const RunResult& run : fleet.runs()) superseded.push_back(!run.targets.hosts.empty());
  for (const FleetHost& host : fleet.hosts()) superseded[host.run] = false;
  return superseded;
}

std::vector<Report> reports_of(const Fleet& fleet) {
  std::vector<Report> reports;
  const auto add = [&](const Entry& entry, const FleetHost* host, std::size_t run) {
    const auto& declared = fleet.runs()[run].operation_result;
    const bool may_be_missing = entry.status == EntryStatus::missing && declared && !declared->required;
    reports.push_back({&entry, host, run, entry.status == EntryStatus::available || may_be_missing});
  };
  const std::vector<bool> superseded = superseded_runs(fleet);
  for (std::size_t run = 0; run < fleet.runs().size(); ++run) {
    const auto& declared = fleet.runs()[run].operation_result;
    if (declared && declared->global && !superseded[run]) add(*declared->global, nullptr, run);
  }
  for (const FleetHost& host : fleet.hosts()) {
    if (host.report != nullptr) add(*host.report, &host, host.run);
  }
  return reports;
}

void group_reports(const Fleet& fleet, Triage& triage) {
  const std::vector<const Diagnostic*> diagnostics = first_diagnostics(fleet);
  std::map<std::string, std::uint32_t> index_of;
  for (const Report& report : reports_of(fleet)) {
    const EntryStatus status = report.entry->status;
    ++(triage.report_counts ? *triage.report_counts : triage.report_counts.emplace())[status];
    if (report.acceptable) continue;
    const bool is_global = report.host == nullptr;
    const Diagnostic* found =
        is_global ? nullptr : diagnostics[static_cast<std::size_t>(report.host - fleet.hosts().data())];
    const ErrorCode error = report.entry->error.value_or(ErrorCode::incomplete);
    const Diagnostic reason =
        found != nullptr ? Diagnostic{.code = found->code, .help = found->help, .path = found->path}
                         : Diagnostic{.code = std::string(name_of(error)), .help = std::string(message_of(error))};
    const std::string key = text::concat(
        {name_of(status), is_global ? "!" : " ", reason.code, " ", reason.path.value_or(""), " ", reason.help});
    const auto [index, is_new] = index_of.try_emplace(key, static_cast<std::uint32_t>(triage.report_problems.size()));
    if (is_new) triage.report_problems.push_back({.status = status, .reason = reason});
    if (!is_global) triage.report_problems[index->second].hosts.emplace_back(report.host->name);
  }
  sort_largest_first(triage.report_problems);
}

}  // namespace playproof::triaging
