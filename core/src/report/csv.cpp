#include <playproof/report.hpp>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "compare/slices.hpp"
#include "report/columns.hpp"
#include "report/escape.hpp"
#include "schema/compiled.hpp"

namespace playproof {
namespace {

using reporting::Column;

constexpr std::array<std::string_view, 14> kHostColumns = {
    "host",    "outcome", "failed_task", "ok",         "changed",  "unreachable",   "failed",
    "skipped", "rescued", "ignored",     "check_mode", "evidence", "report_status", "report_error"};

/// A host or, without a target, a global report.
struct CsvSubject {
  std::string_view name;
  const Target* target = nullptr;
  const Entry* report = nullptr;
  const RunResult* run = nullptr;
  std::vector<std::string_view> values;  ///< What its rows show: the report's data, or the items of a list in it.
};

CsvSubject subject_of(const Fleet& fleet, const FleetHost& host) {
  return {host.name, host.target, host.report, &fleet.runs()[host.run]};
}

Result<std::vector<CsvSubject>> choose_subjects(const Fleet& fleet, const CsvOptions& options) {
  std::vector<CsvSubject> subjects;
  if (options.hosts) {
    for (const std::string& name : *options.hosts) {
      const FleetHost* host = fleet.find(name);
      if (host == nullptr) return Diagnostic{.code = "unknown_host", .help = "No run has this host.", .host = name};
      subjects.push_back(subject_of(fleet, *host));
    }
    return subjects;
  }
  for (const FleetHost& host : fleet.hosts()) subjects.push_back(subject_of(fleet, host));
  for (const RunResult& run : fleet.runs()) {
    const auto& reports = run.operation_result;
    if (reports && reports->global) subjects.push_back({.report = &*reports->global, .run = &run});
  }
  return subjects;
}

std::vector<std::string_view> all_values(const std::vector<CsvSubject>& subjects) {
  std::vector<std::string_view> values;
  for (const CsvSubject& subject : subjects) values.insert(values.end(), subject.values.begin(), subject.values.end());
  return values;
}

/// Replaces each report by the items of its list `name`, and gives their columns.
Result<std::vector<Column>> unfold(std::string_view name, const std::vector<Column>& columns,
                                   std::vector<CsvSubject>& subjects) {
  const std::vector<std::string_view> reports = all_values(subjects);
  std::vector<std::string> lists;
  for (const Column& column : columns) {
    const auto holds_list = [&column](std::string_view data) { return slices::is_array(cell_of(data, column)); };
    if (column.node != nullptr ? (column.node->types & schema::kArray) == 0
                               : std::none_of(reports.begin(), reports.end(), holds_list))
      continue;
    lists.push_back(column.name.empty() ? "data" : column.name);
    if (lists.back() != name) continue;
    for (CsvSubject& subject : subjects) {
      if (subject.values.empty()) continue;
      const std::string_view list = cell_of(subject.values[0], column);
      subject.values = list == "null" ? std::vector{list} : slices::items_of(list);
    }
    return reporting::columns_of(column.node != nullptr ? column.node->items.get() : nullptr, all_values(subjects));
  }
  return Diagnostic{.code = "unknown_list",
                    .help = text::concat({"The reports have no list of that name. They have ",
                                          lists.empty() ? "none" : text::join(lists, ", "), "."})};
}

std::string csv_header(const std::vector<Column>& columns) {
  std::vector<std::string> names(kHostColumns.begin(), kHostColumns.end());
  for (const Column& column : columns) {
    const bool is_taken = std::find(kHostColumns.begin(), kHostColumns.end(), column.name) != kHostColumns.end();
    names.push_back(column.name.empty() ? "data" : reporting::csv_text(is_taken ? "data." + column.name : column.name));
  }
  return text::join(names, ",") + "\r\n";
}

std::string counter_cells(const Target* target) {
  if (target == nullptr || !target->counters) return ",,,,,,,";
  const Counters& counters = *target->counters;
  std::string out;
  for (const std::optional<std::uint32_t>& count : std::initializer_list<std::optional<std::uint32_t>>{
           counters.ok, counters.changed, counters.unreachable, counters.failed, counters.skipped, counters.rescued,
           counters.ignored})
    out += text::concat({",", count ? std::to_string(*count) : "null"});
  return out;
}

std::string host_cells(const CsvSubject& subject) {
  const Target* target = subject.target;
  const Entry* report = subject.report;
  const std::optional<bool> check_mode = subject.run->check_mode;
  const std::string_view checked = check_mode == true ? "true" : "false";
  return text::concat({reporting::csv_text(subject.name), ",", target != nullptr ? name_of(target->outcome) : "", ",",
                       target != nullptr && target->failed_task ? reporting::csv_text(target->failed_task->name) : "",
                       counter_cells(target), ",", check_mode ? checked : "null", ",", name_of(subject.run->evidence),
                       ",", report != nullptr ? name_of(report->status) : "", ",",
                       report != nullptr && report->error ? name_of(*report->error) : ""});
}

/// A negative number is no formula, and stays a number.
std::string data_cell(std::string_view value) {
  return value.starts_with('-') ? std::string(value) : reporting::csv_text(slices::plain(value));
}

}  // namespace

Result<std::string> to_csv(const Fleet& fleet, const CsvOptions& options) {
  Result<std::vector<CsvSubject>> subjects = choose_subjects(fleet, options);
  if (!subjects) return subjects.diagnostics();
  for (CsvSubject& subject : *subjects) {
    if (subject.report != nullptr && subject.report->data) subject.values.emplace_back(*subject.report->data);
  }
  Result<std::vector<Column>> columns =
      reporting::columns_of(options.schema ? &options.schema->compiled().root : nullptr, all_values(*subjects));
  if (options.rows) columns = unfold(*options.rows, *columns, *subjects);
  if (!columns) return columns.diagnostics();

  std::string out = csv_header(*columns);
  for (CsvSubject& subject : *subjects) {
    const std::string start = host_cells(subject);
    if (subject.values.empty()) subject.values.emplace_back();  // No host goes unmentioned.
    for (const std::string_view value : subject.values) {
      out += start;
      for (const Column& column : *columns) out.append(",").append(data_cell(cell_of(value, column)));
      out += "\r\n";
    }
  }
  return out;
}

}  // namespace playproof
