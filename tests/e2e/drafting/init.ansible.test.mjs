import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, playproof, writeFiles } from "../support/cli.mjs";

const sample = {
  count: 3,
  load: 1e-7,
  up: true,
  unknown: null,
  owner: null,
  items: { keys: 1, "größe, in: GiB": 0.5 },
  "": { "it's": 1, "back\\slash": 2, "a}}b": 3 },
  texts: ["yes", "2024-01-02", "é\u2028\u0085\n#: 😀"],
  more: ["010", "1:30", "{{ 6 * 7 }}"],
  word: "no",
  list: "[1, 2]",
  template: "{% if %}",
  disks: [{ gib: 1, paths: [["/"], []] }],
};
const other = { ...sample, unknown: 1, owner: { id: 1 }, optional: 1, extra: { id: 1 } };

test("what init writes publishes the sample, keeps the types of templated numbers, and makes no 0 of a failure", () => {
  const cwd = folder({ "a.json": sample, "b.json": other });
  assert.equal(playproof(["init", "odd", "--from", "a.json", "b.json"], { cwd }).status, 0);
  const measure = `    - when: inventory_hostname != 'sample'
      ansible.builtin.set_fact:
        measured: "{{ measured | combine(found) }}"
      vars:
        found:
          count: "{{ 2 + 2 if inventory_hostname == 'measured' else 'failed' }}"
          load: "{{ 1 / 4 }}"
          unknown: "{{ none }}"
          owner: {id: "{{ 0 + 7 }}"}
          optional: "{{ 'ab' | length }}"
`;
  const playbook = readFileSync(join(cwd, "odd.yml"), "utf8");
  assert.equal(playproof(["lint"], { cwd }).stdout, "No problems found.\n");
  writeFiles(cwd, { "odd.yml": playbook.replace("    # Before", (comment) => measure + comment) });

  const run = playproof(
    ["run", "odd", "--json", "-o", "result.json", "--", "-i", "sample,measured,broken", "-c", "local"],
    { cwd },
  );
  const { hosts } = JSON.parse(readFileSync(join(cwd, "result.json"), "utf8")).operation_result;
  assert.deepEqual(hosts.sample.data, sample, run.stderr);
  assert.deepEqual(hosts.measured.data, { ...sample, count: 4, load: 0.25, owner: { id: 7 }, optional: 2 }, run.stderr);
  assert.equal(hosts.broken.status, "invalid");
  const [check] = playproof(["triage", "result.json", "--checks", "checks/odd.yml", "--json"], { cwd }).json().checks;
  assert.deepEqual([check.kept, check.unknown.length], [["measured", "sample"], 1]);
});
