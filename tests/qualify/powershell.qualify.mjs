// The scripts that Windows tasks send, in PowerShell for Linux. Functions stand in for the registry and for CIM.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertHas } from "../e2e/operations/support.mjs";
import { folder, playproof, root } from "../e2e/support/cli.mjs";

/** Runs the one script of a task file after `standIns`, and gives what `win_powershell` would return. */
function send(taskFile, standIns) {
  const tasks = readFileSync(join(root, "ansible/ansible_collections/playproof/core/roles", taskFile), "utf8");
  const [, script] = tasks.match(/^ {4}script: \|\n((?: {6}.*\n)+)/m);
  const home = folder({
    "task.ps1": script,
    "host.ps1": `$ErrorActionPreference = 'Stop'; Set-StrictMode -Version 3; $Ansible = @{ Changed = $true }
      ${standIns}
      ConvertTo-Json -Depth 4 @{ output = @(& "$PSScriptRoot/task.ps1"); changed = $Ansible.Changed }`,
  });
  const quiet = { POWERSHELL_TELEMETRY_OPTOUT: "1", POWERSHELL_UPDATECHECK: "Off", DOTNET_CLI_TELEMETRY_OPTOUT: "1" };
  const env = {
    ...process.env,
    ...quiet,
    HOME: home,
    DOTNET_ROOT: join(process.env.PLAYPROOF_PWSH, "../../lib/dotnet"),
  };
  const command = ["--net", process.env.PLAYPROOF_PWSH, "-NoProfile", "-File", join(home, "host.ps1")];
  const result = JSON.parse(execFileSync("unshare", command, { env, encoding: "utf8" }));
  assert.equal(result.changed, false);
  return result;
}

const normalized = (schema, input) =>
  playproof(["normalize", schema, "--json"], { input: JSON.stringify(input) }).json();

test("the registry query finds the agent, with or without a 32-bit registry", () => {
  for (const present of ["*", "HKLM:\\SOFTWARE\\Microsoft*"]) {
    const packages = send(
      "checkmk_agent/tasks/state_windows.yml",
      `function Test-Path($LiteralPath) { $LiteralPath -like '${present}' }
       function key($values) { [pscustomobject]@{ Values = $values } | Add-Member -PassThru ScriptMethod GetValue { $this.Values[$args[0]] } }
       function Get-ChildItem($LiteralPath) {
         if ($LiteralPath -notlike '${present}') { throw 'no such key' }
         key @{}; key @{ DisplayName = 'Editor'; DisplayVersion = '1' }
         if ($LiteralPath -notlike '*WOW*') { key @{ DisplayName = 'Checkmk Agent 2.3'; DisplayVersion = '2.3.0.1' } }
       }`,
    );
    const data = normalized("checkmk_agent_state_v1", { check_mode: false, packages, services: {} });
    assertHas(data, { installed: true, version: "2.3.0.1" });
  }
});

test("the volume query gives local volumes in whole bytes", () => {
  const volumes = send(
    "filesystem_usage/tasks/windows.yml",
    `function volume($type, $name, $size) {
       [pscustomobject]@{ DriveType = [uint32]$type; Name = $name; DeviceID = "id$type"; FileSystem = 'NTFS'; Capacity = $size; FreeSpace = $size }
     }
     function Get-CimInstance($ClassName) { volume 3 'D:\\' ([uint64]20TB); volume 2 'E:\\' $null; volume 5 'F:\\' 1 }`,
  );
  const { filesystems } = normalized("filesystem_usage_v1", { disks: [], volumes });
  assert.deepEqual(
    filesystems.map((row) => [row.mount, row.total_bytes]),
    [
      ["D:\\", 20 * 2 ** 40],
      ["E:\\", null],
    ],
  );
});
