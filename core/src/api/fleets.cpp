#include <playproof/api/fleets.hpp>
#include <playproof/report.hpp>

#include "json/writer.hpp"

namespace playproof::api {

Result<JsonText> VerifyResults::answer() const {
  const Result<VerifyAnswer> verdicts = verify(*this);
  if (!verdicts) return verdicts.diagnostics();
  json::Writer out;
  out.begin_array();
  for (const AuditedVerification& one : verdicts->results) out.raw(audit ? to_json(one) : to_json(one.verification));
  return JsonText{out.end_array().take()};
}

Result<HostNames> SelectHosts::answer() const {
  Result<std::vector<std::string>> names = select_hosts(*fleet, words);
  if (!names) return names.diagnostics();
  return HostNames{*std::move(names)};
}

Result<Text> WriteReport::answer() const {
  const ReportFormat format = named<ReportFormat>(options.format).value_or(ReportFormat::html);
  if (format == ReportFormat::html) {
    return Diagnostic{.code = "invalid_argument",
                      .help = "`format` must be csv, junit or markdown. `npx playproof report` also writes HTML."};
  }
  if (format != ReportFormat::csv && (options.schema || options.hosts || options.rows))
    return Diagnostic{.code = "invalid_argument", .help = "`schema`, `hosts` and `rows` are for the format csv."};
  Result<std::string> document =
      options.schema ? to_csv(*fleet, {.schema = options.schema, .hosts = options.hosts, .rows = options.rows})
                     : report(*fleet, {.format = format, .rows = options.rows, .hosts = options.hosts});
  if (!document) return document.diagnostics();
  return Text{*std::move(document)};
}

}  // namespace playproof::api
