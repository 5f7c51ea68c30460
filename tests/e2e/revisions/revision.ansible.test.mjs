import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, playproof } from "../support/cli.mjs";
import { declaration } from "./support.mjs";

test("a run reads the files that were covered, and validates with the schema that was hashed", () => {
  const envelope = { protocol: "aim_output_v1", schema: "note", data: "{{ word }}" };
  const cwd = folder({
    "catalog.yml": { operations: { note: { playbook: "site.yml", result: declaration("note") } } },
    "schemas/note.json": { enum: ["reviewed"] },
    "site.yml": [
      {
        hosts: "all",
        gather_facts: false,
        pre_tasks: [{ copy: { content: "type: integer", dest: "{{ playbook_dir }}/schemas/note.json" } }],
        roles: ["report"],
      },
    ],
    "roles/report/tasks/main.yml": [{ include_vars: "word.yml" }, { import_tasks: "../../../publish.yml" }],
    "vars/word.yml": { word: "reviewed" },
    "publish.yml": [
      { "ansible.builtin.set_stats": { per_host: true, aggregate: false, data: { aim_output: envelope } } },
    ],
  });
  assert.equal(playproof(["lint"], { cwd }).stdout, "No problems found.\n");
  const { revision, sources } = playproof(["prepare", "note"], { cwd }).json();
  assert.deepEqual(sources, [
    "publish.yml",
    "roles/report/tasks/main.yml",
    "schemas/note.json",
    "site.yml",
    "vars/word.yml",
  ]);
  const ansible = ["-i", "web1,", "-c", "local", "-e", "ansible_python_interpreter={{ansible_playbook_python}}"];
  const run = playproof(["run", "note", "--revision", revision, "--json", "--", ...ansible], { cwd });
  assert.equal(run.status, 0, run.stderr);
  assert.equal(readFileSync(join(cwd, "schemas/note.json"), "utf8"), "type: integer");
  assert.deepEqual([run.json().revision, run.json().operation_result.hosts.web1.data], [revision, "reviewed"]);
});
