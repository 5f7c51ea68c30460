#include <playproof/api/runs.hpp>
#include <playproof/report.hpp>

#include <algorithm>
#include <utility>

#include "base/codes/general.hpp"
#include "base/text.hpp"
#include "json/view.hpp"
#include "json/writer.hpp"
#include "query/subjects.hpp"

namespace playproof::api {
namespace {

/// An unknown value might have been a number.
bool has_only_labels(const QueryAnswer& answer) {
  const auto is_label = [](const std::string& written) {
    const json::View value(written);
    return value.is_string() || value.is_array() || value.is_object();
  };
  return !answer.rows.empty() && std::all_of(answer.rows.begin(), answer.rows.end(), [&](const QueryAnswer::Row& row) {
    return std::all_of(row.values.begin(), row.values.end(), is_label);
  });
}

}  // namespace

Result<Fleet> fleet_of(Admission admission, FleetOptions options) {
  Result<std::vector<CheckedRun>> runs = whole_runs(std::move(admission));
  if (!runs) return runs.diagnostics();
  return Fleet::of(*std::move(runs), options);
}

std::string list_unused(const Admission& admission) {
  constexpr std::size_t kListed = 10;
  std::string lines;
  std::size_t unused = 0;
  for (const InputReport& input : admission.inputs) {
    if (input.kind == InputKind::other && ++unused <= kListed)
      lines += text::concat({"Not used: ", text::printable(input.name), ". ", input.reasons.front().help, "\n"});
  }
  if (unused > kListed)
    lines += text::concat({"Not used: ", text::count_of(unused - kListed, "more such file"), ".\n"});
  return lines;
}

std::string list_doubts(const Admission& admission) {
  Diagnostics doubts;
  for (const CheckedRun& run : admission.runs) {
    if (auto doubt = querying::doubt_about(run.check()); doubt && run.check().holds)
      doubts.push_back(*std::move(doubt));
  }
  return playproof::to_text(doubts);
}

std::string list_doubts(const Fleet& fleet) {
  Diagnostics doubts;
  for (const RunCheck& check : fleet.checks()) {
    if (auto doubt = querying::doubt_about(check)) doubts.push_back(*std::move(doubt));
  }
  return playproof::to_text(doubts);
}

Diagnostics why_unsound(const Fleet& fleet) {
  Diagnostics all;
  for (const RunCheck& check : fleet.checks()) {
    const Diagnostics reasons = playproof::why_unsound(check);
    all.insert(all.end(), reasons.begin(), reasons.end());
  }
  return all;
}

std::string to_json(const HostNames& hosts) { return json::Writer().value(hosts.names).take(); }

Result<Triage> triage_with_checks(const Fleet& fleet, const Gates& gates, std::optional<Grouping> by,
                                  const std::vector<Check>& checks) {
  Result<Triage> answer = triage(fleet, gates, by);
  if (!answer) return answer;
  Result<std::vector<Triage::Check>> results = run_checks(fleet, checks);
  if (!results) return results.diagnostics();
  add_checks(*answer, *std::move(results));
  return answer;
}

Result<std::string> report(const Fleet& fleet, const ReportRequest& request) {
  if (!request.select.empty() && request.format != ReportFormat::prometheus)
    return Diagnostic{.code = codes::usage, .help = "Values can be selected only for the format prometheus."};
  if (!request.checks.empty() && request.format == ReportFormat::csv)
    return Diagnostic{.code = codes::usage, .help = "Checks are for the formats html, junit, markdown and prometheus."};
  const Result<std::vector<Triage::Check>> checks = run_checks(fleet, request.checks);
  if (!checks) return checks.diagnostics();
  switch (request.format) {
    case ReportFormat::csv:
      return to_csv(fleet, {.schema = request.schema, .hosts = request.hosts, .rows = request.rows});
    case ReportFormat::junit: return to_junit(fleet, *checks);
    case ReportFormat::markdown: return to_markdown(fleet, *checks);
    case ReportFormat::prometheus: {
      const Result<QueryAnswer> values =
          request.select.empty() ? QueryAnswer() : query(fleet, {.rows = request.rows, .select = request.select});
      if (!values) return values.diagnostics();
      if (has_only_labels(*values)) {
        return Diagnostic{.code = codes::usage,
                          .help = "A metric is a number, and texts only label it. Select a number or a boolean too."};
      }
      return to_prometheus(fleet, *checks, *values);
    }
    case ReportFormat::html: break;
  }
  if (Diagnostics reasons = why_unsound(fleet); !reasons.empty()) return reasons;
  if (fleet.options().later_wins) {
    return Diagnostic{
        .code = codes::usage,
        .help = "An HTML report judges its runs again by the usual rule, so it cannot let the later win."};
  }
  return to_html(request.page, fleet, request.checks);
}

}  // namespace playproof::api
