// pp.intake, its runs as the input of other calls, and streams.
import assert from "node:assert/strict";
import { createReadStream, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "playproof";
import { root } from "../support/cli.mjs";
import { resultContract, runResult } from "./support/fixtures.mjs";

const pp = await load();
const contract = pp.contract(resultContract);
const logPath = join(root, "tests/logs/provisioner-two-runs.log");
const log = readFileSync(logPath);
const wrong = runResult({ role: "web", cpu_count: -5 });
const never = () => assert.fail("This input is of no use, and must not be read.");

function* piecesOf(bytes, size) {
  for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
}

test("every form of an input gives the same admission", async () => {
  const expected = pp.intake([{ name: "a.log", content: log }]);
  assert.equal(expected.runs.length, 2);
  for (const content of [`${log}`, () => log, () => piecesOf(log, 7)]) {
    assert.deepEqual(pp.intake([{ name: "a.log", content }]), expected);
  }
  const readerOnly = () => ({ getReader: () => new Blob([log]).stream().getReader() });
  for (const open of [
    () => createReadStream(logPath, { highWaterMark: 100 }),
    () => new Blob([log]).stream(),
    readerOnly,
  ]) {
    assert.deepEqual(await pp.intake([{ name: "a.log", open }]), expected);
    assert.deepEqual(await pp.import(open()), pp.import(log));
  }
});

test("long text is cut between characters", () => {
  const text = JSON.stringify(runResult());
  const content = `{${" ".repeat((1 << 20) - 1 - text.indexOf("😀"))}${text.slice(1)}`;
  assert.equal(pp.import(content, { contract })[0].operation_result.hosts.web1.data.comment, "größer 😀");
});

test("an input that cannot be read is reported, and hides no other", async () => {
  const { runs, inputs } = await pp.intake([
    { name: "gone.log", open: () => createReadStream(`${logPath}.absent`) },
    { name: "a.log", content: log },
    { name: "odd.log", content: () => assert.fail("hunter2") },
  ]);
  assert.equal(runs.length, 2);
  assert.deepEqual(
    inputs.map(({ reasons }) => reasons[0]?.code),
    ["unreadable_file", undefined, "unreadable_file"],
  );
  assert.match(inputs[0].reasons[0].help, /ENOENT/);
  assert.doesNotMatch(JSON.stringify(inputs), /hunter2/);
  await assert.rejects(pp.import(createReadStream(`${logPath}.absent`)), { code: "unreadable_file" });
});

test("a runner's folder is one run, and its passwords are never opened", () => {
  const events = readFileSync(join(root, "tests/scenarios/happy-path/captures/runner-events.jsonl"), "utf8");
  const files = events
    .match(/.+/g)
    .map((content, index) => ({ name: `artifacts/7/job_events/${index + 1}-a.json`, content }));
  const { runs, inputs } = pp.intake([...files, { name: "env/passwords", content: never }]);
  assert.deepEqual(
    runs.map(({ result }) => Object.keys(result.targets.hosts)),
    [["web1", "web2"]],
  );
  assert.equal(inputs.at(-1).kind, "other");
});

test("admitted runs keep their verdict in every call, whatever is done to the objects", () => {
  const admit = (content) =>
    pp.intake([
      { name: "result.json", content },
      { name: "contract.json", content: resultContract },
    ]);
  const [good, bad] = [admit(runResult()), admit(wrong)];
  assert.deepEqual(
    [good.runs[0].check, bad.runs[0].check, bad.runs[0].rejected],
    ["consistent", "inconsistent", ["web1"]],
  );
  Object.assign(bad.runs[0], good.runs[0]);
  for (const runs of [bad, bad.runs]) {
    assert.equal(pp.triage(runs).passed, false);
    assert.doesNotMatch(pp.report(runs, { format: "csv" }) + JSON.stringify(pp.compare(good, runs)), /-5/);
    assert.throws(() => pp.import(runs), { code: "below_minimum" });
  }
  assert.deepEqual([pp.triage(good).passed, pp.import(good.runs)], [true, [good.runs[0].result]]);
  assert.deepEqual(pp.triage([...bad.runs, ...good.runs]).repeated, ["web1", "web2"]);
  assert.equal(pp.compare(good, runResult(), { contract }).same, true);
});

test("what cannot be done to admitted runs is refused, never ignored", () => {
  const admission = pp.intake([
    { name: "a", content: runResult() },
    { name: "b", content: "hello" },
  ]);
  assert.throws(() => pp.triage(admission), { code: "unknown_format" });
  assert.throws(() => pp.triage(admission.runs, { secrets: ["web"] }), { code: "invalid_argument" });
  assert.throws(() => pp.triage([...admission.runs, log]), { code: "invalid_argument" });
  for (const inputs of [log, [log], [{ name: "a" }], [{ name: "a", content: () => [1] }]]) {
    assert.throws(() => pp.intake(inputs), { code: "invalid_argument" });
  }
});
