import assert from "node:assert/strict";
import { appendFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, playproof, writeFiles } from "../support/cli.mjs";
import { declaration } from "./support.mjs";

const covered = {
  "data/vars.yml": "a: !vault |\n  $ANSIBLE_VAULT;1.1;AES256\n",
  "extra/motd": "hello",
  "plays/filter_plugins/mine.py": "",
  "plays/group_vars/all.yml": "",
  "plays/library/mine.py": "",
  "plays/roles/app/meta/main.yml": "dependencies: [base]\n",
  "plays/roles/app/templates/app.j2": "",
  "plays/second.yml": "- hosts: all\n  roles: [app]\n",
  "plays/site.yml": `- hosts: all
  vars_files: [../data/vars.yml]
  tasks:
    - import_tasks: tasks/outer.yml
    - include_tasks: "{{ ansible_os_family }}.yml"
- import_playbook: second.yml
`,
  "plays/tasks/inner.yml": "- include_vars: late.yml\n",
  "plays/tasks/outer.yml": "- block:\n    - include_tasks: {file: inner.yml}\n",
  "plays/vars/late.yml": "",
  "schemas/note.json": "{}\n",
  "vendor/base/tasks/main.yml": "",
};
const project = (more) =>
  folder({
    "catalog.yml": {
      operations: { note: { playbook: "plays/site.yml", sources: ["extra"], result: declaration("note") } },
    },
    "ansible.cfg": "[defaults]\nroles_path = absent:./vendor\n",
    "plays/roles/unused/tasks/main.yml": "",
    "bin/ansible-playbook": "#!/bin/sh\n: > started\n",
    ...covered,
    ...more,
  });
const prepare = (cwd) => playproof(["prepare", "note"], { cwd }).json();

test("prepare lists what the playbook pulls in, and names the dynamic include", () => {
  const { sources, uncovered, revision } = prepare(project());
  assert.deepEqual(
    sources,
    Object.keys(covered)
      .map((name) => name.replace("vendor/", "roles/"))
      .sort(),
  );
  assert.deepEqual(
    uncovered.map(({ code, file, line }) => [code, file, line]),
    [["dynamic_include", "plays/site.yml", 5]],
  );
  assert.match(uncovered[0].help, /\{\{ ansible_os_family \}\}\.yml/);
  const elsewhere = project({
    "plays/roles/unused/tasks/main.yml": "# other",
    "plays/library/__pycache__/mine.pyc": "",
  });
  assert.equal(prepare(elsewhere).revision, revision);
});

test("run refuses, and starts nothing, after any one covered file changes or a plugin appears", () => {
  const cwd = project();
  const env = { PATH: `${join(cwd, "bin")}:${process.env.PATH}` };
  const changes = Object.keys(covered).map((name) => [name, () => appendFileSync(join(cwd, name), "\n")]);
  changes.push(["a new plugin", () => writeFiles(cwd, { "plays/callback_plugins/new.py": "" })]);
  for (const [name, change] of changes) {
    const { revision } = prepare(cwd);
    change();
    const run = playproof(["run", "note", "--revision", revision], { cwd, env });
    assert.match(run.stderr, /stale_revision/, name);
    assert.ok(run.status !== 0 && !existsSync(join(cwd, "started")), name);
  }
});

test("two files that ask for one name both count", () => {
  const cwd = project({
    "catalog.yml": { operations: { note: { sources: ["site.yml"], result: null } } },
    "site.yml": "[]",
  });
  const outside = folder({ "site.yml": "[]" });
  const revision = () =>
    playproof(["prepare", "note", "--playbook", join(outside, "site.yml")], { cwd }).json().revision;
  const seen = new Set([revision()]);
  for (const where of [cwd, outside]) {
    appendFileSync(join(where, "site.yml"), "\n");
    seen.add(revision());
  }
  assert.equal(seen.size, 3);
});
