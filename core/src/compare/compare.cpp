#include <playproof/compare.hpp>

#include "compare/fields.hpp"
#include "json/writer.hpp"

namespace playproof {
namespace {

/// A host, or the global report, in one fleet. Whatever the fleet lacks is null.
struct Sighting {
  const Target* target = nullptr;
  const Entry* report = nullptr;
  const OperationResult* reports = nullptr;

  Standing standing() const {
    return {target != nullptr ? std::optional(target->outcome) : std::nullopt,
            report != nullptr ? std::optional(report->status) : std::nullopt};
  }
};

Sighting sight_host(const Fleet& fleet, const FleetHost* host) {
  if (host == nullptr) return {};
  const auto& reports = fleet.runs()[host->run].operation_result;
  return {host->target, host->report, reports ? &*reports : nullptr};
}

/// As with hosts, the later run wins.
Sighting sight_global(const Fleet& fleet) {
  Sighting last;
  for (const RunResult& run : fleet.runs()) {
    const auto& reports = run.operation_result;
    if (reports && reports->global) last = {nullptr, &*reports->global, &*reports};
  }
  return last;
}

std::optional<HostChange> change_between(const Sighting& before, const Sighting& after) {
  HostChange change{.before = before.standing(), .after = after.standing()};
  if (before.report != nullptr && after.report != nullptr) {
    // Reports of two kinds are never the same, and have no fields in common.
    if (before.reports->schema != after.reports->schema) return change;
    const auto& earlier = before.report->data;
    const auto& later = after.report->data;
    if (earlier && later) comparing::compare_data(*earlier, *later, change);
  }
  if (change.before == change.after && change.fields.empty()) return std::nullopt;
  return change;
}

Diagnostics caveats(const Fleet& before, const Fleet& after) {
  Diagnostics notes;
  // Where any run differs from the other fleet's first, some pair of runs does.
  const auto note_if = [&](bool (*differ)(const RunResult&, const RunResult&), const char* code, const char* help) {
    bool found = false;
    for (const RunResult& run : before.runs()) found = found || differ(run, after.runs()[0]);
    for (const RunResult& run : after.runs()) found = found || differ(run, before.runs()[0]);
    if (found) notes.push_back({.code = code, .help = help});
  };
  if (before.runs().empty() || after.runs().empty()) return notes;
  note_if(
      [](const RunResult& one, const RunResult& other) {
        return one.operation_result && other.operation_result &&
               one.operation_result->schema != other.operation_result->schema;
      },
      "different_schema", "The runs publish different kinds of report, so their fields are not compared.");
  if (notes.empty()) {
    note_if(
        [](const RunResult& one, const RunResult& other) {
          return one.schema_digest && other.schema_digest && one.schema_digest != other.schema_digest;
        },
        "schema_changed", "The schema changed between the runs, so a field may differ for that reason alone.");
  }
  note_if([](const RunResult& one,
             const RunResult& other) { return (one.check_mode == true) != (other.check_mode == true); },
          "different_check_mode", "Only one side is known to be in check mode, where changes are predictions.");
  note_if([](const RunResult& one, const RunResult& other) { return one.evidence != other.evidence; },
          "weaker_evidence", "One side rests on weaker evidence, so a status may differ for that reason alone.");
  return notes;
}

void write_standing(const Standing& standing, json::Writer& out) {
  out.begin_object().member("outcome", standing.outcome).member("report", standing.report).end_object();
}

void write_host_change(const HostChange& change, json::Writer& out) {
  out.begin_object().member("host", change.host);
  write_standing(change.before, out.key("before"));
  write_standing(change.after, out.key("after"));
  out.key("fields").begin_array();
  for (const FieldChange& field : change.fields) {
    out.begin_object().member("kind", field.kind).member("path", field.path).member("label", field.label);
    if (field.before) out.key("before").raw(*field.before);
    if (field.after) out.key("after").raw(*field.after);
    out.end_object();
  }
  out.end_array().member("more_fields", change.more_fields).end_object();
}

void write_host_changes(const std::vector<HostChange>& changes, json::Writer& out) {
  out.begin_array();
  for (const HostChange& change : changes) write_host_change(change, out);
  out.end_array();
}

}  // namespace

Comparison compare(const Fleet& before, const Fleet& after) {
  Comparison comparison{.global = change_between(sight_global(before), sight_global(after)),
                        .diagnostics = caveats(before, after)};
  for (const FleetHost& host : after.hosts()) {
    const FleetHost* earlier = before.find(host.name);
    std::optional<HostChange> change = change_between(sight_host(before, earlier), sight_host(after, &host));
    if (!change) {
      ++comparison.unchanged;
      continue;
    }
    change->host = host.name;
    (earlier != nullptr ? comparison.changed : comparison.added).push_back(std::move(*change));
  }
  for (const FleetHost& host : before.hosts()) {
    if (after.find(host.name) != nullptr) continue;
    comparison.removed.push_back({.host = std::string(host.name), .before = sight_host(before, &host).standing()});
  }
  return comparison;
}

std::string to_json(const Comparison& comparison) {
  json::Writer out;
  out.begin_object().member("same", comparison.same());
  write_host_changes(comparison.added, out.key("added"));
  write_host_changes(comparison.removed, out.key("removed"));
  write_host_changes(comparison.changed, out.key("changed"));
  out.member("unchanged", comparison.unchanged).key("global");
  if (comparison.global) {
    write_host_change(*comparison.global, out);
  } else {
    out.null();
  }
  return out.member("diagnostics", comparison.diagnostics).end_object().take();
}

}  // namespace playproof
