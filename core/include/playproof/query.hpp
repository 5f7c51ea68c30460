#pragma once

#include <playproof/evolution.hpp>
#include <playproof/triage.hpp>
#include <playproof/unknown.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Questions about a fleet's reports, and gates on the answers. Expressions are written as in Ansible's `when`; see
/// docs/query.md. One that does not fit the reports' schema fails before any data is read, with `invalid_expression`,
/// `unknown_name`, `wrong_type` or `not_in_enum`, and with its position as the `column`.
namespace playproof {

struct Query {
  std::optional<std::string> rows;  ///< A list in the report, to test each item of. Without it, each host is a row.
  std::optional<std::string> where;
  std::vector<std::string> select;  ///< By default every field of the report, or of the item.
  std::optional<std::string> sort;  ///< Rows for which it is unknown come last. Ties stay in the order of hosts.
  bool descending = false;
  std::optional<std::size_t> limit;
};

struct QueryAnswer {
  struct Row {
    RowName name;
    std::vector<std::string> values;  ///< Compact JSON, one for each column. What is unknown is null.
  };

  std::size_t tested = 0;   ///< Every row, whether it matched, did not, or is unknown.
  std::size_t matched = 0;  ///< Before the limit.
  std::vector<std::string> columns;
  std::vector<Row> rows;
  std::vector<UnknownRow> unknown;  ///< Those of which it cannot be told whether they match. The limit cuts none.
  Diagnostics diagnostics;          ///< For each run whose check is not `consistent`.
  bool holds = true;                ///< As in RunCheck, for every run.
};

Result<QueryAnswer> query(const Fleet& fleet, const Query& question);

/// The hosts of the rows, each once, in their order.
std::vector<std::string> hosts_of(const QueryAnswer& answer);

/// `{tested, matched, columns, rows: [{host, item, values}], unknown: [{host, item, reason}], diagnostics}`
std::string to_json(const QueryAnswer& answer);
/// An aligned table, and then the summary.
std::string to_text(const QueryAnswer& answer, TextStyle style = {});
/// How many rows matched, how many hosts are unknown and why, and what is doubtful about the runs.
std::string summary_of(const QueryAnswer& answer, TextStyle style = {});
/// Whatever the rows are, it is `rejected` only when a run does not hold.
Exit exit_code(const QueryAnswer& answer);

/// A name that an expression can use.
struct ExpressionName {
  std::string name;  ///< As it is written, such as `host.cause` or `report.kernel.release`.
  std::string type;  ///< For people, such as `a number`.
  std::optional<std::string> description;
  std::vector<std::string> values;  ///< The texts of its `enum`.
};

/// What an editor can offer for a query with these `rows`: the row's declared fields, and then the other names.
Result<std::vector<ExpressionName>> expression_names(const Fleet& fleet, const std::optional<std::string>& rows = {});

/// `[{name, type, description, values}]`
std::string to_json(const std::vector<ExpressionName>& names);

/// A rule that every host must keep.
struct Check {
  std::string name;
  std::optional<std::string> schema;  ///< It applies only to reports with this label.
  std::optional<std::string> rows;
  std::optional<std::string> when;
  std::vector<std::string> that;  ///< All must be true.
  std::string allow = "0";        ///< Hosts that may break it: a count, or a percentage of those that it applies to.
  std::string allow_unknown = "0";
  bool inverted = false;            ///< A host breaks it when `that` is true, as with `--fail-if`.
  std::optional<std::string> file;  ///< Where it was written, for messages.
  std::optional<std::uint32_t> line;
};

/// Reads a checks file, and the syntax of its expressions. Fails with `invalid_check` or `invalid_expression`.
Result<std::vector<Check>> read_checks(std::string_view text, std::string_view file_name = {});
/// The same, but the mistakes of a file that holds a secret are not quoted.
Result<std::vector<Check>> read_checks(std::string_view text, std::string_view file_name, const Secrets& secrets);

/// A checks file, in JSON, that gives the same verdicts.
std::string to_json(const std::vector<Check>& checks);

/// The check that fails where the expression is true.
Check fail_if(const std::string& expression, const std::optional<std::string>& rows = std::nullopt);

/// Why the check does not fit reports of this schema. Empty when it does.
Diagnostics check_against(const Check& check, const Schema& schema);
/// The same for a catalog. A check with a `schema` must fit every report of that label, in the catalog or else in the
/// bundled one. Any other must fit some operation of the catalog.
Diagnostics check_against(const Check& check, const Catalog& catalog);

/// What a revision does to each check. Lone schemas have no label, so a check's `schema` plays no part with them.
std::vector<RevisedCheck> revise_checks(const std::vector<Check>& checks, const Schema& before, const Schema& after);
std::vector<RevisedCheck> revise_checks(const std::vector<Check>& checks, const Catalog& before, const Catalog& after);

/// A check that applies to no host does not pass. Two checks of one name are `invalid_check`.
Result<std::vector<Triage::Check>> run_checks(const Fleet& fleet, const std::vector<Check>& checks);

/// Makes each a gate of the triage.
void add_checks(Triage& triage, std::vector<Triage::Check> results);

}  // namespace playproof
