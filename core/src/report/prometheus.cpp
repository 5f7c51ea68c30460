#include <playproof/report.hpp>

#include <algorithm>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "json/view.hpp"
#include "report/gauge.hpp"
#include "triage/hosts.hpp"
#include "triage/notes.hpp"

namespace playproof {
namespace {

using reporting::Gauge;
using reporting::MetricLabels;

std::string_view operation_label(const RunResult& run) { return run.operation ? std::string_view(*run.operation) : ""; }

/// What keeps this file's series apart from those of another operation's file.
std::string fleet_label(const Fleet& fleet) {
  std::set<std::string> names;
  for (const RunResult& run : fleet.runs()) {
    if (run.operation) names.insert(*run.operation);
  }
  return text::join({names.begin(), names.end()}, ",");
}

std::string run_metrics(const Fleet& fleet) {
  Gauge status("run_status", "1 for the status of each run, with the verdict of its check.");
  Gauge started("run_start_timestamp_seconds", "When the run began.");
  Gauge finished("run_finish_timestamp_seconds", "When the run ended.");
  for (std::size_t index = 0; index < fleet.runs().size(); ++index) {
    const RunResult& run = fleet.runs()[index];
    const std::string number = std::to_string(index + 1);
    MetricLabels labels = {{"operation", operation_label(run)}, {"run", number}};
    if (run.started_at) started.add(labels, reporting::in_seconds(*run.started_at));
    if (run.finished_at) finished.add(labels, reporting::in_seconds(*run.finished_at));
    labels.insert(labels.end(),
                  {{"status", name_of(run.status)}, {"check", triaging::verdict_of(fleet.checks()[index])}});
    status.add(labels, 1);
  }
  return text::concat({status.text(), started.text(), finished.text()});
}

std::string host_metrics(const Fleet& fleet, std::string_view operation) {
  Gauge hosts("hosts", "How many hosts have each outcome.");
  Gauge outcome("host_outcome", "1 for the outcome of each host.");
  Gauge cause("host_cause", "1 for the cause of the failure that decided a host's outcome.");
  Gauge report("report_status", "1 for the status of each report. A global one has no host.");
  for (const Outcome counted : kWorstFirst) {
    const auto has_it = [counted](const FleetHost& host) { return host.target->outcome == counted; };
    hosts.add({{"operation", operation}, {"outcome", name_of(counted)}},
              static_cast<double>(std::count_if(fleet.hosts().begin(), fleet.hosts().end(), has_it)));
  }
  for (const FleetHost& host : fleet.hosts()) {
    const auto with = [&](std::string_view label, std::string_view content) {
      return MetricLabels{{"operation", operation}, {"host", host.name}, {label, content}};
    };
    outcome.add(with("outcome", name_of(host.target->outcome)), 1);
    if (const std::optional<Cause> known = triaging::deciding_cause(*host.target))
      cause.add(with("cause", name_of(*known)), 1);
    if (host.report != nullptr) report.add(with("status", name_of(host.report->status)), 1);
  }
  for (std::size_t index = 0; index < fleet.runs().size(); ++index) {
    const std::optional<OperationResult>& reports = fleet.runs()[index].operation_result;
    if (reports && reports->global && !fleet.superseded(index))
      report.add({{"operation", operation}, {"status", name_of(reports->global->status)}}, 1);
  }
  return text::concat({hosts.text(), outcome.text(), cause.text(), report.text()});
}

std::string check_metrics(const std::vector<Triage::Check>& checks, std::string_view operation) {
  Gauge passed("check_passed", "1 when the check passed, and 0 when it did not.");
  Gauge hosts("check_hosts", "How many hosts passed the check, failed it, or are unknown.");
  for (const Triage::Check& check : checks) {
    passed.add({{"operation", operation}, {"check", check.name}}, check.passed ? 1 : 0);
    const std::pair<std::string_view, std::size_t> counts[] = {
        {"passed", check.kept.size()}, {"failed", check.failed_hosts}, {"unknown", check.unknown_hosts}};
    for (const auto& [result, count] : counts)
      hosts.add({{"operation", operation}, {"check", check.name}, {"result", result}}, static_cast<double>(count));
  }
  return passed.text() + hosts.text();
}

std::string value_metrics(const QueryAnswer& answer, std::string_view operation) {
  Gauge gauge("report_value", "A selected number of a report. True is 1 and false is 0.");
  for (const QueryAnswer::Row& row : answer.rows) {
    std::vector<std::string> texts;
    for (const std::string& value : row.values) {
      if (json::View(value).is_string()) texts.push_back(json::View(value).string());
    }
    const std::string position = row.name.item ? std::to_string(*row.name.item) : "";
    const std::string item = texts.empty() ? position : text::join(texts, ",");
    const std::string host = row.name.host.value_or("");
    for (std::size_t column = 0; column < row.values.size(); ++column) {
      const json::View value(row.values[column]);
      if (!value.number() && !value.is_true() && !value.is_false()) continue;
      const double number = value.number().value_or(value.is_true() ? 1 : 0);
      MetricLabels labels = {
          {"operation", operation}, {"host", host}, {"select", answer.columns[column]}, {"item", item}};
      if (gauge.add(labels, number)) continue;
      // Two items have the same texts.
      labels.emplace_back("position", position);
      gauge.add(labels, number);
    }
  }
  return gauge.text();
}

}  // namespace

std::string to_prometheus(const Fleet& fleet, const std::vector<Triage::Check>& checks, const QueryAnswer& values) {
  const std::string operation = fleet_label(fleet);
  return text::concat({run_metrics(fleet), host_metrics(fleet, operation), check_metrics(checks, operation),
                       value_metrics(values, operation)});
}

}  // namespace playproof
