// `lint` and `schema diff` on checks, which need no run.
import assert from "node:assert/strict";
import { test } from "node:test";
import { catalogFiles } from "../revisions/support.mjs";
import { folder, playproof } from "../support/cli.mjs";

const object = (properties) => ({ type: "object", properties });
const number = { type: "integer" };
const certs = (item) => object({ certs: { type: "array", items: object(item) } });
const schemas = {
  apps_v1: object({ role: { enum: ["web", "db"] }, errors: number }),
  certs_v1: certs({ days_left: number }),
  jobs_v1: object({ errors: number }),
};
const yaml = (...checks) => checks.map((check) => `- ${JSON.stringify(check)}\n`).join("");
const good = [
  { name: "Fresh", schema: "certs_v1", rows: "certs", that: "days_left > 14" },
  { name: "Quiet", that: "errors == 0" },
  { name: "Roles", schema: "apps_v1", when: "role == 'db'", that: "'prod' in group_names" },
  { name: "Up", that: "host.outcome != 'unreachable'" },
  { name: "Bundled", schema: "filesystem_usage_v1", rows: "filesystems", that: "used_bytes > 0" },
];

function lint(files, ...args) {
  const done = playproof(["lint", "--json", ...args], { cwd: folder({ ...catalogFiles(schemas), ...files }) });
  return { status: done.status, errors: done.json().findings?.filter(({ severity }) => severity === "error") };
}

test("lint passes checks that fit, however the file was saved", () => {
  const text = yaml(...good);
  for (const saved of [text, `\uFEFF${text.replaceAll("\n", "\r\n").trimEnd()}`])
    assert.deepEqual(lint({ "checks.yml": saved }), { status: 0, errors: [] });
});

test("lint names each check that does not fit, at its line", () => {
  const { status, errors } = lint({
    "checks.yml": yaml(
      { name: "Field", rows: "certs", that: "days_lft > 14" },
      { name: "Label", schema: "cert_v1", that: "true" },
      { name: "Member", schema: "apps_v1", that: "role != 'wbe'" },
      { name: "Type", schema: "jobs_v1", that: "errors == '0'" },
      { name: "Other report", schema: "jobs_v1", that: "role == 'db'" },
    ),
  });

  assert.equal(status, 1);
  assert.deepEqual(
    errors.map(({ file, line, rule }) => `${file}:${line} ${rule}`),
    ["unknown_name", "unknown_name", "not_in_enum", "wrong_type", "unknown_name"].map(
      (rule, index) => `checks.yml:${index + 1} ${rule}`,
    ),
  );
  assert.match(errors[0].fix, /Did you mean `days_left`/);
  assert.match(errors[1].fix, /Did you mean `certs_v1`/);
});

test("lint takes the files that are named, and the checks of the operation that is named", () => {
  const files = { "ci/rules.yml": yaml({ name: "A", schema: "jobs_v1", that: "nothing" }) };
  assert.equal(lint(files).status, 0);
  assert.equal(lint(files, "--checks", "ci/rules.yml").errors[0].file, "ci/rules.yml");
  assert.equal(lint(files, "jobs_v1", "--checks", "ci/rules.yml").status, 1);
  assert.equal(lint(files, "apps_v1", "--checks", "ci/rules.yml").status, 0);
  assert.equal(lint(files, "--checks", "absent.yml").status, 2);
});

test("a checks.yml with a slip is reported, and one of plays or tasks is left alone", () => {
  assert.equal(lint({ "checks.yml": "- name: A\n  that: role == 'a': b\n" }).errors[0].rule, "malformed_yaml");
  assert.equal(lint({ "checks.yml": "- name: A\n  schema: jobs_v1\n  taht: x\n" }).errors[0].rule, "invalid_check");
  for (const other of ["- hosts: all\n  tasks: []\n", "- name: A\n  assert:\n    that: x\n"])
    assert.equal(lint({ "checks.yml": other }).status, 0);
});

function diff(revised, ...args) {
  const cwd = folder({ ...catalogFiles(schemas, "old/"), ...revised, "checks.yml": yaml(...good) });
  const paths = args.length > 0 ? args : ["old/catalog.yml", "catalog.yml"];
  const run = (...more) => playproof(["schema", "diff", ...paths, "--checks", "checks.yml", ...more], { cwd });
  const done = run("--json");
  const named = (status) => done.json().checks.flatMap((check) => (check.status === status ? check.name : []));
  return { status: done.status, broken: named("broken"), unrelated: named("unrelated"), text: () => run().stdout };
}

test("a revision that only adds breaks no check", () => {
  const { status, broken, unrelated } = diff(
    catalogFiles({ ...schemas, jobs_v1: object({ errors: number, n: number }) }),
  );
  assert.deepEqual([status, broken, unrelated], [0, [], []]);
});

test("a change that meets the requirement may still break a check", () => {
  const files = catalogFiles({ ...schemas, certs_v1: certs({}) });
  const { status, broken, text } = diff(files, "old/catalog.yml", "catalog.yml", "--require", "forward");
  assert.deepEqual([status, broken], [1, ["Fresh"]]);
  assert.match(text(), /forward: compatible\n.*Fresh: broken\n +In `certs_v1`: There is no `days_left`/s);
});

test("a lost member breaks a check, and so does one of the several reports that a check serves", () => {
  const apps_v1 = object({ role: { enum: ["web"] }, errors: { type: "string" } });
  assert.deepEqual(diff(catalogFiles({ ...schemas, apps_v1 })).broken, ["Quiet", "Roles"]);
});

test("a new label is accepted as announced, but not by a check that names the old one", () => {
  const files = catalogFiles(schemas);
  files["catalog.yml"].operations.certs_v1.result.schema = "certs_v2";
  const { status, broken, text } = diff(files);
  assert.deepEqual([status, broken], [1, ["Fresh"]]);
  assert.match(text(), /announces the change.*Did you mean `certs_v2`/s);
});

test("between lone schemas, the checks of other reports are set apart", () => {
  const { broken, unrelated } = diff({ "new.json": certs({ days: number }) }, "old/schemas/certs_v1.json", "new.json");
  assert.deepEqual([broken, unrelated], [["Fresh"], ["Quiet", "Roles", "Bundled"]]);
});
