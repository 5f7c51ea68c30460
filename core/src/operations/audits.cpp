#include <algorithm>

#include "base/codes/operations.hpp"
#include "base/text.hpp"
#include "operations/auditor.hpp"
#include "operations/reports.hpp"
#include "operations/services.hpp"
#include "schema/model.hpp"

namespace playproof::operations {
namespace {

void audit_filesystem(Auditor& auditor, Value row) {
  const std::optional<std::int64_t> total = row["total_bytes"].integer();
  for (const std::string_view field : {"used_bytes", "available_bytes"}) {
    auditor.require(!total || row[field].integer() <= total, codes::exceeds_total, field, "be at most `total_bytes`");
  }
}

void audit_start_failure(Auditor& auditor, Value row) {
  for (const Reason& reason : kStartReasons) {
    if (reason.name != row["reason"].text()) continue;
    auditor.require(row["message"].text() == reason.message, codes::reason_mismatch, "message",
                    "be that of its `reason`");
  }
}

void audit_start_failures(Auditor& auditor, Value data) {
  const Names running = data["newly_running"].names();
  const Names unobserved = data["unobserved"].names();
  Names not_running;
  for (const std::string_view name : data["attempted"].names()) {
    if (!running.contains(name)) not_running.insert(name);
  }
  auditor.require_count("started_count", data["attempted"].names().size() - not_running.size());

  bool exact = true;
  bool reasons_agree = true;
  for (const Value row : data["failed_to_start"].children()) {
    exact = exact && not_running.erase(row["name"].text()) == 1;
    const bool unavailable = row["reason"].text() == "state_unavailable";
    reasons_agree = reasons_agree && unavailable == unobserved.contains(row["name"].text());
  }
  auditor.require(exact && not_running.empty(), codes::failures_mismatch, "failed_to_start",
                  "list exactly the attempted services that are not running");
  auditor.require(reasons_agree, codes::reason_mismatch, "failed_to_start",
                  "give `state_unavailable` for the unobserved services, and only for them");
  auditor.for_rows("failed_to_start", audit_start_failure);
}

/// The pointers of all markers in `value`.
void find_markers(Value value, const std::string& pointer, std::set<std::string>& markers) {
  if (value.text() == schema::kRedacted) markers.insert(pointer);
  std::size_t index = 0;
  for (const Value child : value.children()) {
    find_markers(child, value.is_array() ? json::pointer_to(pointer, index++) : json::pointer_to(pointer, child.key()),
                 markers);
  }
}

void audit_checks(Auditor& auditor) {
  auditor.require_unique("deployed_checks changed_checks");
  auditor.require_subset("changed_checks", "deployed_checks");
}

}  // namespace

void audit_filesystems(Auditor& auditor, Value /*data*/) { auditor.for_rows("filesystems", audit_filesystem); }

void audit_event_logs(Auditor& auditor, Value /*data*/) {
  auditor.require_unique("channels exported_paths");
  auditor.require_nothing_in_check_mode("exported_paths");
}

void audit_cleanup(Auditor& auditor, Value /*data*/) {
  auditor.require_unique("candidates deleted");
  auditor.require_subset("deleted", "candidates");
  auditor.require_nothing_in_check_mode("deleted");
}

void audit_service_starts(Auditor& auditor, Value data) {
  auditor.require_unique("initially_stopped eligible excluded attempted newly_running still_stopped unobserved");
  auditor.require_subset("eligible", "initially_stopped");
  auditor.require_subset("attempted", "eligible");
  auditor.require_nothing_in_check_mode("attempted");

  const Names eligible = data["eligible"].names();
  bool disjoint = true;
  for (const std::string_view name : data["excluded"].names()) disjoint = disjoint && !eligible.contains(name);
  auditor.require(disjoint, codes::not_disjoint, "excluded", "share no name with `eligible`");

  Names unaccounted = data["initially_stopped"].names();
  bool partition = true;
  for (const std::string_view part : {"newly_running", "still_stopped", "unobserved"}) {
    for (const std::string_view name : data[part].names()) partition = partition && unaccounted.erase(name) == 1;
  }
  auditor.require(partition && unaccounted.empty(), codes::not_a_partition, "initially_stopped",
                  "be split exactly into `newly_running`, `still_stopped` and `unobserved`");
  audit_start_failures(auditor, data);
}

void audit_user_config(Auditor& auditor, Value data) {
  std::set<std::string> markers;
  find_markers(data["sections"], "", markers);
  bool resolved = true;
  bool sorted = true;
  std::string_view previous;
  for (const Value path : data["redacted_paths"].children()) {
    // Another producer may start its pointers at the report, and not at the sections.
    const std::string_view inner = path.text().substr(path.text().starts_with("/sections/") ? 9 : 0);
    resolved = resolved && (markers.erase(std::string(path.text())) == 1 || markers.erase(std::string(inner)) == 1);
    sorted = sorted && previous < path.text();
    previous = path.text();
  }
  auditor.require(resolved && markers.empty(), codes::redaction_mismatch, "redacted_paths",
                  "point at every marker in `sections`, and at nothing else");
  auditor.require(sorted, codes::not_sorted, "redacted_paths", "be in byte order");
  auditor.require(base_name(data["path"].text()) == "check_mk.user.yml", codes::contradiction, "path",
                  "end in check_mk.user.yml");
  auditor.require(
      data["exists"].is_true() || !(claims_something(data["sections"]) || claims_something(data["size_bytes"])),
      codes::contradiction, "exists", "be true for a file that has a size or sections");
}

void audit_agent_state(Auditor& auditor, Value data) {
  auditor.require(data["installed"].is_true() || !data["version"].present(), codes::contradiction, "version",
                  "be null when the agent is not installed");
  audit_checks(auditor);
}

void audit_agent_config(Auditor& auditor, Value data) {
  audit_checks(auditor);
  const Names changed = data["changed_checks"].names();
  bool agree = true;
  for (const Value row : data["changes"].children()) {
    if (row["kind"].text() != "check") continue;
    agree = agree && changed.contains(row["name"].text()) == (row["action"].text() != "unchanged");
  }
  auditor.require(agree, codes::contradiction, "changes", "agree with `changed_checks`");
}

}  // namespace playproof::operations
