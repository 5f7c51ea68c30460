import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parse } from "yaml";
import { folder, playproof } from "../support/cli.mjs";

const sample = { "sample.json": { days_left: 30 } };
const init = (cwd, ...words) => playproof(["init", ...words], { cwd });
const read = (cwd, name) => readFileSync(join(cwd, name), "utf8");
const contentOf = (cwd) =>
  readdirSync(cwd, { recursive: true })
    .sort()
    .map((name) => [name, statSync(join(cwd, name), { throwIfNoEntry: false })?.isFile() && read(cwd, name)]);

test("several samples give types, required fields and a check on rows, and what they cannot show is named", () => {
  const cwd = folder({
    "a.json":
      '\ufeff{"load": 1.0, "on": null, "tags": [],\r\n"disks": [{"item": 1, "gib": 1, "label": "a"}, {"item": 2, "gib": 2}]}',
    "b.yml": "on: yes\ntags: []\ndisks: []\nowner: {name: x}",
  });
  const run = init(cwd, "disks", "--from", "a.json", "--from", "b.yml", "-c", "ops/new/catalog.yml", "--json");
  const { created, updated, warnings } = run.json();
  const names = ["schemas/disks_v1.yml", "disks.yml", "checks/disks.yml", "catalog.yml"];
  assert.deepEqual([created, updated], [names.map((name) => `ops/new/${name}`), []]);
  assert.deepEqual(
    warnings.map(({ code, file, line }) => [code, file, line]),
    [["unknown_type", "a.json", 1]],
  );
  const [integer, string] = [{ type: "integer" }, { type: "string" }];
  assert.deepEqual(parse(read(cwd, created[0]), { version: "1.1" }), {
    type: "object",
    required: ["on", "tags", "disks"],
    properties: {
      load: { type: "number" },
      on: { type: ["boolean", "null"] },
      tags: { type: "array", items: { type: ["string", "number", "boolean", "null"] } },
      disks: {
        type: "array",
        items: {
          type: "object",
          required: ["item", "gib"],
          properties: { item: integer, gib: integer, label: string },
        },
      },
      owner: { type: "object", required: ["name"], properties: { name: string } },
    },
  });
  const [{ schema, rows, that }] = parse(read(cwd, created[2]));
  assert.deepEqual([schema, rows, that], ["disks_v1", "disks", "gib >= 0"]);
  assert.deepEqual(playproof(["lint", "-c", created[3], "--json"], { cwd }).json().findings, []);
});

test("an entry joins a catalog of any style, whose own text stays", () => {
  for (const catalog of [
    "# Ours\noperations:\n  # Reviewed\n  old:  # Why\n    result: null\n\n# The end\n",
    "\ufeff---\r\noperations:\r\n    old:\r\n        result: null # No last newline",
    "operations:\n  old: &old {result: null}\n  older: *old\n...\n",
    "operations:\n  old:\n    result: null\n    description: |\n      Text\n",
    '{\n  "operations": {\n    "old": {"result": null}\n  }\n}\n',
    "operations: # Ours\n  {old: {result: null}}\n",
    '{"operations":{}}',
    "operations: {} # None yet\n",
    "operations:\n",
    "# Nothing yet",
    "",
  ]) {
    const cwd = folder({ ...sample, "catalog.yml": catalog });
    const run = init(cwd, "new", "--from", "sample.json");
    assert.match(run.stdout, /^Updated catalog.yml$/m, catalog + run.stderr);
    const after = read(cwd, "catalog.yml");
    const { new: entry, ...others } = parse(after).operations;
    assert.deepEqual([entry.playbook, others], ["new.yml", parse(catalog)?.operations ?? {}], after);
    for (const comment of catalog.match(/#[^\r\n]*/g) ?? []) assert.ok(after.includes(comment), after);
    if (catalog.includes("\r")) assert.doesNotMatch(after, /[^\r]\n/);
    assert.equal(playproof(["lint", "new"], { cwd }).stdout, "No problems found.\n");
  }
});

test("a refusal names its cause, shows no value and changes no file", () => {
  const deep = `${'{"a":'.repeat(21)}1${"}".repeat(21)}`;
  for (const [name, files, code] of [
    ["new", { "new.yml": "mine" }, "already_exists"],
    ["new", { "schemas/new_v1.yml": "mine" }, "already_exists"],
    ["new", { "checks/new.yml/mine": "" }, "already_exists"],
    ["new", { "catalog.yml": "operations: {new: {result: null}}" }, "already_exists"],
    ["catalog", {}, "already_exists"],
    ["linked", {}, "already_exists"],
    ["filesystem_usage", {}, "already_exists"],
    ["new", { "catalog.yml": "- hosts: all" }, "invalid_catalog"],
    ["../new", {}, "invalid_argument"],
    ["site.yml", {}, "invalid_argument"],
    ["new", { "sample.json": { user: { password: "hunter2" } } }, "secret_name"],
    ["new", { "sample.json": ["hunter2"] }, "invalid_sample"],
    ["new", { "sample.json": "" }, "invalid_sample"],
    ["new", { "sample.json": "a: .nan" }, "invalid_sample"],
    ["new", { "sample.json": { "{{ hunter2 }}": 1 } }, "invalid_sample"],
    ["new", { "sample.json": { type: "object", properties: {} } }, "invalid_sample"],
    ["new", { "sample.json": '{"a": 1' }, "malformed_yaml"],
    ["new", { "sample.json": '{"a": 9007199254740993}' }, "unsafe_number"],
    ["new", { "sample.json": deep }, "depth_limit"],
  ]) {
    const cwd = folder({ ...sample, ...files });
    symlinkSync("absent.yml", join(cwd, "linked.yml"));
    const before = contentOf(cwd);
    const run = init(cwd, name, "--from", "sample.json", "--json");
    assert.deepEqual([run.status, run.json().diagnostics[0].code], [2, code], run.stdout);
    assert.doesNotMatch(run.stdout + run.stderr, /hunter2/);
    assert.deepEqual(contentOf(cwd), before);
  }
});

test("an attempt that could not write everything leaves the catalog alone, and can be repeated", () => {
  const cwd = folder({ ...sample, checks: "a file" });
  assert.match(init(cwd, "new", "--from", "sample.json").stderr, /Cannot write checks/);
  assert.ok(!readdirSync(cwd).includes("catalog.yml"));
  rmSync(join(cwd, "checks"));
  assert.equal(init(cwd, "new", "--from", "sample.json").status, 0);
});
