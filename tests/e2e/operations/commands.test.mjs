// The bundled catalog, `normalize` and `verify --audit`, without Ansible.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { folder, playproof, root } from "../support/cli.mjs";

const cwd = folder();
const command = (args, input) => playproof([...args, "--json"], { cwd, input: JSON.stringify(input) });
const validate = (schema, data) => command(["validate", join(root, `schemas/${schema}.yml`), "-"], data).json();
const resultOf = (schema, data) => ({
  protocol: "aim_operation_result_v1",
  schema,
  scope: "per_host",
  required: true,
  complete: true,
  check_mode: false,
  hosts: { "host01.example": { schema, status: "available", data, error: null } },
  global: null,
});

function* rules(schema, path) {
  yield [schema, path];
  for (const [name, inner] of Object.entries(schema.properties ?? {})) yield* rules(inner, `${path}.${name}`);
  if (schema.items) yield* rules(schema.items, `${path}[]`);
}

test("the nine schemas are closed, bounded and described, and only the Checkmk sections are open", () => {
  const { operations } = command(["list"]).json();
  assert.equal(operations.length, 9);
  const open = [];
  for (const { name, result } of operations) {
    assert.deepEqual([result.schema, result.scope, result.required], [`${name}_v1`, "per_host", true]);
    for (const [rule, path] of rules(result.data_schema, name)) {
      const bound = { array: "maxItems", string: "maxLength", integer: "maximum" }[[rule.type].flat()[0]];
      assert.ok(!bound || bound in rule || rule.enum, `${path} is unbounded`);
      assert.ok(rule.description || path.endsWith("[]"), `${path} has no description`);
      if (rule.additionalProperties) open.push(path);
    }
  }
  assert.deepEqual(open, ["checkmk_user_config.sections"]);
});

test("the bundled playbooks pass lint, and a revision covers their roles and the filter", () => {
  assert.equal(playproof(["lint"], { cwd }).stdout, "No problems found.\n");
  const { sources } = command(["prepare", "patch_summary"]).json();
  for (const name of ["windows_step.yml", "os_patching/defaults/main.yml", "filter/normalize.py"]) {
    assert.ok(
      sources.some((source) => source.endsWith(name)),
      name,
    );
  }
});

test("a capabilities result verifies, and needs each of its eight booleans", () => {
  const names =
    "is_dc is_dhcp_server is_hyperv_host has_veeam_vbr has_veeam_vbo has_veeam_em is_unifi_controller is_unifi_os_server";
  const data = Object.fromEntries(names.split(" ").map((name) => [name, false]));
  assert.equal(command(["verify", "-"], resultOf("host_capabilities_v1", data)).status, 0);
  for (const name of Object.keys(data))
    assert.equal(validate("host_capabilities_v1", { ...data, [name]: undefined }).valid, false);
});

test("a finding changes neither the verdict nor the exit code", () => {
  const result = resultOf("managed_cleanup_preview_v1", { mode: "check", candidates: [], deleted: ["x"] });
  const plain = command(["verify", "-"], result);
  const audit = command(["verify", "-", "--audit"], result);
  const { audited, findings, ...verdict } = audit.json();
  assert.deepEqual([audit.status, verdict, audited], [0, plain.json(), 1]);
  assert.deepEqual(
    findings.map(({ code, host, path }) => `${host} ${path} ${code}`),
    [
      "host01.example /mode mode_mismatch",
      "host01.example /deleted not_a_subset",
      "host01.example /deleted claim_in_check_mode",
    ],
  );
  assert.match(
    playproof(["verify", "-", "--audit"], { cwd, input: JSON.stringify(result) }).stdout,
    /audit: 3 findings in 1 report/,
  );
  const inconsistent = command(["verify", "-", "--audit"], { ...result, complete: false });
  assert.deepEqual([inconsistent.status, inconsistent.json().audited], [1, 0]);
});

test("an overlong list is given whole, and fails validation", () => {
  const stdout = Array.from({ length: 20_001 }, (_, index) => `installed p${index} 1 all`).join("\n");
  const probe = { marker: { stat: { exists: false } } };
  const data = command(["normalize", "patch_summary_v1"], {
    platform: "debian",
    check_mode: false,
    reboot: false,
    reboot_delay_minutes: 0,
    steps: [
      { step: "preflight", probe },
      { step: "install", result: {}, probe },
    ],
    packages_before: { stdout: "" },
    packages_after: { stdout },
  }).json();
  assert.equal(data.updates.length, 20_001);
  assert.equal(validate("patch_summary_v1", data).valid, false);
});

test("normalize says what is wrong, and prints no report", () => {
  const secrets = join(folder({ secrets: "hunter2\n" }), "secrets");
  for (const [args, input, cause] of [
    [["filesystem_usage"], {}, /Did you mean `filesystem_usage_v1`/],
    [["filesystem_usage_v1"], {}, /`mounts` must be/],
    [["filesystem_usage_v1", "--secrets-file", secrets], { mounts: [{ mount: "/hunter2" }] }, /secret_in_report/],
  ]) {
    const { status, stdout, stderr } = playproof(["normalize", ...args], { cwd, input: JSON.stringify(input) });
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, cause);
    assert.doesNotMatch(stderr, /hunter2/);
  }
});
