#include "base/codes/operations.hpp"
#include "operations/auditor.hpp"
#include "operations/patching.hpp"
#include "operations/reports.hpp"

namespace playproof::operations {
namespace {

/// Whether a row has all the fields of one platform and none of the other's.
bool has_shape(Value row, bool windows) {
  const std::vector<std::string_view> fields =
      split(windows ? "id title kbs installed" : "name architecture action old_versions new_versions", " ");
  bool shaped = row.children().size() == fields.size();
  for (const std::string_view field : fields) shaped = shaped && !row[field].key().empty();
  return shaped;
}

void audit_package_row(Auditor& auditor, Value row) {
  const Names before = row["old_versions"].names();
  const Names after = row["new_versions"].names();
  const std::string_view action = row["action"].text();
  const bool fits =
      before != after && before.empty() == (action == "installed") && after.empty() == (action == "removed");
  auditor.require(action.empty() || fits, codes::versions_mismatch, "action", "fit `old_versions` and `new_versions`");
}

void audit_pending_row(Auditor& auditor, Value row) {
  auditor.require(!row["installed"].is_true(), codes::contradiction, "installed", "be false for a pending update");
}

void audit_failed_update(Auditor& auditor, Value row) {
  const std::optional<std::int64_t> hresult = row["hresult"].integer();
  std::string written(row["hresult_hex"].text());
  for (char& digit : written) digit = digit >= 'a' && digit <= 'f' ? static_cast<char>(digit - 'a' + 'A') : digit;
  auditor.require(written == (hresult ? hresult_hex(*hresult) : ""), codes::hresult_mismatch, "hresult_hex",
                  "equal `hresult`");
  const Reason& reason = row["id"].present() || hresult ? update_reason(hresult) : kWaveFailed;
  auditor.require(row["reason"].text() == reason.name && row["message"].text() == reason.message,
                  codes::reason_mismatch, "reason", "be that of its `hresult`, and so must `message`");
}

void audit_update_rows(Auditor& auditor, Value data, bool windows) {
  UpdateCounts counts;
  bool shaped = true;
  for (const Value row : data["updates"].children()) {
    const std::string_view action = row["action"].text();
    counts.updated += action == "updated" ? 1 : 0;
    counts.installed += action == "installed" || row["installed"].is_true() ? 1 : 0;
    counts.removed += action == "removed" ? 1 : 0;
    shaped = shaped && has_shape(row, windows);
  }
  auditor.require(shaped, codes::platform_mismatch, "updates", "hold rows with exactly the fields of its `platform`");
  auditor.require_count("updated_count", counts.updated);
  auditor.require_count("installed_count", counts.installed);
  auditor.require_count("removed_count", counts.removed);
  auditor.for_rows("updates", audit_package_row);
  auditor.for_rows("pending", audit_pending_row);
  auditor.for_rows("failed_updates", audit_failed_update);
}

void audit_blocked_run(Auditor& auditor, Value data) {
  const bool blocked = data["blocked_reason"].present();
  auditor.require(blocked == (data["evidence"].text() == "preflight_reboot_state"), codes::contradiction,
                  "blocked_reason", "be set exactly when `evidence` is `preflight_reboot_state`");
  if (!blocked) return;
  auditor.require(data["reboot_required_before"].is_true(), codes::contradiction, "reboot_required_before",
                  "be true for a blocked run");
  for (const std::string_view field : split("complete reboot_performed updates failed_updates patch_cycles", " ")) {
    auditor.require(!claims_something(data[field]), codes::contradiction, field, "claim nothing for a blocked run");
  }
}

void audit_reboots(Auditor& auditor, Value data) {
  const bool required = data["reboot_required_after"].is_true();
  const bool known = data["remaining_updates_known"].is_true();
  const bool continues = data["continuation_required"].is_true();
  const bool rescans = data["rescan_after_reboot"].is_true();
  const bool stopped_by_reboot = data["reboot_performed"].is_true() && !rescans;
  const bool deferred = data["reboot_deferred"].is_true();
  const bool pending = claims_something(data["pending"]);
  const auto require = [&auditor](bool holds, std::string_view field, std::string_view duty) {
    auditor.require(holds, codes::contradiction, field, duty);
  };
  require(data["reboot_required"].flag() == data["reboot_required_after"].flag(), "reboot_required",
          "equal `reboot_required_after`");
  require(!deferred || required, "reboot_deferred", "be false when no reboot is required");
  require(!known || !(deferred || stopped_by_reboot || claims_something(data["failed_updates"])),
          "remaining_updates_known", "be false after a failed wave, a deferred reboot or a reboot without a rescan");
  require(continues || !stopped_by_reboot, "continuation_required", "be true after a reboot without a rescan");
  require(!known || continues == pending || (continues && required), "continuation_required",
          "say whether the final search left work");
  require(rescans || data["patch_cycles"].integer() <= 1, "patch_cycles", "be at most 1 without a rescan");
}

}  // namespace

void audit_patching(Auditor& auditor, Value data) {
  const bool windows = data["platform"].text() == "windows";
  auditor.require(data["evidence"].text() != (windows ? "package_snapshots" : "windows_update_results"),
                  codes::platform_mismatch, "evidence", "fit `platform`");
  for (const std::string_view field : {"patch_cycles", "rescan_after_reboot"}) {
    auditor.require(windows || !data[field].present(), codes::platform_mismatch, field, "be absent except on Windows");
  }
  audit_update_rows(auditor, data, windows);
  auditor.require_nothing_in_check_mode("updates failed_updates reboot_performed reboot_deferred patch_cycles");
  audit_blocked_run(auditor, data);
  audit_reboots(auditor, data);
}

}  // namespace playproof::operations
