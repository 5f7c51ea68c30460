// A live run from Node: the collector, and the example that starts real Ansible.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "playproof";
import { playproof, root } from "../support/cli.mjs";
import { attempt, pack, projectWith } from "./support/install.mjs";

const pp = await load();
const stored = (name) => readFileSync(join(root, "tests/compat", name));
const contract = pp.contract(stored("contract-1.0.json"));
const stream = stored("run-1.0.stream");

test("collectors side by side give the same run, however its bytes are split", () => {
  const [whole, split] = [contract.collector(), contract.collector()];
  const events = [];
  for (let start = 0; start < stream.length; start += 37)
    events.push(...split.feed(stream.subarray(start, start + 37)));
  assert.deepEqual(events, whole.feed(stream));
  assert.deepEqual([...new Set(events.map(({ event }) => event))], ["play_started", "task_started", "host_result"]);
  const result = split.finish({ exitCode: 0 });
  assert.deepEqual(result, whole.finish({ exitCode: 0 }));
  assert.deepEqual([result.status, contract.verify(result).complete], ["succeeded", true]);
});

test("a run ends once, and never succeeds without an exit code", () => {
  const collector = contract.collector();
  collector.feed(stream);
  assert.throws(() => collector.finish({ finishedAt: "2026-03-01 09:30" }), { code: "invalid_argument" });
  assert.equal(collector.finish().status, "unknown");
  assert.deepEqual(collector.feed(stream), []);
  assert.throws(() => collector.finish(), { code: "invalid_argument" });
  assert.throws(() => contract.collector({ revision: "main" }), { code: "invalid_argument" });
  const prepared = pp.contract({ operation: "facts", result_contract: contract.toJSON() });
  assert.throws(() => prepared.collector({ operation: "backup" }), { code: "invalid_argument" });
});

test("the example runs the demo through real Ansible, with the collection of the installed package", () => {
  const cwd = projectWith(pack());
  const demo = (name) => join(root, "examples/demo", name);
  copyFileSync(join(root, "examples/node/run.mjs"), join(cwd, "run.mjs"));
  playproof(["prepare", "machine_facts", "-c", demo("catalog.yml"), "-o", "prepared.json"], { cwd });
  const words = ["run.mjs", "prepared.json", "-i", demo("inventory.ini"), demo("playbook.yml")];
  const { status, stdout, stderr } = attempt(process.execPath, words, { cwd });
  assert.equal(status, 1, stderr);
  const lines = stdout.match(/.+/g).map((line) => JSON.parse(line));
  const result = lines.pop();
  assert.deepEqual([lines[0].event, lines[0].play], ["play_started", "Report what each host is made of"]);
  assert.ok(lines.some(({ host, status: ending }) => host === "fails-later" && ending === "failed"));
  const statuses = Object.entries(result.operation_result.hosts).map(([host, entry]) => `${host} ${entry.status}`);
  assert.deepEqual(statuses, ["fails-later available", "healthy available", "offline missing", "secretive withheld"]);
  assert.deepEqual([result.operation, result.revision, result.evidence], ["machine_facts", null, "reconciled"]);
  assert.equal(
    playproof(["verify", "-", "--contract", "prepared.json"], { cwd, input: JSON.stringify(result) }).status,
    0,
  );
});
