#include <playproof/report.hpp>

#include <algorithm>
#include <array>

#include "base/codes/fleets.hpp"
#include "base/text.hpp"
#include "json/field_reader.hpp"
#include "report/columns.hpp"
#include "report/escape.hpp"
#include "schema/compiled.hpp"
#include "triage/hosts.hpp"
#include "triage/secrecy.hpp"

namespace playproof {
namespace {

constexpr std::array<std::string_view, 14> kHostColumns = {
    "host",    "outcome", "failed_task", "ok",         "changed",  "unreachable",   "failed",
    "skipped", "rescued", "ignored",     "check_mode", "evidence", "report_status", "report_error"};

/// These follow the report's columns, so that those keep their places.
constexpr std::array<std::string_view, 6> kLastColumns = {"cause",      "impact",      "groups",
                                                          "started_at", "finished_at", "check"};

/// A host or, without a target, a global report.
struct CsvSubject {
  std::string_view name;
  const Target* target = nullptr;
  const Entry* report = nullptr;
  const RunResult* run = nullptr;
  const RunCheck* check = nullptr;
  const std::vector<std::string>* groups = nullptr;
  std::vector<json::View> values;  ///< What its rows show: the report's data, or the items of a list in it.
};

CsvSubject subject_of(const Fleet& fleet, const FleetHost& host) {
  return {host.name,
          host.target,
          host.report,
          &fleet.runs()[host.run],
          &fleet.checks()[host.run],
          triaging::groups_of(host)};
}

Result<std::vector<CsvSubject>> choose_subjects(const Fleet& fleet, const CsvOptions& options) {
  std::vector<CsvSubject> subjects;
  if (options.hosts) {
    for (const std::string& name : *options.hosts) {
      const FleetHost* host = fleet.find(name);
      if (host == nullptr && triaging::holds_secret(fleet, name)) return triaging::secret_in("A host's name");
      if (host == nullptr)
        return Diagnostic{.code = codes::unknown_host, .help = "No run has this host.", .host = name};
      subjects.push_back(subject_of(fleet, *host));
    }
    return subjects;
  }
  for (const FleetHost& host : fleet.hosts()) subjects.push_back(subject_of(fleet, host));
  for (std::size_t index = 0; index < fleet.runs().size(); ++index) {
    const RunResult& run = fleet.runs()[index];
    const auto& reports = run.operation_result;
    if (reports && reports->global)
      subjects.push_back({.report = &*reports->global, .run = &run, .check = &fleet.checks()[index]});
  }
  return subjects;
}

std::vector<Column> csv_columns(const std::vector<CsvSubject>& subjects, const std::optional<Schema>& given) {
  if (given) return reporting::lay_out({&given->compiled().root}, {}, reporting::Purpose::exporting);
  std::vector<const schema::Node*> schemas;
  std::vector<json::View> unchecked;
  for (const CsvSubject& subject : subjects) {
    if (const Schema* schema = subject.check->schema()) {
      schemas.push_back(&schema->compiled().root);
    } else {
      unchecked.insert(unchecked.end(), subject.values.begin(), subject.values.end());
    }
  }
  return reporting::lay_out(schemas, unchecked, reporting::Purpose::exporting);
}

/// Replaces each report by the items of its list `name`, and gives their columns.
Result<std::vector<Column>> unfold(std::string_view name, const std::vector<Column>& columns,
                                   std::vector<CsvSubject>& subjects) {
  std::vector<std::string> lists;
  for (const Column& column : columns) {
    if (column.items.empty()) continue;
    lists.push_back(column.name);
    if (column.name != name) continue;
    for (CsvSubject& subject : subjects) {
      if (subject.values.empty()) continue;
      const json::View list = json::FieldReader(subject.values[0]).field(column.path);
      subject.values.assign(list.is_null() ? 1 : 0, list);
      for (const json::View item : list.items()) subject.values.push_back(item);
    }
    return column.items;
  }
  return Diagnostic{.code = codes::unknown_list,
                    .help = text::concat({"The reports have no list of that name. They have ",
                                          lists.empty() ? "none" : text::join(lists, ", "), "."})};
}

/// Where two columns would share a name, the one further right gets a prefix.
std::string csv_header(const std::vector<Column>& columns) {
  std::vector<std::string> names(kHostColumns.begin(), kHostColumns.end());
  for (const Column& column : columns) {
    const bool is_taken = std::find(kHostColumns.begin(), kHostColumns.end(), column.name) != kHostColumns.end();
    names.push_back(reporting::csv_text(is_taken ? "data." + column.name : column.name));
  }
  for (const std::string_view name : kLastColumns)
    names.push_back(text::concat({std::find(names.begin(), names.end(), name) != names.end() ? "host." : "", name}));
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

std::string last_cells(const CsvSubject& subject) {
  const Target* target = subject.target;
  const std::optional<Cause> cause = target != nullptr ? triaging::deciding_cause(*target) : std::nullopt;
  const auto time = [](const std::optional<Timestamp>& moment) { return moment ? format_timestamp(*moment) : ""; };
  return text::concat(
      {",", cause ? name_of(*cause) : "", ",", target != nullptr && target->impact ? name_of(*target->impact) : "", ",",
       subject.groups != nullptr ? reporting::csv_text(text::join(*subject.groups, " ")) : "", ",",
       time(subject.run->started_at), ",", time(subject.run->finished_at), ",", name_of(subject.check->state), "\r\n"});
}

}  // namespace

Result<std::string> to_csv(const Fleet& fleet, const CsvOptions& options) {
  Result<std::vector<CsvSubject>> subjects = choose_subjects(fleet, options);
  if (!subjects) return subjects.diagnostics();
  for (CsvSubject& subject : *subjects) {
    if (subject.report != nullptr && subject.report->data) subject.values.emplace_back(*subject.report->data);
  }
  Result<std::vector<Column>> columns = csv_columns(*subjects, options.schema);
  if (options.rows) columns = unfold(*options.rows, *columns, *subjects);
  if (!columns) return columns.diagnostics();

  std::string out = csv_header(*columns);
  for (CsvSubject& subject : *subjects) {
    const std::string start = host_cells(subject);
    const std::string end = last_cells(subject);
    if (subject.values.empty()) subject.values.emplace_back();  // No host goes unmentioned.
    for (const json::View value : subject.values) {
      out += start;
      json::FieldReader row(value);
      for (const Column& column : *columns) reporting::append_csv_cell(row.field(column.path), out);
      out += end;
    }
  }
  return out;
}

}  // namespace playproof
