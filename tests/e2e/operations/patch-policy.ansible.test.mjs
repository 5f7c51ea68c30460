// Every path of the patch policy in real Ansible. The hosts are stand-ins, so nothing is patched or rebooted.
import assert from "node:assert/strict";
import { test } from "node:test";
import { checkAgainstDocumentation } from "./documented.mjs";
import { assertHas, runOnStandIns } from "./support.mjs";

const reboots = {
  os_patching_reboot: true,
  os_patching_reboot_message: "Patch night",
  os_patching_reboot_delay_minutes: 3,
};
const rescans = { ...reboots, os_patching_rescan_after_reboot: true };
const windows = (state) => ({ family: "Windows", ...state });
const wave = (id, reboot = false) => ({ updates: { [id]: true }, reboot });
const record = (id, installed) => ({ id, title: `Update ${id}`, kbs: ["5000001"], installed });
const waveFailed = {
  id: null,
  title: null,
  hresult: null,
  hresult_hex: null,
  reason: "wave_failed",
  message: "The update step failed without naming an update.",
};
const stoppedByReboot = { reboot_performed: true, continuation_required: true, remaining_updates_known: false };
const deferred = {
  reboot_required: true,
  reboot_required_after: true,
  reboot_deferred: true,
  reboot_performed: false,
  remaining_updates_known: false,
};
const blocked = {
  evidence: "preflight_reboot_state",
  complete: false,
  blocked_reason: "preexisting_reboot_required",
  reboot_required_before: true,
  reboot_performed: false,
  updates: [],
};

const kernel = (release) => ["kernel", null, "5.14.0", release, "x86_64"];
const packages = [
  kernel("1"),
  ["openssl", 1, "3.0.7", "1", "x86_64"],
  ["openssl", 1, "3.0.7", "1", "i686"],
  ["old", null, "1", "1", "noarch"],
];
const upgraded = [
  kernel("1"),
  kernel("2"),
  ["openssl", 1, "3.0.7", "2", "x86_64"],
  packages[2],
  ["new", null, "2", "1", "noarch"],
];
const linux = (family, state) => ({ family, packages, ...state });
const needsReboot = { packages: upgraded, reboot_pending: true };

// Each row: the host, the steps that must reach it, whether it fails, and what its report must say.
const applied = {
  clean: [
    windows({ waves: [wave("a")] }),
    "install search",
    false,
    {
      mode: "apply",
      complete: true,
      updates: [record("a", true)],
      installed_count: 1,
      pending: [],
      patch_cycles: 1,
      rescan_after_reboot: false,
      remaining_updates_known: true,
      continuation_required: false,
      reboot_required: false,
      reboot_delay_minutes: 5,
    },
  ],
  more_found: [
    windows({ waves: [wave("a")], search: { updates: { b: false } } }),
    "install search",
    false,
    { pending: [record("b", false)], remaining_updates_known: true, continuation_required: true, patch_cycles: 1 },
  ],
  search_fails: [
    windows({ waves: [wave("a")], search: { fails: true } }),
    "install search",
    true,
    { installed_count: 1, remaining_updates_known: false },
  ],
  count_differs: [
    windows({ waves: [{ ...wave("a"), installed_count: 2 }] }),
    "install search",
    false,
    { complete: false, updates: [record("a", true)] },
  ],
  defers: [
    windows({ waves: [wave("a", true)] }),
    "install",
    false,
    { ...deferred, complete: true, reboot_required_before: false },
  ],
  is_blocked: [windows({ reboot_pending: true }), "", true, { ...blocked, patch_cycles: 0 }],
  reboots: [
    windows({ vars: reboots, waves: [wave("a", true)] }),
    "install reboot",
    false,
    { ...stoppedByReboot, reboot_required: false, reboot_delay_minutes: 3 },
  ],
  reboots_first: [
    windows({ vars: reboots, reboot_pending: true }),
    "reboot",
    false,
    { ...stoppedByReboot, reboot_required_before: true, patch_cycles: 0 },
  ],
  rescans: [
    windows({ vars: rescans, reboot_pending: true, waves: [wave("a", true), wave("b")] }),
    "reboot install reboot install search",
    false,
    {
      patch_cycles: 2,
      installed_count: 2,
      rescan_after_reboot: true,
      remaining_updates_known: true,
      continuation_required: false,
    },
  ],
  endless: [
    windows({ vars: rescans, waves: Array.from({ length: 13 }, (_, index) => wave(`u${index}`, true)) }),
    Array(12).fill("install reboot").join(" "),
    false,
    { ...stoppedByReboot, patch_cycles: 12, installed_count: 12 },
  ],
  stays_pending: [
    windows({ vars: rescans, waves: [wave("a", true)], stays_pending: true }),
    "install reboot",
    false,
    { ...stoppedByReboot, reboot_required: true },
  ],
  reboot_fails: [
    windows({ vars: rescans, waves: [wave("a", true)], reboot_fails: true }),
    "install reboot",
    true,
    { reboot_performed: false, reboot_required: true },
  ],
  update_fails: [
    windows({ vars: rescans, waves: [{ updates: { a: true, b: -2145124330 }, reboot: true }, wave("c")] }),
    "install",
    true,
    {
      patch_cycles: 1,
      installed_count: 1,
      reboot_performed: false,
      continuation_required: false,
      blocked_reason: null,
      failed_updates: [
        {
          id: "b",
          title: "Update b",
          hresult: 0x80240016,
          hresult_hex: "0x80240016",
          reason: "install_not_allowed",
          message: "Another installation was active, or a restart was pending.",
        },
      ],
    },
  ],
  wave_fails: [
    windows({ vars: rescans, waves: [{ fails: true }] }),
    "install",
    true,
    { failed_updates: [waveFailed], patch_cycles: 1, complete: false },
  ],
  is_lost: [
    windows({ waves: [{ loses_host: true }] }),
    "install",
    true,
    { failed_updates: [waveFailed], reboot_required_after: null },
  ],
  no_preflight: [
    windows({ registry_fails: true }),
    "",
    true,
    { reboot_required_before: null, complete: false, blocked_reason: null },
  ],
  redhat: [
    linux("RedHat", { transaction: needsReboot }),
    "install",
    false,
    {
      ...deferred,
      evidence: "package_snapshots",
      updated_count: 2,
      installed_count: 1,
      removed_count: 1,
      patch_cycles: undefined,
      updates: [
        {
          name: "kernel",
          architecture: "x86_64",
          action: "updated",
          old_versions: ["5.14.0-1"],
          new_versions: ["5.14.0-1", "5.14.0-2"],
        },
        { name: "new", architecture: "noarch", action: "installed", old_versions: [], new_versions: ["2-1"] },
        { name: "old", architecture: "noarch", action: "removed", old_versions: ["1-1"], new_versions: [] },
        {
          name: "openssl",
          architecture: "x86_64",
          action: "updated",
          old_versions: ["1:3.0.7-1"],
          new_versions: ["1:3.0.7-2"],
        },
      ],
    },
  ],
  redhat_reboots: [
    linux("RedHat", { vars: reboots, transaction: needsReboot }),
    "install reboot",
    false,
    { ...stoppedByReboot, updated_count: 2 },
  ],
  redhat_fails: [
    linux("RedHat", { transaction: { packages: upgraded }, transaction_fails: true }),
    "install",
    true,
    { failed_updates: [waveFailed], updated_count: 2 },
  ],
  redhat_no_tool: [
    linux("RedHat", { vars: reboots, needs_restarting: false }),
    "install",
    false,
    { reboot_required_before: null, reboot_required: null },
  ],
  redhat_old_kernel: [linux("RedHat", { needs_restarting: false, kernels: ["5.14.0-2"] }), "", true, blocked],
  debian_reboots: [
    linux("Debian", { vars: rescans, transaction: needsReboot }),
    "install reboot",
    false,
    { ...stoppedByReboot, rescan_after_reboot: undefined },
  ],
  debian_no_lists: [linux("Debian", { refresh_fails: true }), "", true, { failed_updates: [waveFailed], updates: [] }],
};

const nothingDone = { mode: "check", updates: [], reboot_performed: false };
const checked = {
  check_windows: [
    windows({ vars: rescans, reboot_pending: true, search: { updates: { a: false } } }),
    "search",
    false,
    { ...nothingDone, pending: [record("a", false)], patch_cycles: 0, reboot_required: true },
  ],
  check_blocked: [windows({ reboot_pending: true }), "", true, { ...blocked, mode: "check" }],
  check_redhat: [
    linux("RedHat", { vars: reboots, reboot_pending: true, transaction: needsReboot }),
    "",
    false,
    nothingDone,
  ],
};

function stepOf({ module, args }) {
  if (module === "win_updates") return args.state === "installed" ? "install" : "search";
  if (module === "win_reboot" || module === "shutdown") return "reboot";
  return module === "dnf" || args?.argv?.includes("upgrade") ? "install" : [];
}

async function checkRows(t, rows, options, others = {}) {
  const hosts = Object.fromEntries(Object.entries(rows).map(([name, [host]]) => [name, host]));
  const ran = runOnStandIns("patch_summary", { ...hosts, ...others }, options);
  for (const [name, [, steps, fails, report]] of Object.entries(rows)) {
    await t.test(name, () => {
      assertHas(ran.data(name), report);
      assert.equal(ran.host(name).calls.flatMap(stepOf).join(" "), steps);
      assert.equal(ran.result.targets.hosts[name].counters.failed, fails ? 1 : 0);
    });
  }
  return ran;
}

test("each host takes the steps of the policy, and publishes before it fails", async (t) => {
  const ran = await checkRows(t, applied, {}, { suse: { family: "Suse" } });
  ran.refused("suse", /patch_summary supports Debian, RedHat and Windows, and not this Suse host/);
  const call = (host, module) => ran.host(host).calls.find((candidate) => candidate.module === module);
  assert.deepEqual(call("reboots", "win_updates").args, {
    category_names: ["CriticalUpdates", "SecurityUpdates", "UpdateRollups"],
    state: "installed",
    reboot: false,
  });
  assert.equal(call("reboots", "win_reboot").args.msg, "Patch night");
  assert.equal(Number(call("reboots", "win_reboot").args.pre_reboot_delay), 180);
  assert.match(call("redhat_reboots", "shutdown").line, /-r \+?3 "Patch night"/);
  assert.equal(ran.host("redhat_reboots").calls.at(-1).module, "package_facts");
  assert.doesNotMatch(JSON.stringify(ran.result), /Patch night/);
});

test("check mode neither installs nor reboots", (t) => checkRows(t, checked, { check: true }));

test("the calls follow the real modules' documentation", (t) =>
  checkAgainstDocumentation(t, ["win_updates", "win_reboot", "win_reg_stat", "reboot", "package", "package_facts"]));
