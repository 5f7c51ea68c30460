#pragma once

#include <playproof/fleet.hpp>
#include <playproof/words.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace playproof {

/// `no_longer_known`: the value became null, which does not show that it changed.
enum class FieldChangeKind { changed, added, removed, reordered, no_longer_known };
template <>
inline constexpr std::array<std::string_view, 5> kNames<FieldChangeKind> = {"changed", "added", "removed", "reordered",
                                                                            "no_longer_known"};

/// One difference between two available reports. Items of a list are paired by what identifies them, such as a `name`
/// or a `mount`, so one new item is one change wherever it stands.
struct FieldChange {
  FieldChangeKind kind = FieldChangeKind::changed;
  std::string path;                   ///< JSON Pointer into the later report; for `removed`, into the earlier one.
  std::string label;                  ///< The same place for people: `filesystems[/var].used_bytes`.
  std::optional<std::string> before;  ///< Compact JSON. Absent for `added` and `reordered`.
  std::optional<std::string> after;   ///< Compact JSON. Absent for `removed` and `reordered`.

  bool operator==(const FieldChange&) const = default;
};

/// What one run says of a host. The global report has no outcome, and a run without per-host reports has no `report`.
struct Standing {
  std::optional<Outcome> outcome;
  std::optional<EntryStatus> report;

  bool operator==(const Standing&) const = default;
};

struct HostChange {
  std::optional<std::string> host;  ///< Absent for the global report.
  Standing before;
  Standing after;
  /// Only where both reports are available and carry one label: a report that went missing changes no field.
  std::vector<FieldChange> fields;
  std::uint32_t more_fields = 0;  ///< Differences beyond the first limits::kFieldChanges.

  bool operator==(const HostChange&) const = default;
};

/// Why two runs cannot be shown to agree on a host. `no_report`: only one side has reports. `name_redacted`: it
/// may be another host on each side.
enum class NotComparedReason { report_unavailable, different_schema, no_report, outcome_unknown, name_redacted };
template <>
inline constexpr std::array<std::string_view, 5> kNames<NotComparedReason> = {
    "report_unavailable", "different_schema", "no_report", "outcome_unknown", "name_redacted"};

struct NotCompared {
  std::optional<std::string> host;  ///< Absent for the global report.
  NotComparedReason reason = NotComparedReason::report_unavailable;

  bool operator==(const NotCompared&) const = default;
};

/// The hosts on which one field differs, in any item of a list.
struct FieldCount {
  std::string path;   ///< `/filesystems/*/used_bytes`
  std::string label;  ///< `filesystems[].used_bytes`
  std::vector<std::string> hosts;
};

/// How a later run differs from an earlier one. Hosts are in byte order.
struct Comparison {
  std::vector<HostChange> added;     ///< Only in the later run, so `before` is empty.
  std::vector<HostChange> removed;   ///< Only in the earlier run, so `after` is empty.
  std::vector<HostChange> changed;   ///< In both, with another outcome, report status or data.
  std::uint32_t unchanged = 0;       ///< Hosts that were compared, and are the same.
  std::optional<HostChange> global;  ///< Present when the global report differs.
  /// Why the two may not be alike, such as `different_schema`, `different_operation` or `weaker_evidence`.
  Diagnostics diagnostics;
  /// The global report, and then the hosts of both sides. One whose outcome or status differs is in `changed` too.
  std::vector<NotCompared> not_compared;
  std::vector<FieldCount> field_counts;   ///< Most hosts first. They include what `more_fields` counts.
  std::vector<CheckState> checks_before;  ///< One for each run.
  std::vector<CheckState> checks_after;
  bool has_refused_run = false;  ///< A run was not accepted, so a host that its side lacks is `outcome_unknown`.

  /// Nothing is known to differ. Reports of two kinds do, and so do a report and none. Never with a refused run.
  bool same() const;
  /// The same, and everything was compared.
  bool all_same() const { return same() && not_compared.empty(); }
};

Comparison compare(const Fleet& before, const Fleet& after);

/// One sentence that counts what differs, what is the same, and what was not compared.
std::string headline_of(const Comparison& comparison);

/// `{same, added: [CHANGE], removed: [CHANGE], changed: [CHANGE], unchanged, global: CHANGE | null, diagnostics,
/// headline, not_compared: [{host, reason}], field_counts: [{path, label, hosts}], checks: {before, after}}`
///
/// CHANGE is `{host, before: STANDING, after: STANDING, fields: [FIELD], more_fields}`, with a null `host` for the
/// global report. STANDING is `{outcome, report}`, each null where that run has none. FIELD is
/// `{kind, path, label, before?, after?}`: a side that has no such field has no key, since null is a value.
std::string to_json(const Comparison& comparison);
std::string to_text(const Comparison& comparison, TextStyle style = {});

}  // namespace playproof
