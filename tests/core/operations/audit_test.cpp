#include "operations/support.hpp"

namespace playproof::test {
namespace {

/// Members to replace in a sound report, and the findings that must follow, each as code and path.
using Breaches = std::vector<std::pair<std::string_view, std::string_view>>;

void expect_findings(std::string_view schema, std::string_view sound, Breaches breaches) {
  breaches.emplace_back("{}", "");
  for (const auto& [members, expected] : breaches) {
    Json data = tree_of(sound);
    data.update(tree_of(members));
    Texts found;
    for (const Diagnostic& finding : must(audit_report(schema, json::stringify(data))).findings) {
      found.push_back(finding.code + " " + finding.path.value_or(""));
      EXPECT_THAT(finding.help, ::testing::Not(::testing::HasSubstr("RAW")));
    }
    EXPECT_EQ(text::join(found, ", "), expected) << members;
  }
}

TEST(Audit, Filesystems) {
  expect_findings(
      "filesystem_usage_v1", "filesystems: [{total_bytes: 9, used_bytes: 9, available_bytes: 9}]",
      {{"filesystems: [{total_bytes: ~, used_bytes: 1}, {total_bytes: 1, used_bytes: ~}]", ""},
       {"filesystems: [{}, {total_bytes: 1, used_bytes: 2}]", "exceeds_total /filesystems/1/used_bytes"},
       {"filesystems: [{total_bytes: 0, available_bytes: 1}]", "exceeds_total /filesystems/0/available_bytes"}});
}

TEST(Audit, EventLogsAndCleanup) {
  expect_findings("event_log_export_v1", "{mode: apply, channels: [A], exported_paths: [RAW]}",
                  {{"mode: check", "claim_in_check_mode /exported_paths"}});
  expect_findings("managed_cleanup_preview_v1", "{mode: apply, candidates: [a, b], deleted: [a]}",
                  {{"mode: check", "claim_in_check_mode /deleted"}, {"deleted: [RAW]", "not_a_subset /deleted"}});
}

TEST(Audit, ServiceStarts) {
  expect_findings(
      "service_start_summary_v1", R"({mode: apply, initially_stopped: [a, b, c, d], eligible: [a, b],
    excluded: [c], attempted: [a, b], newly_running: [a, d], still_stopped: [b, c], unobserved: [], started_count: 1,
    failed_to_start: [{name: b, reason: service_disabled, message: The service is disabled.}]})",
      {{"eligible: [a, b, RAW]", "not_a_subset /eligible"},
       {"eligible: [a]", "not_a_subset /attempted"},
       {"eligible: [a, b, b]", "duplicate_name /eligible"},
       {"excluded: [a]", "not_disjoint /excluded"},
       {"mode: check", "claim_in_check_mode /attempted"},
       {"started_count: 2", "count_mismatch /started_count"},
       {"still_stopped: [b]", "not_a_partition /initially_stopped"},
       {"unobserved: [c]", "not_a_partition /initially_stopped"},
       {"failed_to_start: []", "failures_mismatch /failed_to_start"},
       {"{newly_running: [a, b, d], still_stopped: [c], started_count: 2}", "failures_mismatch /failed_to_start"},
       {"{still_stopped: [c], unobserved: [b]}", "reason_mismatch /failed_to_start"},
       {"failed_to_start: [{name: b, reason: start_failed, message: RAW}]",
        "reason_mismatch /failed_to_start/0/message"}});
}

TEST(Audit, LinuxPatching) {
  expect_findings(
      "patch_summary_v1", R"({mode: apply, platform: debian, evidence: package_snapshots, complete: true,
    updates: [{name: a, architecture: ~, action: updated, old_versions: [x], new_versions: [x, y]}],
    updated_count: 1, installed_count: 0, removed_count: 0, reboot_required: false, reboot_required_after: false})",
      {{"updated_count: 0", "count_mismatch /updated_count"},
       {"{installed_count: 1, removed_count: 1}", "count_mismatch /installed_count, count_mismatch /removed_count"},
       {"updates: [{name: a, architecture: ~, action: updated, old_versions: [x, y], new_versions: [y, x]}]",
        "versions_mismatch /updates/0/action"},
       {"updates: [{name: a, architecture: ~, action: updated, old_versions: [], new_versions: [x]}]",
        "versions_mismatch /updates/0/action"},
       {"{updated_count: 0, removed_count: 1, updates: [{name: a, architecture: ~, action: removed, old_versions: [x], "
        "new_versions: [y]}]}",
        "versions_mismatch /updates/0/action"},
       {"updates: [{id: a, architecture: ~, action: updated, old_versions: [x], new_versions: [y]}]",
        "platform_mismatch /updates"},
       {"patch_cycles: 1", "platform_mismatch /patch_cycles"},
       {"evidence: windows_update_results", "platform_mismatch /evidence"},
       {"mode: check", "claim_in_check_mode /updates"},
       {"reboot_required: true", "contradiction /reboot_required"},
       {"reboot_deferred: true", "contradiction /reboot_deferred"},
       {"reboot_performed: true", "contradiction /continuation_required"}});
}

TEST(Audit, WindowsPatching) {
  expect_findings(
      "patch_summary_v1", R"({mode: apply, platform: windows, evidence: windows_update_results, updates: [],
    updated_count: 0, installed_count: 0, removed_count: 0, patch_cycles: 0, rescan_after_reboot: false})",
      {{"updates: [{id: a, title: b, kbs: [], installed: true}]", "count_mismatch /installed_count"},
       {"pending: [{installed: true}]", "contradiction /pending/0/installed"},
       {"patch_cycles: 2", "contradiction /patch_cycles"},
       {"{patch_cycles: 12, rescan_after_reboot: true, reboot_performed: true}", ""},
       {"{mode: check, reboot_performed: true, rescan_after_reboot: true}", "claim_in_check_mode /reboot_performed"},
       {"{remaining_updates_known: true, pending: [{id: a}]}", "contradiction /continuation_required"},
       {"{remaining_updates_known: true, continuation_required: true}", "contradiction /continuation_required"},
       {"{remaining_updates_known: true, reboot_deferred: true, reboot_required: true, reboot_required_after: true}",
        "contradiction /remaining_updates_known"},
       {"{remaining_updates_known: true, reboot_performed: true, continuation_required: true, pending: [{id: a}]}",
        "contradiction /remaining_updates_known"},
       {"failed_updates: [{id: a, hresult: 2149842977, hresult_hex: '0x80240022', reason: timeout, message: The "
        "operation timed out.}]",
        "hresult_mismatch /failed_updates/0/hresult_hex"},
       {"failed_updates: [{id: a, hresult: 10, hresult_hex: '0x0000000a', reason: timeout, message: The operation "
        "timed out.}]",
        "reason_mismatch /failed_updates/0/reason"},
       {"blocked_reason: preexisting_reboot_required",
        "contradiction /blocked_reason, contradiction /reboot_required_before"},
       {"{blocked_reason: x, evidence: preflight_reboot_state, reboot_required_before: true, complete: true, "
        "patch_cycles: 1}",
        "contradiction /complete, contradiction /patch_cycles"}});
}

TEST(Audit, Checkmk) {
  expect_findings("checkmk_user_config_v1",
                  "{path: /check_mk.user.yml, exists: true, sections: {a: ['[REDACTED]'], b: '[REDACTED]', c: 1}, "
                  "redacted_paths: [/a/0, /b]}",
                  {{"redacted_paths: [/sections/a/0, /sections/b]", ""},
                   {"redacted_paths: [/a/0, /b, /c]", "redaction_mismatch /redacted_paths"},
                   {"redacted_paths: [/b]", "redaction_mismatch /redacted_paths"},
                   {"redacted_paths: [/b, /a/0]", "not_sorted /redacted_paths"},
                   {"path: /RAW", "contradiction /path"},
                   {"exists: false", "contradiction /exists"}});
  expect_findings(
      "checkmk_agent_state_v1", "{installed: true, version: x, deployed_checks: [a], changed_checks: [a]}",
      {{"installed: false", "contradiction /version"}, {"deployed_checks: []", "not_a_subset /changed_checks"}});
  expect_findings(
      "checkmk_agent_config_v1",
      "{mode: check, changes: [{kind: check, name: a, action: created}], deployed_checks: [a], changed_checks: [a]}",
      {{"changed_checks: []", "contradiction /changes"}, {"deployed_checks: []", "not_a_subset /changed_checks"}});
}

TEST(Audit, CoversTheAvailableReportsOfAResult) {
  const std::string bare =
      json_of(R"({hosts: {a: {data: {mode: apply}, status: available}, b: {status: missing, data: ~},
    c: {status: available, data: {mode: check}}}, check_mode: true, schema: checkmk_agent_config_v1})");
  for (const std::string& result : {bare, R"({"targets":{"hosts":{}},"operation_result":)" + bare + "}"}) {
    const Audit audit = must(audit_result(result));
    EXPECT_EQ(audit.audited, 2U);
    ASSERT_EQ(codes(audit.findings), Texts{"mode_mismatch"});
    EXPECT_EQ(audit.findings[0].host, "a");
  }
  EXPECT_EQ(to_json(must(audit_result(edited(bare, "checkmk", "other")))), json_of("{audited: 0, findings: []}"));
  EXPECT_EQ(codes(audit_result("{")), Texts{"malformed_json"});
}

}  // namespace
}  // namespace playproof::test
