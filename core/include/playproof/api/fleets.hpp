#pragma once

#include <playproof/api/answers.hpp>
#include <playproof/api/checking.hpp>
#include <playproof/api/runs.hpp>
#include <playproof/columns.hpp>
#include <playproof/compare.hpp>
#include <playproof/history.hpp>
#include <playproof/triage.hpp>

#include <optional>
#include <string>
#include <utility>
#include <vector>

/// The work of <playproof/api/runs.hpp> as requests.
namespace playproof::api {

/// Gives an array, with the verdict on each result.
struct VerifyResults : VerifyRequest {
  Result<JsonText> answer() const;
};

/// Takes the runs out of the admission.
struct OpenFleet {
  Admission* admission = nullptr;
  FleetOptions options;
  Result<Fleet> answer() const { return fleet_of(std::move(*admission), options); }
};

/// Takes the runs out of the admission. Bare `operation_result`s count too.
struct ListColumns {
  Admission* admission = nullptr;
  std::vector<Column> answer() const { return columns_of(Fleet::of(std::move(admission->runs))); }
};

struct CheckOptions {
  std::optional<std::string_view> checks;  ///< The text of a checks file.
  std::vector<std::string> fail_if;
  std::optional<std::string> rows;  ///< For `fail_if`.
};

struct TriageOptions : Gates, CheckOptions {
  std::optional<Grouping> by;
};

struct TriageFleet {
  const Fleet* fleet = nullptr;
  TriageOptions options;
  Result<Triage> answer() const;
};

struct QueryFleet {
  const Fleet* fleet = nullptr;
  Query options;
  Result<QueryAnswer> answer() const { return query(*fleet, options); }
};

struct ListNames {
  const Fleet* fleet = nullptr;
  RowsOption options;
  Result<std::vector<ExpressionName>> answer() const { return expression_names(*fleet, options.rows); }
};

struct SelectHosts {
  const Fleet* fleet = nullptr;
  std::vector<std::string> words;
  Result<HostNames> answer() const;
};

struct LimitList {
  std::vector<std::string> hosts;
  Text answer() const { return {limit_list(hosts)}; }
};

struct RunId {
  std::string_view bytes;
  Text answer() const { return {history::run_id(bytes)}; }
};

struct CompareFleets {
  const Fleet* before = nullptr;
  const Fleet* after = nullptr;
  Comparison answer() const { return compare(*before, *after); }
};

/// `schema` and `hosts` are for CSV, as in CsvOptions. `rows` is for CSV and `select` too.
struct ReportOptions : CheckOptions {
  std::string format;  ///< Any but `html`, which needs the dashboard's page.
  std::optional<Schema> schema;
  std::optional<std::vector<std::string>> hosts;
  std::vector<std::string> select;
};

struct WriteReport {
  const Fleet* fleet = nullptr;
  ReportOptions options;
  Result<Text> answer() const;
};

}  // namespace playproof::api
