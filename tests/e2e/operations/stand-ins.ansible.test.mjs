// The Windows, RedHat and systemd branches of the other eight operations, in real Ansible on stand-in hosts.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { folder } from "../support/cli.mjs";
import { checkAgainstDocumentation } from "./documented.mjs";
import { assertHas, runOnStandIns } from "./support.mjs";

const windows = (state) => ({ family: "Windows", files: {}, ...state });
const service = (name, state, more) => ({ name, state, start_mode: "auto", win32_exitcode: 0, ...more });
const agentFolder = "C:\\ProgramData\\checkmk\\agent";
const userConfig = `${agentFolder}\\check_mk.user.yml`;
const trueKeys = (data) => Object.keys(data).filter((key) => data[key]);

test("host_capabilities detects roles from services", () => {
  const ran = runOnStandIns("host_capabilities", {
    dc: windows({
      services: [service("NTDS", "started"), service("VeeamBackupSvc", "stopped", { start_mode: "manual" })],
    }),
    unifi: {
      family: "Debian",
      services: [
        { name: "unifi.service", state: "running", status: "enabled" },
        { name: "samba-ad-dc.service", state: "inactive", status: "masked" },
      ],
    },
    bsd: { family: "FreeBSD" },
    container: { family: "Debian", services: [] },
  });
  assert.deepEqual(trueKeys(ran.data("dc")), ["is_dc", "has_veeam_vbr"]);
  assert.deepEqual(trueKeys(ran.data("unifi")), ["is_unifi_controller"]);
  ran.refused("bsd", /host_capabilities supports Linux and Windows, and not this FreeBSD host/);
  ran.refused("container", /the host's roles are unknown/);
});

test("filesystem_usage reports attached Windows volumes", () => {
  const volume = { size: 1000, size_remaining: 400, type: "NTFS", drive_type: "Fixed", path: "\\\\?\\Volume{1}\\" };
  const partitions = [
    { drive_letter: "C", volumes: [volume] },
    { drive_letter: null, access_paths: [volume.path], volumes: [volume] },
  ];
  const volumes = [{ Name: "D:\\", DeviceID: "dynamic", FileSystem: "ReFS", Capacity: 9, FreeSpace: 4 }];
  const ran = runOnStandIns("filesystem_usage", { win: windows({ disks: [{ partitions }], volumes }) });
  assert.deepEqual(ran.data("win").filesystems, [
    {
      mount: "C:\\",
      device: volume.path,
      filesystem_type: "NTFS",
      total_bytes: 1000,
      used_bytes: 600,
      available_bytes: 400,
    },
    { mount: "D:\\", device: "dynamic", filesystem_type: "ReFS", total_bytes: 9, used_bytes: 5, available_bytes: 4 },
  ]);
});

test("event_log_export leaves files on the host, and none in check mode", () => {
  const vars = {
    event_log_export_channels: ["System", "Microsoft-Windows-Backup/Operational"],
    event_log_export_max_age_days: 2,
    event_log_export_directory: "D:\\logs",
  };
  const whole = windows({ vars, channels: vars.event_log_export_channels });
  const ran = runOnStandIns("event_log_export", {
    whole,
    partial: windows({ vars, channels: ["System"] }),
    linux: { family: "Debian" },
  });
  const paths = [
    "D:\\logs\\Microsoft-Windows-Backup%4Operational-20260102T030405.evtx",
    "D:\\logs\\System-20260102T030405.evtx",
  ];
  assert.deepEqual(ran.data("whole"), {
    mode: "apply",
    channels: vars.event_log_export_channels.toSorted(),
    max_age_days: 2,
    exported_paths: paths,
  });
  assert.deepEqual(
    ran.host("whole").calls.map((call) => call.module),
    ["setup", "win_file", "win_command", "win_command"],
  );
  assert.deepEqual(ran.host("whole").calls.at(-1).args.argv, [
    "wevtutil.exe",
    "export-log",
    "System",
    paths[1],
    "/query:*[System[TimeCreated[timediff(@SystemTime) <= 172800000]]]",
  ]);
  assert.deepEqual([ran.data("partial").exported_paths, ran.outcome("partial")], [[paths[1]], "failed"]);
  ran.refused("linux", /event_log_export supports Windows, and not this Debian host/);

  const checked = runOnStandIns("event_log_export", { whole }, { check: true });
  assertHas(checked.data("whole"), { mode: "check", exported_paths: [] });
  assert.equal(checked.result.status, "succeeded");
});

test("service_start_summary starts what is eligible and reports what it then sees", () => {
  const healthy = windows({
    services: [service("Spooler", "stopped", { start_mode: "delayed" }), service("WinRM", "started")],
  });
  const systemd = {
    family: "RedHat",
    services: [
      { name: "nginx.service", state: "failed" },
      {
        name: "db.service",
        state: "inactive",
        error: "Unable to start service db.service: A dependency job for db.service failed.",
      },
      { name: "setup.service", state: "inactive", type: "oneshot" },
      { name: "spare.service", state: "inactive", enabled: "disabled" },
    ],
  };
  const ran = runOnStandIns("service_start_summary", {
    healthy,
    systemd,
    mixed: windows({
      vars: { service_start_exclude: ["gup*"] },
      services: [
        service("gupdate", "stopped"),
        service("Manual", "stopped", { start_mode: "manual", later: "started" }),
        service("Lokal", "stopped", { error: "Der Dienst kann nicht gestartet werden RAW-TEXT" }),
        service("Vanishes", "stopped", { later: "gone" }),
      ],
    }),
    blind: { ...healthy, second_query_fails: true },
  });
  const reasons = (host) => ran.data(host).failed_to_start.map((row) => `${row.name} ${row.reason}`);
  assertHas(ran.data("healthy"), { attempted: ["Spooler"], newly_running: ["Spooler"], started_count: 1 });
  assertHas(ran.data("mixed"), {
    excluded: ["gupdate"],
    newly_running: ["Manual"],
    still_stopped: ["Lokal", "gupdate"],
    started_count: 0,
  });
  assert.deepEqual(reasons("mixed"), ["Lokal start_failed", "Vanishes state_unavailable"]);
  assertHas(ran.data("systemd"), { eligible: ["db.service", "nginx.service"], newly_running: ["nginx.service"] });
  assert.deepEqual(reasons("systemd"), ["db.service dependency_failed"]);
  assertHas(ran.data("blind"), { unobserved: ["Spooler"], newly_running: [], started_count: 0 });
  assert.deepEqual(["healthy", "mixed", "systemd", "blind"].map(ran.outcome), [
    "changed",
    "failed",
    "failed",
    "failed",
  ]);

  const checked = runOnStandIns("service_start_summary", { healthy, systemd }, { check: true });
  assertHas(checked.data("healthy"), {
    mode: "check",
    eligible: ["Spooler"],
    attempted: [],
    still_stopped: ["Spooler"],
  });
  assert.deepEqual(
    checked.host("systemd").calls.map((call) => call.module),
    ["setup", "command", "command"],
  );
});

test("managed_cleanup_preview publishes a partial deletion on Windows, and then fails", () => {
  const vars = {
    managed_cleanup_directory: "C:\\x",
    managed_cleanup_names: ["a.ps1", "b.ps1"],
    managed_cleanup_delete: true,
  };
  const files = { "C:\\x\\a.ps1": "", "C:\\x\\b.ps1": "", "C:\\x\\other.ps1": "" };
  const ran = runOnStandIns("managed_cleanup_preview", { win: windows({ vars, files, locked: ["C:\\x\\b.ps1"] }) });
  assert.deepEqual(ran.data("win"), { mode: "apply", candidates: ["a.ps1", "b.ps1"], deleted: ["a.ps1"] });
  assert.deepEqual(
    [Object.keys(ran.host("win").files), ran.outcome("win")],
    [["C:\\x\\b.ps1", "C:\\x\\other.ps1"], "failed"],
  );
});

test("checkmk_user_config reads the agent's own path on Windows", () => {
  const ran = runOnStandIns("checkmk_user_config", {
    win: windows({ files: { [userConfig]: "global:\r\n  passphrase: RAW-TEXT\r\n" } }),
  });
  assertHas(ran.data("win"), { path: userConfig, sections: { global: { passphrase: "[REDACTED]" } } });
});

test("checkmk_agent_state takes the version from the host, never from the package's file name", () => {
  const check = join(folder({ "raid.ps1": "echo 0" }), "raid.ps1");
  const program = (DisplayVersion) => ({ DisplayName: "Check MK Agent 2.1", DisplayVersion });
  const agent = ["check-mk-agent", null, "2.3.0p1", "1", "noarch"];
  const socketService = [{ name: "cmk-agent-ctl-daemon.service", state: "running", status: "enabled" }];
  const installs = (file) => ({
    vars: { checkmk_agent_package: `/var/tmp/agent-9.9.${file}` },
    packages: [],
    services: socketService,
  });
  const ran = runOnStandIns("checkmk_agent_state", {
    win: windows({
      vars: {
        checkmk_agent_package: "C:\\agent-9.9.msi",
        checkmk_agent_checks: [check],
        checkmk_agent_sections: {
          global: { port: 6556, passphrase: "RAW-TEXT" },
          logwatch: { enabled: false },
          local: { enabled: true },
        },
      },
      files: {
        [userConfig]: "# Ours\nglobal:\n  port: 1\n\n# Theirs {{ 6 * 7 }}\nlogwatch:\n  enabled: no # RAW-TEXT\n",
      },
      programs: [],
      transaction: { programs: [program("2.3.0.1")] },
      services: [service("CheckMkService", "started")],
    }),
    twice: windows({ programs: [program("2.1"), program("2.2")], services: [] }),
    redhat: { family: "RedHat", ...installs("rpm"), transaction: { packages: [agent] } },
    broken: { family: "Debian", ...installs("deb"), transaction_fails: true },
  });
  assert.deepEqual(ran.data("win"), {
    mode: "apply",
    installed: true,
    version: "2.3.0.1",
    services: [{ name: "CheckMkService", state: "running" }],
    package_changed: true,
    config_changed: true,
    deployed_checks: ["raid.ps1"],
    changed_checks: ["raid.ps1"],
    unknown_files_policy: "untouched_not_enumerated",
  });
  assert.deepEqual(ran.host("win").files, {
    [userConfig]:
      "# Ours\nglobal:\n  passphrase: RAW-TEXT\n  port: 6556\n\n# Theirs {{ 6 * 7 }}\nlogwatch:\n  enabled: no # RAW-TEXT\nlocal:\n  enabled: true\n",
    [`${agentFolder}\\local\\raid.ps1`]: "echo 0",
  });
  assertHas(ran.data("twice"), { installed: true, version: null, package_changed: false });
  assertHas(ran.data("redhat"), { version: "2.3.0p1-1", package_changed: true, config_changed: false });
  assertHas(ran.data("broken"), { installed: false, version: null, package_changed: false });
  assert.equal(ran.outcome("broken"), "failed");
  assert.doesNotMatch(ran.output, /passphrase/);
});

test("the calls follow the real modules' documentation", (t) =>
  checkAgainstDocumentation(t, [
    "win_service_info",
    "win_service",
    "win_disk_facts",
    "win_command",
    "win_file",
    "win_stat",
    "slurp",
    "win_copy",
    "win_package",
    "win_powershell",
    "systemd",
    "service_facts",
    "apt",
    "package",
  ]));
