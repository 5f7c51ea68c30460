// A marker is planted in one file after another, and must be in nothing that any command prints.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, playproof, root } from "../support/cli.mjs";
import { malformed, marker, readers } from "./support.mjs";

const read = (name) => readFileSync(join(root, "tests", name), "utf8");
const catalog = ["catalog.yml", ...["host_summary", "host_notes", "release_summary"].map((s) => `schemas/${s}_v1.yml`)];
const project = Object.fromEntries(catalog.map((name) => [name, read(`scenarios/${name}`)]));
const schema = catalog[1];
const supplied = ["--secrets-file", "secrets.txt"];

function assertSilent(planted, commands) {
  const cwd = folder({ ...project, planted, "secrets.txt": marker, "good.json": read("compat/result-1.0.json") });
  const leaking = commands.filter((args) => {
    const { status, stdout, stderr } = playproof(args, { cwd, input: planted });
    assert.ok([0, 1, 2].includes(status), args.join(" "));
    return (stdout + stderr).includes(marker);
  });
  assert.deepEqual(
    leaking.map((args) => args.join(" ")),
    [],
  );
}

const everyPlace = [
  ...readers("planted"),
  ["validate", schema, "planted"],
  ["validate", "planted", schema],
  ["validate", "planted", "good.json"],
  ["verify", "good.json", "--contract", "planted"],
  ["verify", "good.json", "--secrets-file", "planted"],
  ["reconcile", "planted"],
  ["list", "-c", "planted"],
  ["lint", "-c", "planted"],
  ["lint", "host_summary", "--playbook", "planted"],
  ["prepare", "host_summary", "--playbook", "planted"],
  ["schema", "diff", schema, "planted"],
  ["normalize", "filesystem_usage_v1"],
  ["normalize", "checkmk_user_config_v1"],
];

for (const [what, planted] of Object.entries(malformed)) {
  test(`${what} is never quoted`, () => assertSilent(planted, everyPlace));
}

function resultWith(change) {
  const result = JSON.parse(read("compat/result-1.0.json"));
  change(result, result.operation_result.hosts.web1);
  return JSON.stringify(result);
}

const refusedContent = {
  "an undeclared key": (_, entry) => Object.assign(entry.data, { [marker]: marker }),
  "a value outside its enum": (_, entry) => Object.assign(entry.data, { role: marker }),
  "a value of the wrong type": (_, entry) => Object.assign(entry.data, { cpu_count: marker }),
  "the data of a withheld report": (_, entry) => Object.assign(entry, { status: "withheld", data: marker }),
  "an unknown member": (result) => Object.assign(result, { [marker]: marker }),
};
for (const [what, change] of Object.entries(refusedContent)) {
  test(`${what} is not quoted, even when nobody supplied it as a secret`, () =>
    assertSilent(resultWith(change), readers("planted", "--operation", "host_summary")));
}

const acceptedContent = {
  "a report": (_, entry) => Object.assign(entry.data, { comment: `a ${marker} b` }),
  "a label": (result) => Object.assign(result.meta, { job: marker }),
  "a label's name": (result) => Object.assign(result.meta, { [marker]: "1" }),
  "a task": (result) => Object.assign(result.targets.hosts.web2.failed_task, { name: marker, file: marker }),
  "a diagnostic": (result) => result.diagnostics.push({ code: "odd", host: "web1", path: `/${marker}`, help: marker }),
};
for (const [what, change] of Object.entries(acceptedContent)) {
  test(`a secret in ${what} of a stored result is in no output once it is supplied`, () =>
    assertSilent(resultWith(change), readers("planted", ...supplied)));
}

for (const capture of ["console.log", "posix.json", "posix.jsonl", "runner-events.jsonl"]) {
  test(`a supplied secret in the task names and reports of ${capture} is in no output`, () => {
    const original = read(`scenarios/all-seven-counters/captures/${capture}`);
    const planted = original
      .replaceAll("Be failed", marker)
      .replaceAll(/("role": ?)"web"/g, `$&, "comment": "${marker}"`);
    assert.notEqual(planted, original);
    assertSilent(planted, readers("planted", "--operation", "host_summary", ...supplied));
  });
}
