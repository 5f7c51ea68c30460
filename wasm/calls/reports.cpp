#include <playproof/compare.hpp>
#include <playproof/report.hpp>

#include <array>

#include "calls/options.hpp"
#include "calls/runs.hpp"

namespace playproof::calls {
namespace {

/// The option `earlier` says how many of the inputs make the earlier fleet.
Answer compare_inputs(Session& session, const Arguments& arguments) {
  std::optional<int> earlier;
  Options(arguments[kOptions]).read("earlier", earlier);
  const std::span<const std::string_view> inputs = arguments.from(kFirstInput);
  const std::size_t split = std::min(static_cast<std::size_t>(earlier.value_or(1)), inputs.size());
  const Result<Fleet> before = read_fleet(session, arguments, inputs.first(split));
  if (!before) return before.diagnostics();
  const Result<Fleet> after = read_fleet(session, arguments, inputs.subspan(split));
  if (!after) return after.diagnostics();
  return to_json(compare(*before, *after));
}

/// The options also have `format`, `hosts` and `rows`. A schema or nothing comes before the inputs.
Answer report_inputs(Session& session, const Arguments& arguments) {
  Options options(arguments[kOptions]);
  std::optional<std::string> format;
  CsvOptions csv;
  options.read("format", format);
  options.read("hosts", csv.hosts);
  options.read("rows", csv.rows);
  if (!options.problems().empty()) return options.problems();
  if (!arguments[kFirstInput].empty()) {
    const Result<Schema> schema = session.schemas.get(arguments[kFirstInput]);
    if (!schema) return schema.diagnostics();
    csv.schema = *schema;
  }
  const Result<Fleet> fleet = read_fleet(session, arguments, arguments.from(kFirstInput + 1));
  if (!fleet) return fleet.diagnostics();
  if (format == "csv") return to_csv(*fleet, csv);
  return Diagnostic{.code = "invalid_argument",
                    .help = "`format` must be csv. `npx playproof report` writes the others."};
}

constexpr std::array kReportCalls = {
    Call{"compare", compare_inputs},
    Call{"report", report_inputs},
};

}  // namespace

std::span<const Call> report_calls() { return kReportCalls; }

}  // namespace playproof::calls
