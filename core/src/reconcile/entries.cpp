#include "reconcile/entries.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/codes/operations.hpp"
#include "base/codes/results.hpp"
#include "base/codes/runs.hpp"

namespace playproof::reconciler {
namespace {

/// What the rows of the status table ask about.
struct Case {
  const Evidence& run;
  Slot& slot;
  const std::string* host;
  contract::EnvelopeChecker& checker;
  std::size_t free_bytes;
  bool advises_always;

  /// An envelope is read only when no earlier row has settled the matter.
  const contract::EnvelopeVerdict& envelope() const {
    if (!slot.verdict) slot.verdict = checker.check(std::exchange(slot.envelope, {}));
    return *slot.verdict;
  }
  bool has_final() const { return slot.final == Final::same || slot.final == Final::different; }
  bool untouched() const { return slot.publications == 0 && !slot.wrong_scope && (!has_final() || slot.dropped); }
  bool final_agrees() const {
    return slot.final == Final::same || (slot.final == Final::unseen && run.level != EvidenceLevel::reconciled);
  }
};

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the columns are in reading order.
struct StatusRow {
  bool (*matches)(const Case&);
  EntryStatus status;
  std::optional<ErrorCode> error;
  std::string_view code;  ///< Of the diagnostic. Empty where one diagnostic speaks for the whole run.
  std::string_view help;
  bool detailed = false;  ///< The envelope's own diagnostics, where it has any, say it better.
};

constexpr bool kDetailed = true;

/// An entry's status is the first row that matches.
constexpr StatusRow kStatusTable[] = {
    {[](const Case& c) { return c.run.not_started; }, EntryStatus::not_started, ErrorCode::incomplete},

    {[](const Case& c) {
       return !c.run.accounted || !c.run.intact || c.run.level == EvidenceLevel::counters || c.slot.doubt;
     },
     EntryStatus::indeterminate, ErrorCode::incomplete},

    {[](const Case& c) { return c.slot.sensitive; }, EntryStatus::withheld, ErrorCode::withheld,
     codes::sensitive_publisher,
     "The report was published under no_log. Publish only fields that are safe to show, from a task without no_log."},

    {[](const Case& c) { return c.slot.masked; }, EntryStatus::withheld, ErrorCode::withheld, codes::report_masked,
     "Ansible masked a secret in the report, such as a vaulted value. Leave out the field that holds it."},

    {[](const Case& c) { return c.untouched() && !c.advises_always; }, EntryStatus::missing, ErrorCode::missing,
     codes::report_missing,
     "No set_stats task published aim_output. Check that the host got as far as the publisher, and that no condition "
     "or tag skipped it."},
    {[](const Case& c) { return c.untouched(); }, EntryStatus::missing, ErrorCode::missing, codes::report_missing,
     "No set_stats task published aim_output. Skipped and failed tasks publish nothing: put the publisher in an "
     "always section if a failing host should report."},

    {[](const Case& c) { return c.host != nullptr && *c.host == kGlobalSlotName; }, EntryStatus::invalid,
     ErrorCode::invalid, codes::reserved_host_name,
     "Ansible keeps its global statistics under the name _run, so this host cannot report. Rename it."},
    {[](const Case& c) { return c.slot.foreign; }, EntryStatus::invalid, ErrorCode::invalid, codes::foreign_publisher,
     "Another action than the builtin set_stats returned aim_output. Publish with ansible.builtin.set_stats, by its "
     "full name."},
    {[](const Case& c) { return c.slot.looped; }, EntryStatus::invalid, ErrorCode::invalid, codes::looped_publication,
     "The publisher has a loop. Collect the items in a variable and publish once."},
    {[](const Case& c) { return c.slot.wrong_scope; }, EntryStatus::invalid, ErrorCode::invalid, codes::wrong_scope,
     "The publisher's scope is not the declared one. Set per_host: true for a per-host report, and false for a global "
     "one."},
    {[](const Case& c) { return c.slot.aggregated; }, EntryStatus::invalid, ErrorCode::invalid,
     codes::aggregated_publication, "The publisher aggregates, as set_stats does by default. Set aggregate: false."},
    {[](const Case& c) { return c.slot.publications > 1 || c.slot.dropped; }, EntryStatus::invalid, ErrorCode::invalid,
     codes::duplicate_publication,
     "The report was published more than once. Publish it once; note that run_once runs for every serial batch."},
    {[](const Case& c) { return c.slot.publications == 0; }, EntryStatus::invalid, ErrorCode::invalid,
     codes::unpublished_statistic,
     "The final statistics hold a report that this host did not publish. Another action set it, or run_once copied "
     "it. Let every host run ansible.builtin.set_stats itself."},
    {[](const Case& c) { return !c.final_agrees(); }, EntryStatus::invalid, ErrorCode::invalid,
     codes::final_statistic_differs,
     "The final statistic is not the published value. Look for another task or callback that sets aim_output, and "
     "for keys that start with _ansible_."},

    {[](const Case& c) { return c.envelope().over_limit; }, EntryStatus::invalid, ErrorCode::limit,
     codes::report_too_large,
     "The report is over a limit of size or depth. Publish less, or split it between operations.", kDetailed},

    {[](const Case& c) { return c.envelope().not_envelope; }, EntryStatus::invalid, ErrorCode::invalid,
     "invalid_envelope",
     "aim_output must hold exactly protocol, schema and data, with the declared labels and only JSON values.",
     kDetailed},

    {[](const Case& c) { return c.envelope().holds_secret; }, EntryStatus::withheld, ErrorCode::withheld,
     codes::secret_in_report, "A supplied secret occurs in the report. Leave out the field that holds it."},

    {[](const Case& c) { return c.envelope().breaks_schema; }, EntryStatus::invalid, ErrorCode::invalid,
     codes::schema_violation, "The report does not follow its schema.", kDetailed},

    // A recording keeps no data for a report that did not fit.
    {[](const Case& c) { return c.envelope().bytes > c.free_bytes || c.envelope().data.empty(); }, EntryStatus::invalid,
     ErrorCode::limit, codes::run_limit_exceeded,
     "The reports of earlier hosts fill the run's 16 MiB. Publish less, or split the hosts between runs with --limit."},

    {[](const Case&) { return true; }, EntryStatus::available, std::nullopt},
};

}  // namespace

EntryJudge::EntryJudge(const Evidence& evidence, const Contract& contract, const Secrets& secrets,
                       Diagnostics& diagnostics)
    : evidence_(evidence),
      required_(contract.declaration.required),
      checker_(contract, secrets),
      diagnostics_(diagnostics) {}

Entry EntryJudge::judge(Slot& slot, const std::string* host, bool always_would_help) {
  // Version 1.0 gives that advice for every missing report.
  const Case subject{evidence_,
                     slot,
                     host,
                     checker_,
                     limits::kRunBytes - admitted_bytes_,
                     always_would_help || evidence_.version == ResultVersion::v1_0};
  const StatusRow& row = *std::find_if(std::begin(kStatusTable), std::end(kStatusTable),
                                       [&](const StatusRow& candidate) { return candidate.matches(subject); });
  Entry entry{.status = row.status, .error = row.error};
  if (row.status == EntryStatus::available) {
    contract::EnvelopeVerdict& verdict = *slot.verdict;
    admitted_bytes_ += verdict.bytes;
    entry.data = std::move(verdict.data);
    return entry;
  }

  Diagnostics details;
  if (slot.verdict) {
    Diagnostics& found = slot.verdict->diagnostics;
    if (!row.detailed) found = Diagnostics();
    if (diagnostics_.size() >= kDetailedDiagnostics && found.size() > 1) found = Diagnostics{found.front()};
    details = found;
  }
  if (slot.doubt && *slot.doubt < evidence_.doubts.size()) details.push_back(evidence_.doubts[*slot.doubt]);
  const bool allowed = row.status == EntryStatus::missing && !required_;
  if (details.empty() && !row.code.empty() && !allowed) {
    details.push_back({.code = std::string(row.code), .help = std::string(row.help)});
  }
  for (Diagnostic& detail : details) explain(std::move(detail), host);
  return entry;
}

void EntryJudge::explain(Diagnostic diagnostic, const std::string* host) {
  if (host != nullptr) diagnostic.host = *host;
  // A position in an envelope's text means nothing to the playbook's author.
  diagnostic.line.reset();
  diagnostic.column.reset();
  diagnostics_.push_back(std::move(diagnostic));
}

}  // namespace playproof::reconciler
