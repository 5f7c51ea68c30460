// patch_summary with real apt and dpkg, in throw-away roots that take their packages from a local repository.
//
// Three guards keep it from this machine. Every module runs through a wrapper that points apt and dpkg at the root and,
// for the superuser, first becomes `nobody`; the test checks that wrapper before Ansible starts. Rebooting is off, and
// Ansible refuses to reboot over the local connection in any case. The machine's package database is compared at the end.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, writeFiles } from "../support/cli.mjs";
import { assertHas, runHere } from "./support.mjs";

const systemDatabase = "/var/lib/dpkg/status";
const superuser = process.getuid() === 0;
const nobody = 65534;
const execute = (program, ...args) => execFileSync(program, args, { encoding: "utf8", stdio: "pipe" });

/** Builds a package without scripts, and gives its path and its paragraph for the index. */
function build(repository, name, version, { depends, files = {} } = {}) {
  const control = `Package: ${name}\nVersion: ${version}\nArchitecture: all\nMaintainer: The playproof project\n${depends ? `Depends: ${depends}\n` : ""}Description: A test package\n`;
  const tree = folder({ "DEBIAN/control": control, [`opt/${name}`]: version, ...files });
  for (const path of [tree, join(tree, "DEBIAN")]) chmodSync(path, 0o755);
  const file = `${name}_${version}.deb`;
  execute("dpkg-deb", "--root-owner-group", "-Zgzip", "--build", tree, join(repository, file));
  const bytes = readFileSync(join(repository, file));
  const digest = createHash("sha256").update(bytes).digest("hex");
  return {
    path: join(repository, file),
    entry: `${control}Filename: ./${file}\nSize: ${bytes.length}\nSHA256: ${digest}\n\n`,
  };
}

/** A root with version 1.0 of `playproof-test-app`, and a repository with `offers`. Gives the host's variables. */
function throwAwayRoot(offers, files = {}) {
  const root = folder();
  const repository = join(root, "repository");
  const dpkg = [`--root=${root}`, `--log=${root}/dpkg.log`, "--force-not-root", "--force-bad-path"];
  const unprivileged = superuser ? `setpriv --reuid=${nobody} --regid=${nobody} --clear-groups --no-new-privs` : "";
  const folders = [
    "repository",
    "tmp",
    "etc/apt/apt.conf.d",
    "etc/apt/preferences.d",
    "var/lib/apt/lists/partial",
    "var/cache/apt/archives/partial",
    "var/log/apt",
    "var/lib/dpkg/info",
    "var/lib/dpkg/updates",
  ];
  execute("mkdir", "-p", ...folders.map((name) => join(root, name)));
  writeFiles(root, {
    "var/lib/dpkg/status": "",
    "etc/apt/sources.list": `deb [trusted=yes] file:${repository} ./\n`,
    "apt.conf": `Dir "${root}/";\nDir::State::status "${root}/var/lib/dpkg/status";\nDPkg::Options { ${dpkg.map((option) => `"${option}";`).join(" ")} };\n`,
    inside: `#!/bin/sh\ncd ${root} && export PATH=${root}/bin:$PATH APT_CONFIG=${root}/apt.conf DPKG_ADMINDIR=${root}/var/lib/dpkg HOME=${root} TMPDIR=${root}/tmp &&\nexec ${unprivileged} "$@"\n`,
    python: `#!/bin/sh\nexec ${root}/inside /usr/bin/python3 "$@"\n`,
    ...files,
  });
  const installed = build(repository, "playproof-test-app", "1.0");
  const index = [installed, ...offers.map((offer) => build(repository, ...offer))];
  writeFiles(repository, { Packages: index.map(({ entry }) => entry).join("") });
  if (superuser) execute("chown", "-R", `${nobody}:${nobody}`, root);

  const inside = (...command) => execute(join(root, "inside"), ...command);
  assert.notEqual(inside("id", "-u").trim(), "0");
  assert.throws(() => inside("test", "-w", systemDatabase));
  assert.equal(inside("apt-config", "shell", "S", "Dir::State::status/f").trim(), `S='${root}/var/lib/dpkg/status'`);
  inside("dpkg", ...dpkg, "--install", installed.path);
  assert.equal(inside("dpkg-query", "--show"), "playproof-test-app\t1.0\n");
  return {
    root,
    ansible_python_interpreter: join(root, "python"),
    ansible_remote_tmp: join(root, "tmp"),
    os_patching_reboot: false,
    os_patching_reboot_marker: join(root, "reboot-required"),
  };
}

const row = (name, action, old_versions, new_versions) => ({
  name: `playproof-test-${name}`,
  architecture: "all",
  action,
  old_versions,
  new_versions,
});
const versionIn = (host) => readFileSync(join(host.root, "opt/playproof-test-app"), "utf8");

test("patch_summary with real apt", { skip: !existsSync(systemDatabase) && "this is not Debian" }, async (t) => {
  const before = readFileSync(systemDatabase);
  const upgrade = ["playproof-test-app", "1.1"];
  // Empty packages, and a `uname` that names the first as running.
  const kernels = ["linux-image-6.1.0-9-amd64", "linux-image-6.1.0-10-amd64"];
  const uname = { "bin/uname": '#!/bin/sh\n[ "$*" = "-r -v" ] && echo 6.1.0-9-amd64 || /bin/uname "$@"\n' };
  const hosts = {
    upgrades: throwAwayRoot([upgrade]),
    gains: throwAwayRoot([
      ["playproof-test-app", "2.0", { depends: "playproof-test-lib" }],
      ["playproof-test-lib", "1:3-1", { files: { "reboot-required": "" } }],
    ]),
    current: throwAwayRoot([]),
    kernel: throwAwayRoot(
      [["playproof-test-app", "2.0", { depends: kernels.join(", ") }], ...kernels.map((name) => [name, "1"])],
      uname,
    ),
    blocked: throwAwayRoot([upgrade], { "reboot-required": "" }),
  };

  await t.test("check mode changes and predicts nothing", () => {
    const ran = runHere("patch_summary", { upgrades: hosts.upgrades }, { check: true });
    assertHas(ran.data("upgrades"), { mode: "check", updates: [], updated_count: 0, reboot_performed: false });
    assert.deepEqual([versionIn(hosts.upgrades), ran.result.status], ["1.0", "succeeded"]);
  });

  const ran = runHere("patch_summary", hosts);
  await t.test("an upgrade", () => {
    assertHas(ran.data("upgrades"), {
      complete: true,
      updates: [row("app", "updated", ["1.0"], ["1.1"])],
      updated_count: 1,
      reboot_required: false,
    });
    assert.deepEqual([versionIn(hosts.upgrades), ran.outcome("upgrades")], ["1.1", "changed"]);
  });
  await t.test("a new dependency, which asks for a reboot", () => {
    const updates = [row("app", "updated", ["1.0"], ["2.0"]), row("lib", "installed", [], ["1:3-1"])];
    assertHas(ran.data("gains"), {
      updates,
      installed_count: 1,
      reboot_required: true,
      reboot_deferred: true,
      reboot_performed: false,
    });
    assert.equal(ran.outcome("gains"), "changed");
  });
  await t.test("a new kernel asks for a reboot without writing the marker", () => {
    assertHas(ran.data("kernel"), { reboot_required_before: false, reboot_required: true, reboot_deferred: true });
    assert.equal(existsSync(hosts.kernel.os_patching_reboot_marker), false);
  });
  await t.test("no change", () => {
    assertHas(ran.data("current"), { complete: true, updates: [], failed_updates: [], continuation_required: false });
    assert.equal(ran.outcome("current"), "unchanged");
  });
  await t.test("a pending reboot blocks it", () => {
    assert.equal(ran.data("blocked").blocked_reason, "preexisting_reboot_required");
    assert.deepEqual([versionIn(hosts.blocked), ran.outcome("blocked")], ["1.0", "failed"]);
  });
  assert.ok(readFileSync(systemDatabase).equals(before), "this machine's packages changed");
});
