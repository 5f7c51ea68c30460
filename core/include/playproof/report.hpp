#pragma once

#include <playproof/fleet.hpp>
#include <playproof/query.hpp>
#include <playproof/schema.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// A fleet as a document for other tools. In every format, host names and report strings stay text.
namespace playproof {

struct CsvOptions {
  /// Gives the columns. Without it they follow from the runs' contracts or, for a run without one, its reports' keys.
  std::optional<Schema> schema;
  /// Only these hosts, in this order. A name that the fleet lacks is `unknown_host`.
  std::optional<std::vector<std::string>> hosts;
  /// A column that holds a list, such as `filesystems`: each item gets a row. Another name is `unknown_list`.
  std::optional<std::string> rows;
};

/// RFC 4180, with a row for each host. A report that is not available has its status and empty cells, a null is
/// `null`, and text that a spreadsheet would take for a formula starts with an apostrophe.
Result<std::string> to_csv(const Fleet& fleet, const CsvOptions& options = {});

/// JUnit XML with a test case for each host, one for a global report, one for a run that no host explains, and
/// one for a run whose check does not hold.
std::string to_junit(const Fleet& fleet);
/// The same with a further suite, which has a test case for each check.
std::string to_junit(const Fleet& fleet, const std::vector<Triage::Check>& checks);

/// GitHub-flavoured Markdown for a job summary. Long lists are cut, and say by how much.
std::string to_markdown(const Fleet& fleet);
std::string to_markdown(const Fleet& fleet, const std::vector<Triage::Check>& checks);

/// Gauges for Prometheus's textfile collector. What is unknown has no series. Of `values`, each number is a series, and
/// the texts of its row are its `item` label.
std::string to_prometheus(const Fleet& fleet, const std::vector<Triage::Check>& checks = {},
                          const QueryAnswer& values = {});

/// `host`, `item`, the columns, and `unknown`, which has the reason in the rows that could not be told.
std::string to_csv(const QueryAnswer& answer);

/// The dashboard's one-file page with the fleet's runs and the contract of each in it. `page` is the built
/// `report.html`; other text is `damaged_template`. A run that has RunCheck::original is there byte for byte, with its
/// signature.
Result<std::string> to_html(std::string_view page, const Fleet& fleet);
/// The same with checks, which the page runs when it is opened.
Result<std::string> to_html(std::string_view page, const Fleet& fleet, const std::vector<Check>& checks);

/// The same with one contract, for results that have not been through intake.
Result<std::string> to_html(std::string_view page, const std::vector<RunResult>& runs,
                            const std::optional<Contract>& contract);

}  // namespace playproof
