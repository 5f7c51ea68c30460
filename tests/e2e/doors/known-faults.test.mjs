// Results whose right verdict is known, at every door but the page's, which tests/e2e/dashboard has.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "playproof";
import { folder, playproof, root } from "../support/cli.mjs";
import { catalogFiles, doorsTo, doorsWhere } from "./doors.mjs";

const project = "examples/demo";
const byCatalog = doorsTo(project, "machine_facts");
const byContract = doorsTo(project, "machine_facts", { given: "contract" });
const facts = { distribution: "Debian 12", kernel: "6.1", architecture: "x86_64", cpu_count: 2, memory_mb: 512 };
const counters = { ok: 2, changed: 0, unreachable: 0, failed: 0, skipped: 0, rescued: 0, ignored: 0 };

/** The text of a run that succeeded with these reports, after `edit`. */
function runOf(reports, edit = () => {}) {
  const schema = "machine_facts_v1";
  const each = (make) => Object.fromEntries(Object.entries(reports).map(([host, data]) => [host, make(data)]));
  const result = {
    ...{ version: "1.0", operation: "machine_facts", revision: null, schema_digest: byContract.contract.schema.digest },
    ...{ source: "callback", evidence: "reconciled", status: "succeeded", stage: null, exit_code: 0 },
    ...{ check_mode: false, meta: {}, diagnostics: [] },
    targets: {
      protocol: "target_outcome_summary_v1",
      basis: "events",
      hosts: each(() => ({ outcome: "unchanged", failed_task: null, counters })),
    },
    operation_result: {
      ...{ protocol: "aim_operation_result_v1", schema, scope: "per_host", required: true, complete: true },
      ...{ check_mode: false, global: null },
      hosts: each((data) => ({ schema, status: "available", data, error: null })),
    },
  };
  edit(result);
  return JSON.stringify(result);
}

const sound = runOf({ healthy: facts });
const negative = { ...facts, cpu_count: -987 };
const edit = (change) => runOf({ healthy: facts }, change);
const manyHosts = Object.fromEntries(Array.from({ length: 150 }, (_, index) => [`h${index}`, negative]));

const rejected = {
  "a value below its minimum": ["below_minimum", runOf({ healthy: negative, other: facts })],
  "an undeclared key": ["unknown_property", runOf({ healthy: { ...facts, passwordhint: "-987" } })],
  "more rejected reports than diagnostics": ["below_minimum", runOf(manyHosts)],
  "no reports at all": ["no_reports", edit((result) => Object.assign(result, { operation_result: null }))],
  "another label": ["wrong_label", runOf({ healthy: negative }).replaceAll("machine_facts_v1", "other_v1")],
  "an outcome that the counters rule out": [
    "wrong_outcome",
    edit(({ targets }) => Object.assign(targets.hosts.healthy, { outcome: "failed" })),
  ],
  "more evidence than its source gives": [
    "wrong_evidence",
    edit((result) => Object.assign(result, { source: "runner" })),
  ],
  "a later version": ["unsupported_version", edit((result) => Object.assign(result, { version: "2.0" }))],
};

test("the unspoilt result holds at every door", () => {
  for (const doors of [byCatalog, byContract]) {
    assert.deepEqual(
      doorsWhere(doors.all(sound), ({ holds }) => holds === false),
      [],
    );
  }
});

for (const [what, [code, text]] of Object.entries(rejected)) {
  test(`a result with ${what} is ${code} at every door, and its data is in no output`, () => {
    const isWrong = ({ holds, codes, output }) =>
      holds === true || codes?.includes(code) === false || /(?<!\w)-987|passwordhint/.test(output);
    assert.deepEqual(doorsWhere(byCatalog.all(text), isWrong), []);
    assert.deepEqual(doorsWhere(byContract.libraries([text])[0], isWrong), []);
  });
}

test("each of 150 rejected reports is marked", () => {
  const answers = byCatalog.all(runOf(manyHosts));
  assert.equal(JSON.parse(answers["pp.intake"].output).runs[0].rejected.length, 150);
  for (const door of ["report input --format csv", "pp.report csv", "C++ api::fleet_of"]) {
    assert.equal(answers[door].output.match(/h\d+,unchanged,.*?,invalid,/g).length, 150, door);
  }
});

const inDemo = (files, command) =>
  playproof(command.split(" "), { cwd: folder({ ...catalogFiles(project), ...files }) });

test("a later version cannot be checked, which is not inconsistent", () => {
  assert.equal(inDemo({ input: rejected["a later version"][1] }, "verify input").status, 2);
});

test("a PreparedRun refuses the result of another operation", async () => {
  const prepared = playproof(["prepare", "machine_facts"], { cwd: join(root, project) }).stdout;
  const contract = (await load()).contract(prepared);
  for (const [holds, input] of [
    [true, sound],
    [false, edit((result) => Object.assign(result, { operation: "wipe_disks" }))],
  ]) {
    for (const command of ["verify", "import", "triage", "report --format csv"]) {
      assert.equal(inDemo({ input, prepared }, `${command} input --contract prepared`).status === 0, holds, command);
    }
    assert.deepEqual([contract.verify(input).consistent, contract.read(input).ok], [holds, holds]);
  }
});

test("each of two results in one file is checked", () => {
  const input = `${sound}\n${runOf({ other: negative })}\n`;
  const { status, stdout } = inDemo({ input }, "verify input --json");
  const verdicts = stdout.trim().split("\n").map(JSON.parse);
  assert.deepEqual([status, ...verdicts.map(({ consistent }) => consistent)], [1, true, false]);
  const answers = byCatalog.libraries([input, `${sound}\n${sound}\n`]);
  for (const door of ["pp.intake", "pp.import", "pp.triage", "C++ sound_results", "C++ api::fleet_of"]) {
    assert.deepEqual([answers[0][door].holds, answers[1][door].holds], [false, true], door);
  }
});

test("an unrelated schema beside a result changes no verdict", async () => {
  const files = { "result.json": sound, "any.schema.json": "{}" };
  assert.equal(inDemo(files, "triage result.json any.schema.json --json").json().runs[0].check, "consistent");
  const inputs = Object.entries({ ...catalogFiles(project), ...files }).map(([name, content]) => ({ name, content }));
  assert.equal((await load()).intake(inputs).runs[0].check, "consistent");
});
