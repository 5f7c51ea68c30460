#include "operations/support.hpp"

namespace playproof::test {
namespace {

TEST(Normalize, NamesTheCauseOfBadInput) {
  EXPECT_THAT(normalize("filesystem_usage", "{}").diagnostics()[0].help, ::testing::HasSubstr("`filesystem_usage_v1`"));
  EXPECT_EQ(codes(plan("filesystem_usage_v1", "{}")), Texts{"no_plan"});
  for (const std::string_view schema : bundled_reports()) {
    EXPECT_EQ(codes(normalize(schema, "{}")), Texts{"invalid_input"}) << schema;
    EXPECT_EQ(codes(normalize(schema, "[]")), Texts{"invalid_input"});
    EXPECT_EQ(codes(normalize(schema, "{")), Texts{"malformed_json"});
  }
}

TEST(Normalize, WithholdsASuppliedSecretButIgnoresFieldNames) {
  const std::string input = json_of("mounts: [{mount: /srv/hunter2}]");
  EXPECT_EQ(codes(normalize("filesystem_usage_v1", input, Secrets(Texts{"hunter2"}))), Texts{"secret_in_report"});
  EXPECT_TRUE(normalize("filesystem_usage_v1", input, Secrets(Texts{"total"})));
  EXPECT_FALSE(
      normalize("checkmk_user_config_v1", "{" + user_config("a: {hunter2: 1}") + "}", Secrets(Texts{"hunter2"})));
}

TEST(Capabilities, EachHasItsOwnService) {
  const Texts services = {"NTDS",
                          "DHCPServer",
                          "vmms",
                          "VeeamBackupSvc",
                          "Veeam.Archiver.Service",
                          "VeeamEnterpriseManagerSvc",
                          "unifi.service",
                          "uosserver.service"};
  const Texts fields = {"is_dc",         "is_dhcp_server", "is_hyperv_host",      "has_veeam_vbr",
                        "has_veeam_vbo", "has_veeam_em",   "is_unifi_controller", "is_unifi_os_server"};
  for (std::size_t index = 0; index < services.size(); ++index) {
    const Json data =
        normalized("host_capabilities_v1", "services: {services: [{state: started, name: " + services[index] + "}]}");
    for (const std::string& field : fields)
      expect_members(data, field + (field == fields[index] ? ": true" : ": false"));
  }
  expect_members(
      normalized("host_capabilities_v1", "services: {services: [{name: NTDS, state: stopped, start_mode: disabled}]}"),
      "is_dc: false");
}

TEST(Capabilities, AreUnknownWithoutAListOfServices) {
  for (const char* query : {"{failed: true}", "{skipped: true}", "{services: []}", "{ansible_facts: {services: {}}}"})
    EXPECT_EQ(codes(normalize("host_capabilities_v1", json_of(std::string("services: ") + query))),
              Texts{"invalid_input"});
}

TEST(Capabilities, ADomainControllerWhoseServiceCrashedIsStillOne) {
  for (const char* service : {"{name: samba-ad-dc.service, state: stopped, status: failed}",
                              "{name: NTDS, state: stopped, start_mode: auto, triggers: [{action: start_service}]}"})
    expect_members(normalized("host_capabilities_v1", text::concat({"services: {services: [", service, "]}"})),
                   "is_dc: true");
}

TEST(ServiceStarts, ATriggerStartServiceIsLeftAloneUnlessItCrashed) {
  EXPECT_EQ(must(plan("service_start_summary_v1", json_of(R"(
check_mode: false
before:
  services:
    - &idle {name: idle, state: stopped, start_mode: auto, win32_exit_code: 0, triggers: [{action: start_service}]}
    - {<<: *idle, name: unneeded, win32_exit_code: 1077}
    - {<<: *idle, name: crashed, win32_exit_code: 1067}
    - {<<: *idle, name: plain, triggers: [{action: stop_service}]}
)"))),
            json_of("start: [crashed, plain]"));
}

TEST(Filesystems, AreBytesOrUnknownAndNeverAnInventedZero) {
  expect_members(normalized("filesystem_usage_v1", R"(
mounts:
  - {mount: /, device: /dev/sda1, fstype: ext4, size_total: 1000, size_available: 300}
  - {mount: /nfs, device: "nas:/x", fstype: nfs4, size_total: 5000000000000, size_available: 1}
  - {mount: /stale, device: "nas:/y", fstype: nfs4, note: RAW timed out}
  - {mount: /odd, size_total: 10, size_available: 11}
  - {mount: /snap/core, fstype: squashfs, size_total: 5, size_available: 0}
df:
  stdout: |
    Filesystem Type 1-blocks Used Available Capacity Mounted on
    /dev/sda1  ext4     1000  650       300      69% /
    tank/my 1  zfs        20   20         0     100% /my 2 files
    tmpfs      tmpfs      20    0        20       0% /run
    overlay    overlay  1000  650       300      69% /var/lib/docker/x
    fuse       fuse        -    -         -        - /z
)"),
                 R"(filesystems:
- {mount: /, device: /dev/sda1, filesystem_type: ext4, total_bytes: 1000, used_bytes: 650, available_bytes: 300}
- {mount: /my 2 files, device: tank/my 1, filesystem_type: zfs, total_bytes: 20, used_bytes: 20, available_bytes: 0}
- {mount: /nfs, device: "nas:/x", filesystem_type: nfs4, total_bytes: 5000000000000, used_bytes: 4999999999999,
   available_bytes: 1}
- {mount: /odd, device: ~, filesystem_type: ~, total_bytes: 10, used_bytes: ~, available_bytes: ~}
- {mount: /stale, device: "nas:/y", filesystem_type: nfs4, total_bytes: ~, used_bytes: ~, available_bytes: ~}
- {mount: /z, device: fuse, filesystem_type: fuse, total_bytes: ~, used_bytes: ~, available_bytes: ~}
)");
}

TEST(Filesystems, OnWindowsAreAttachedVolumesThatHaveAPath) {
  expect_members(normalized("filesystem_usage_v1", R"(
disks:
  - partitions:
      - {drive_letter: "\0", access_paths: ['\\?\Volume{1}\', 'C:\data\'], volumes: [{size: 9, size_remaining: 2}]}
      - {drive_letter: E, volumes: [{size: 0, size_remaining: 0, type: ""}]}
      - {drive_letter: Z, volumes: [{size: 9, drive_type: Remote}]}
      - {access_paths: '\\?\Volume{2}\', volumes: [{size: 9}]}
  - {number: 1}
)"),
                 R"(filesystems:
- {mount: 'C:\data\', device: ~, filesystem_type: ~, total_bytes: 9, used_bytes: 7, available_bytes: 2}
- {mount: 'E:\', device: ~, filesystem_type: ~, total_bytes: ~, used_bytes: ~, available_bytes: ~}
)");
}

TEST(Filesystems, OnWindowsIncludeDynamicDisksOnce) {
  expect_members(normalized("filesystem_usage_v1", R"(
disks: [{partitions: [{access_paths: ['C:\a\', 'C:\b\'], volumes: [{path: basic, size: 9, size_remaining: 2}]}]}]
volumes:
  output:
    - {Name: 'C:\b\', DeviceID: basic, Capacity: 9, FreeSpace: 2}
    - {Name: 'D:\', DeviceID: mirror, FileSystem: NTFS, Capacity: 8, FreeSpace: 3}
    - {Name: '\\?\Volume{3}\', DeviceID: recovery, Capacity: 1, FreeSpace: 1}
)"),
                 R"(filesystems:
- {mount: 'C:\a\', device: basic, filesystem_type: ~, total_bytes: 9, used_bytes: 7, available_bytes: 2}
- {mount: 'D:\', device: mirror, filesystem_type: NTFS, total_bytes: 8, used_bytes: 5, available_bytes: 3}
)");
}

TEST(EventLogs, ListOnlyFilesThatWereWritten) {
  const std::string input = R"({check_mode: false, channels: [A, B], max_age_days: "7", directory: 'D:\', stamp: T,
    exports: {results: [{item: {channel: A}, rc: 0, stdout: RAW}, {item: {channel: B}, rc: 5, failed: true}]}})";
  expect_members(normalized("event_log_export_v1", input), R"({max_age_days: 7, exported_paths: ['D:\A-T.evtx']})");
  expect_members(normalized("event_log_export_v1", edited(input, "false", "true")),
                 "{mode: check, exported_paths: []}");
  EXPECT_FALSE(plan("event_log_export_v1", json_of(edited(input, "[A, B]", "[/ow]"))));
  EXPECT_FALSE(plan("event_log_export_v1", json_of(edited(input, "\"7\"", "0"))));
}

TEST(Cleanup, CountsADeletionOnlyWhenItWasMadeAndThenSeen) {
  const std::string input = R"({check_mode: false, delete: true, names: [a, b, c, d],
    before: {results: [{item: a, stat: &file {isreg: true}}, {item: b, stat: *file}, {item: c, stat: *file},
                       {item: d, stat: {isreg: false}}, {item: unknown, stat: *file}]},
    removals: {results: [{item: a, changed: true}, {item: b, changed: true}, {item: c, changed: false}]},
    after: {results: [{item: a, stat: &gone {exists: false}}, {item: b, stat: {exists: true}}, {item: c, stat: *gone}]}})";
  expect_members(normalized("managed_cleanup_preview_v1", input), "{candidates: [a, b, c], deleted: [a]}");
  const std::string checking = edited(input, "false", "true");
  expect_members(normalized("managed_cleanup_preview_v1", checking), "deleted: []");
  EXPECT_EQ(must(plan("managed_cleanup_preview_v1", json_of(checking))), json_of("delete: []"));
  for (const char* name : {"..", ".", "a/b", "a\\b", "*", "$HOME", ""}) {
    EXPECT_FALSE(plan("managed_cleanup_preview_v1", json_of(edited(input, "c, d", json::quote(name))))) << name;
  }
}

constexpr std::string_view kStarts = R"(
check_mode: false
include: ["*"]
exclude: ['SKIP?e*']
before:
  services:
    - &stopped {name: ok, state: stopped, start_mode: delayed, path: RAW}
    - {<<: *stopped, name: late}
    - {<<: *stopped, name: pending}
    - {<<: *stopped, name: gone}
    - {<<: *stopped, name: skipped}
    - {<<: *stopped, name: untried}
    - {<<: *stopped, name: manual, start_mode: manual}
    - {name: up, state: started, start_mode: auto}
starts:
  results: [{item: ok}, {item: late, failed: true, msg: RAW}, {item: pending}, {item: gone}, {item: untried, skipped: true}]
after:
  services: [{name: ok, state: started}, {name: late, state: started}, {name: pending, state: start_pending},
             {name: skipped, state: stopped}, {name: untried, state: stopped}, {name: manual, state: started}]
)";

TEST(ServiceStarts, SortObservationsIntoTheEightLists) {
  expect_members(normalized("service_start_summary_v1", kStarts), R"(
initially_stopped: [gone, late, manual, ok, pending, skipped, untried]
eligible: [gone, late, ok, pending, untried]
excluded: [skipped]
attempted: [gone, late, ok, pending]
newly_running: [late, manual, ok]
still_stopped: [pending, skipped, untried]
unobserved: [gone]
started_count: 2
failed_to_start:
  - {name: gone, reason: state_unavailable, message: The service was not observed after the start., native_code: ~}
  - {name: pending, reason: not_running_after_start, native_code: ~,
     message: "The start was accepted, but the service is not running."}
)");
  expect_members(normalized("service_start_summary_v1", edited(std::string(kStarts), "false", "true")),
                 "{attempted: [], started_count: 0, failed_to_start: [], newly_running: [late, manual, ok]}");
  EXPECT_EQ(must(plan("service_start_summary_v1", json_of(edited(std::string(kStarts), "\"*\"", "'*e', o")))),
            json_of("start: [gone, late]"));
}

TEST(ServiceStarts, LeaveOutAUnitOnlyWhenItsConditionWasTestedAndUnmet) {
  const auto unit = [](std::string_view name, std::string_view tested_at) {
    return text::concat({"Id=", name, R"(\nActiveState=inactive\nUnitFileState=enabled\nConditionResult=no\n)",
                         "ConditionTimestampMonotonic=", tested_at, R"(\n\n)"});
  };
  const std::string input = "{check_mode: false, before: {stdout: \"" + unit("a", "0") + unit("b", "5120") + "\"}}";
  EXPECT_EQ(must(plan("service_start_summary_v1", json_of(input))), json_of("start: [a]"));
}

TEST(ServiceStarts, GiveAFixedReasonForEachError) {
  struct Case {
    std::string error, exit_code, expected;
  };
  for (const Case& row : std::vector<Case>{
           {"", "1068", "{reason: dependency_failed, native_code: 1068}"},
           {"Zugriff verweigert, Win32ErrorCode 5 - 0x00000005", "0", "{reason: permission_denied, native_code: 5}"},
           {"", "1058", "reason: service_disabled"},
           {"", "1053", "reason: start_timeout"},
           {"", "1060", "reason: service_not_found"},
           {"", "1069", "reason: logon_failed"},
           {"", "1067", "{reason: start_failed, native_code: 1067}"},
           {"Échec du démarrage", "1077", "{reason: start_failed, native_code: null}"},
           {"Unit a.service is masked.", "0", "reason: service_disabled"},
           {"Interactive authentication required.", "0", "reason: permission_denied"},
           {"Job for a.service failed because a timeout was exceeded.", "0", "reason: start_timeout"},
           {"Could not find the requested service a", "0", "reason: service_not_found"},
       }) {
    const Json data = normalized(
        "service_start_summary_v1",
        text::concat({"{check_mode: false, before: {services: [{name: a, state: stopped, start_mode: auto}]},",
                      " starts: {results: [{item: a, failed: true, msg: 'RAW ", row.error, "'}]},",
                      " after: {services: [{name: a, state: stopped, win32_exit_code: ", row.exit_code, "}]}}"}));
    expect_members(data.at("failed_to_start").at(0), row.expected);
  }
}

}  // namespace
}  // namespace playproof::test
