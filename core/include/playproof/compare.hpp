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

enum class FieldChangeKind { changed, added, removed, reordered };
template <>
inline constexpr std::array<std::string_view, 4> kNames<FieldChangeKind> = {"changed", "added", "removed", "reordered"};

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

/// How a later run differs from an earlier one. Hosts are in byte order.
struct Comparison {
  std::vector<HostChange> added;    ///< Only in the later run, so `before` is empty.
  std::vector<HostChange> removed;  ///< Only in the earlier run, so `after` is empty.
  std::vector<HostChange> changed;  ///< In both, with another outcome, report status, kind of report or data.
  std::uint32_t unchanged = 0;
  std::optional<HostChange> global;  ///< Present when the global report differs.
  /// Why the two may not be alike: `different_schema`, `schema_changed`, `different_check_mode`, `weaker_evidence`.
  Diagnostics diagnostics;

  bool same() const { return added.empty() && removed.empty() && changed.empty() && !global; }
};

Comparison compare(const Fleet& before, const Fleet& after);

/// `{same, added: [CHANGE], removed: [CHANGE], changed: [CHANGE], unchanged, global: CHANGE | null, diagnostics}`
///
/// CHANGE is `{host, before: STANDING, after: STANDING, fields: [FIELD], more_fields}`, with a null `host` for the
/// global report. STANDING is `{outcome, report}`, each null where that run has none. FIELD is
/// `{kind, path, label, before?, after?}`: a side that has no such field has no key, since null is a value.
std::string to_json(const Comparison& comparison);
std::string to_text(const Comparison& comparison, TextStyle style = {});

}  // namespace playproof
