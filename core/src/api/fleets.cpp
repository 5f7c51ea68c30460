#include <playproof/api/fleets.hpp>

#include "base/codes/general.hpp"
#include "json/writer.hpp"

namespace playproof::api {
namespace {

/// `mistakes`, unless they might quote a secret. Each run may have been admitted with secrets of its own.
Diagnostics why_unreadable(std::string_view checks, const Diagnostics& mistakes, const Fleet& fleet) {
  const secrets::Matcher* tried = nullptr;
  for (const RunCheck& run : fleet.checks()) {
    if (std::exchange(tried, run.secrets.matcher()) == run.secrets.matcher()) continue;
    if (Diagnostics safe = read_checks(checks, {}, run.secrets).diagnostics(); safe != mistakes) return safe;
  }
  return mistakes;
}

Result<std::vector<Check>> checks_in(const CheckOptions& options, const Fleet& fleet) {
  Result<std::vector<Check>> checks = options.checks ? read_checks(*options.checks) : std::vector<Check>();
  if (!checks) return why_unreadable(*options.checks, checks.diagnostics(), fleet);
  for (const std::string& expression : options.fail_if) checks->push_back(fail_if(expression, options.rows));
  return checks;
}

}  // namespace

Result<Triage> TriageFleet::answer() const {
  if (options.rows && options.fail_if.empty())
    return Diagnostic{.code = codes::invalid_argument, .help = "`rows` is for `failIf`."};
  const Result<std::vector<Check>> checks = checks_in(options, *fleet);
  if (!checks) return checks.diagnostics();
  return triage_with_checks(*fleet, options, options.by, *checks);
}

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
    return Diagnostic{
        .code = codes::invalid_argument,
        .help = "`format` must be csv, junit, markdown or prometheus. `npx playproof report` also writes HTML."};
  }
  const bool has_idle_rows = options.rows && options.select.empty() && options.fail_if.empty();
  if (format != ReportFormat::csv && (options.schema || options.hosts || has_idle_rows))
    return Diagnostic{.code = codes::invalid_argument, .help = "`schema`, `hosts` and `rows` are for the format csv."};
  const Result<std::vector<Check>> checks = checks_in(options, *fleet);
  if (!checks) return checks.diagnostics();
  Result<std::string> document = report(*fleet, {.format = format,
                                                 .rows = options.rows,
                                                 .hosts = options.hosts,
                                                 .checks = *checks,
                                                 .select = options.select,
                                                 .schema = options.schema});
  if (!document) return document.diagnostics();
  return Text{*std::move(document)};
}

}  // namespace playproof::api
