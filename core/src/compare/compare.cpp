#include <playproof/compare.hpp>

#include <algorithm>

#include "base/codes/fleets.hpp"
#include "base/codes/results.hpp"
#include "base/text.hpp"
#include "compare/fields.hpp"
#include "json/simd.hpp"
#include "json/writer.hpp"
#include "schema/compiled.hpp"
#include "triage/hosts.hpp"
#include "triage/notes.hpp"
#include "triage/reports.hpp"

namespace playproof {
namespace {

/// A host, or the global report, in one fleet. Whatever the fleet lacks is null.
struct Sighting {
  const Target* target = nullptr;
  const Entry* report = nullptr;
  const OperationResult* reports = nullptr;
  const RunCheck* check = nullptr;

  Standing standing() const {
    return {target != nullptr ? std::optional(target->outcome) : std::nullopt,
            report != nullptr ? std::optional(report->status) : std::nullopt};
  }
  const schema::Node* schema() const {
    return check->schema() != nullptr ? &check->schema()->compiled().root : nullptr;
  }
};

Sighting sight_host(const Fleet& fleet, const FleetHost& host) {
  const auto& reports = fleet.runs()[host.run].operation_result;
  return {host.target, host.report, reports ? &*reports : nullptr, &fleet.checks()[host.run]};
}

/// That of the last run which has one.
Sighting sight_global(const Fleet& fleet) {
  Sighting last;
  for (std::size_t run = 0; run < fleet.runs().size(); ++run) {
    const auto& reports = fleet.runs()[run].operation_result;
    if (reports && reports->global) last = {nullptr, &*reports->global, &*reports, &fleet.checks()[run]};
  }
  return last;
}

std::optional<NotComparedReason> obstacle_between(const Sighting& before, const Sighting& after) {
  if ((before.report == nullptr) != (after.report == nullptr)) return NotComparedReason::no_report;
  if (before.report != nullptr && before.reports->schema != after.reports->schema)
    return NotComparedReason::different_schema;
  if (before.standing().outcome == Outcome::unknown || after.standing().outcome == Outcome::unknown)
    return NotComparedReason::outcome_unknown;
  if (before.report != nullptr && (!before.report->data || !after.report->data))
    return NotComparedReason::report_unavailable;
  return std::nullopt;
}

bool lacks_a_run(const Fleet& fleet) {
  return std::any_of(fleet.checks().begin(), fleet.checks().end(),
                     [](const RunCheck& check) { return check.acceptance.refused(); });
}

bool is_of_kind(NotComparedReason reason) {
  return reason == NotComparedReason::no_report || reason == NotComparedReason::different_schema;
}

/// For a host with no obstacle: whether it has the same outcome and the very same report, as nearly every one has.
bool is_untouched(const Sighting& before, const Sighting& after) {
  return before.target->outcome == after.target->outcome &&
         (before.report == nullptr || json::simd::equal_text(*before.report->data, *after.report->data));
}

/// As Fleet::find, for names that are asked for in byte order.
class HostFinder {
 public:
  explicit HostFinder(const Fleet& fleet) : hosts_(fleet.hosts()) {}

  const FleetHost* find(std::string_view name) {
    for (; next_ < hosts_.size(); ++next_) {
      if (json::simd::equal_text(hosts_[next_].name, name)) return &hosts_[next_++];
      if (name < hosts_[next_].name) break;
    }
    return nullptr;
  }

 private:
  const std::vector<FleetHost>& hosts_;
  std::size_t next_ = 0;
};

class Comparer {
 public:
  explicit Comparer(Comparison& comparison) : comparison_(comparison) {}

  /// `name` is absent for the global report.
  void add(std::optional<std::string_view> name, const Sighting& before, const Sighting& after) {
    std::optional<NotComparedReason> obstacle = obstacle_between(before, after);
    if (!obstacle && name && triaging::is_redacted(*name)) obstacle = NotComparedReason::name_redacted;
    if (name && !obstacle && is_untouched(before, after)) {
      ++comparison_.unchanged;
      return;
    }
    const std::optional<std::string> host(name);
    HostChange change{.host = host, .before = before.standing(), .after = after.standing()};
    if (obstacle) comparison_.not_compared.push_back({host, *obstacle});
    // Reports of two kinds have neither fields nor a status in common.
    const bool reports_alike = before.report != nullptr && !(obstacle && is_of_kind(*obstacle));
    if (reports_alike && before.report->data && after.report->data) {
      const schema::Node* schema = after.schema() != nullptr ? after.schema() : before.schema();
      const auto fields = comparing::compare_data(*before.report->data, *after.report->data, schema, change);
      if (host) count(fields, *host);
    }
    const bool differs = change.before.outcome != change.after.outcome || !change.fields.empty() ||
                         (reports_alike && change.before.report != change.after.report);
    if (!differs) {
      comparison_.unchanged += host && !obstacle ? 1 : 0;
    } else if (host) {
      comparison_.changed.push_back(std::move(change));
    } else {
      comparison_.global = std::move(change);
    }
  }

  void finish() {
    for (auto& [path, field] : counts_) comparison_.field_counts.push_back(std::move(field));
    triaging::sort_largest_first(comparison_.field_counts);
  }

 private:
  void count(const comparing::ChangedFields& fields, const std::string& host) {
    for (const auto& [path, label] : fields)
      counts_.try_emplace(path, FieldCount{path, label}).first->second.hosts.push_back(host);
  }

  Comparison& comparison_;
  std::map<std::string, FieldCount> counts_;
};

void note_differences(const Fleet& before, const Fleet& after, Diagnostics& notes) {
  if (before.runs().empty() || after.runs().empty()) return;
  // Where any run differs from the other fleet's first, some pair of runs does.
  const auto note_if = [&](bool (*differ)(const RunResult&, const RunResult&), const char* code, const char* help) {
    bool found = false;
    for (const RunResult& run : before.runs()) found = found || differ(run, after.runs()[0]);
    for (const RunResult& run : after.runs()) found = found || differ(run, before.runs()[0]);
    if (found) notes.push_back({.code = code, .help = help});
  };
  note_if(
      [](const RunResult& one, const RunResult& other) {
        return one.operation_result && other.operation_result &&
               one.operation_result->schema != other.operation_result->schema;
      },
      codes::different_schema, "The runs publish different kinds of report, so their fields are not compared.");
  if (notes.empty()) {
    note_if(
        [](const RunResult& one, const RunResult& other) {
          return one.schema_digest && other.schema_digest && one.schema_digest != other.schema_digest;
        },
        codes::schema_changed, "The schema changed between the runs, so a field may differ for that reason alone.");
  }
  note_if([](const RunResult& one,
             const RunResult& other) { return (one.check_mode == true) != (other.check_mode == true); },
          codes::different_check_mode, "Only one side is known to be in check mode, where changes are predictions.");
  note_if([](const RunResult& one, const RunResult& other) { return one.evidence != other.evidence; },
          codes::weaker_evidence, "One side rests on weaker evidence, so a status may differ for that reason alone.");
  note_if([](const RunResult& one,
             const RunResult& other) { return one.operation && other.operation && one.operation != other.operation; },
          codes::different_operation,
          "The runs are of different operations, so their outcomes speak of different work.");
}

/// Says what holds for one side alone, and gives the checks of its runs.
std::vector<CheckState> note_side(const Fleet& fleet, std::string_view side, Diagnostics& notes) {
  const auto& hosts = fleet.hosts();
  const auto repeated = static_cast<std::size_t>(
      std::count_if(hosts.begin(), hosts.end(), [](const FleetHost& host) { return host.repeated; }));
  if (repeated > 0) {
    notes.push_back({.code = codes::hosts_repeated,
                     .help = text::concat({side, text::count_of(repeated, "host"), " appeared in more than one run. ",
                                           "Only the run that gives each its standing in triage is compared."})});
  }
  for (const Diagnostic& note : triaging::notes_on_checks(fleet))
    notes.push_back({.code = note.code, .help = text::concat({side, note.help})});
  std::vector<CheckState> states;
  for (const RunCheck& check : fleet.checks()) states.push_back(check.state);
  return states;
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

bool Comparison::same() const {
  return !has_refused_run && added.empty() && removed.empty() && changed.empty() && !global &&
         std::none_of(not_compared.begin(), not_compared.end(),
                      [](const NotCompared& each) { return is_of_kind(each.reason); });
}

Comparison compare(const Fleet& before, const Fleet& after) {
  Comparison comparison;
  if (!lacks_a_run(before) && !lacks_a_run(after)) note_differences(before, after, comparison.diagnostics);
  comparison.checks_before = note_side(before, "Earlier side: ", comparison.diagnostics);
  comparison.checks_after = note_side(after, "Later side: ", comparison.diagnostics);
  const bool is_before_partial = lacks_a_run(before);
  const bool is_after_partial = lacks_a_run(after);
  comparison.has_refused_run = is_before_partial || is_after_partial;
  Comparer comparer(comparison);
  const Sighting earlier_global = sight_global(before);
  const Sighting later_global = sight_global(after);
  if (!comparison.has_refused_run || (earlier_global.report != nullptr && later_global.report != nullptr))
    comparer.add(std::nullopt, earlier_global, later_global);
  HostFinder in_before(before);
  HostFinder in_after(after);
  for (const FleetHost& host : after.hosts()) {
    if (const FleetHost* earlier = in_before.find(host.name)) {
      comparer.add(host.name, sight_host(before, *earlier), sight_host(after, host));
    } else if (is_before_partial) {
      comparison.not_compared.push_back({std::string(host.name), NotComparedReason::outcome_unknown});
    } else {
      comparison.added.push_back({.host = std::string(host.name), .after = sight_host(after, host).standing()});
    }
  }
  for (const FleetHost& host : before.hosts()) {
    if (in_after.find(host.name) != nullptr) continue;
    if (is_after_partial) {
      comparison.not_compared.push_back({std::string(host.name), NotComparedReason::outcome_unknown});
    } else {
      comparison.removed.push_back({.host = std::string(host.name), .before = sight_host(before, host).standing()});
    }
  }
  comparer.finish();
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
  out.member("diagnostics", comparison.diagnostics).member("headline", headline_of(comparison));
  out.key("not_compared").begin_array();
  for (const auto& [host, reason] : comparison.not_compared)
    out.begin_object().member("host", host).member("reason", reason).end_object();
  out.end_array().key("field_counts").begin_array();
  for (const auto& [path, label, hosts] : comparison.field_counts)
    out.begin_object().member("path", path).member("label", label).member("hosts", hosts).end_object();
  out.end_array().key("checks").begin_object().member("before", comparison.checks_before);
  return out.member("after", comparison.checks_after).end_object().end_object().take();
}

}  // namespace playproof
