#pragma once

#include <playproof/fleet.hpp>
#include <playproof/intake.hpp>
#include <playproof/operations.hpp>
#include <playproof/query.hpp>
#include <playproof/words.hpp>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// What every door does with runs. `sound_results` imports them, and `triage` and `compare` take the fleet from here.
namespace playproof::api {

/// The admitted runs as one fleet. It fails as `whole_runs` does.
Result<Fleet> fleet_of(Admission admission, FleetOptions options = {});

/// For people: the inputs that were plainly something else. Empty when there is none.
std::string list_unused(const Admission& admission);

/// For people: the runs that hold, but whose reports were not checked. A result has no place to say so itself.
std::string list_doubts(const Admission& admission);
/// The same beside a bare list of hosts, for which the runs that do not hold are named too.
std::string list_doubts(const Fleet& fleet);

/// Why some run of the fleet does not hold. Empty when all do.
Diagnostics why_unsound(const Fleet& fleet);

/// What `select_hosts` gives.
struct HostNames {
  std::vector<std::string> names;
};
/// `[NAME]`
std::string to_json(const HostNames& hosts);

/// `playproof::triage`, with each check as a further gate.
Result<Triage> triage_with_checks(const Fleet& fleet, const Gates& gates, std::optional<Grouping> by,
                                  const std::vector<Check>& checks);

struct VerifyRequest {
  /// A RunResult or a bare `operation_result`, several in a row or in an array, or an HTML report.
  std::string_view results;
  IntakeOptions options;
  bool audit = false;
  std::optional<std::string>
      signature_beside;  ///< The text of `FILE.sig`, which counts only if the options ask for anything.
};

struct VerifyAnswer {
  std::vector<AuditedVerification> results;  ///< At least one.
  bool audited = false;
  bool is_from_page = false;  ///< The results lay in an HTML report.
};

/// Checks each result against the contract that intake chooses for it, without building the runs. Fails with
/// `unknown_operation` when no result has one, and with `wrong_file` for runs that only `import` reads.
Result<VerifyAnswer> verify(const VerifyRequest& request);

/// A line for each result: its Verification or, when audited, its AuditedVerification.
std::string to_json(const VerifyAnswer& answer);
std::string to_text(const VerifyAnswer& answer, TextStyle style = {});
/// The worst of the results'.
Exit exit_code(const VerifyAnswer& answer);

enum class ReportFormat { html, csv, junit, markdown, prometheus };

struct ReportRequest {
  ReportFormat format = ReportFormat::markdown;
  std::optional<std::string> rows;                ///< For CSV, as in CsvOptions; for `select`, as in Query.
  std::optional<std::vector<std::string>> hosts;  ///< For CSV.
  std::string_view page;                          ///< For HTML: the built `report.html`.
  std::vector<Check> checks;                      ///< For any format but CSV.
  std::vector<std::string> select;                ///< For Prometheus: the reports' values to add.
  std::optional<Schema> schema;                   ///< For CSV.
};

/// An HTML report holds results that are read again, so it is refused for a fleet with a run that does not hold,
/// and for one made with `later_wins`.
Result<std::string> report(const Fleet& fleet, const ReportRequest& request);

}  // namespace playproof::api

template <>
inline constexpr std::array<std::string_view, 5> playproof::kNames<playproof::api::ReportFormat> = {
    "html", "csv", "junit", "markdown", "prometheus"};
