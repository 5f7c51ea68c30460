// Repeats in WebAssembly what the native command line did in scripts/demo, and compares: node replay.mjs FOLDER
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "playproof";

const bytes = (name) => readFileSync(join(process.argv[2], name));
const json = (name) => JSON.parse(bytes(name));

const pp = await load();
const contract = pp.contract(json("prepared.json").result_contract);

const read = contract.read(bytes("result.json"));
assert.ok(read.ok, "the result is not consistent with its contract");
const { targets, operation_result: reports } = read.result;

const fates = {};
for (const [host, entry] of Object.entries(reports.hosts)) {
  const { outcome } = targets.hosts[host];
  const detail = entry.status === "available" ? JSON.stringify(entry.data) : entry.error.message;
  console.log(`${host.padEnd(12)} ${outcome.padEnd(12)} ${entry.status.padEnd(10)} ${detail}`);
  fates[host] = [outcome, entry.status];
}
assert.deepEqual(fates, {
  "fails-later": ["failed", "available"],
  healthy: ["unchanged", "available"],
  offline: ["unreachable", "missing"],
  secretive: ["unchanged", "withheld"],
});

assert.deepEqual(contract.reconcile(bytes("run.recording")), json("result.json"));
console.log("\nReplayed in WebAssembly, the recording gives the same result as the native run.");

const verdict = contract.verify(bytes("result.json"));
assert.deepEqual(verdict, json("verdict.json"));
console.log(`Native and WebAssembly agree: consistent is ${verdict.consistent}, complete is ${verdict.complete}.`);
