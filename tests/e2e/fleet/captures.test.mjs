// `import` and `triage` on output that Ansible really wrote.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { binary, folder, playproof, root } from "../support/cli.mjs";
import {
  capture,
  codes,
  counters,
  imported,
  onTerminal,
  outcomes,
  scenarioOf,
  scenarios,
  statuses,
  under,
} from "./support.mjs";

const logs = join(root, "tests/logs");
for (const name of readdirSync(logs).filter((file) => file.endsWith(".log"))) {
  test(`the recaps of ${name}`, () => {
    const expected = JSON.parse(readFileSync(join(logs, name.replace(/log$/, "expected.json")), "utf8"));
    const [cut, whole] = [true, false].map((wanted) =>
      imported([join(logs, name)]).filter((result) => codes(result).includes("run_cut_short") === wanted),
    );
    assert.deepEqual(whole.map(counters), expected);
    assert.deepEqual(cut.map(outcomes), name.includes("-cut") ? [{ "app1.example": "unknown" }] : []);
  });
}

/** Where a source holds too little to reach the callback's verdict. */
const beyondProof = {
  "forged-overwrite/runner-events.jsonl": { web2: "indeterminate" },
  "forged-shadow-action/posix.json": { web1: "indeterminate" },
  "forged-shadow-action/posix.jsonl": { web1: "indeterminate" },
};

for (const name of readdirSync(scenarios).filter((each) => existsSync(capture(each, "")))) {
  const { operation, expect } = scenarioOf(name);
  for (const file of readdirSync(capture(name, ""))) {
    test(`${name}/${file}`, () => {
      if (readFileSync(capture(name, file)).length === 0) {
        const refused = playproof(["import", capture(name, file)]);
        assert.equal(refused.status, 2);
        return assert.match(refused.stderr, /empty.*Expected a console log/);
      }
      const [result, ...more] = imported([capture(name, file)], { operation });
      assert.deepEqual(more, []);
      assert.equal(result.status, expect.counters && expect.native_exit !== 0 ? "failed" : "unknown");
      if (expect.counters) assert.deepEqual(counters(result), expect.counters);
      assert.doesNotMatch(JSON.stringify(result), /internal-web2/);
      if (file.endsWith(".log")) {
        assert.equal(result.evidence, "counters");
        return assert.doesNotMatch(JSON.stringify(result.operation_result), /"status":"(?!indeterminate)/);
      }
      assert.deepEqual(statuses(result), { ...expect.hosts, ...beyondProof[`${name}/${file}`] });
      assert.equal(result.operation_result.global?.status ?? null, expect.global);
      if (expect.outcomes) assert.deepEqual(outcomes(result), expect.outcomes);
    });
  }
}

const mixed = capture("all-seven-counters", "runner-events.jsonl");

test("triage says the same of a source and of its imported result", () => {
  const direct = playproof(["triage", mixed, ...under("host_summary"), "--json"]);
  const input = playproof(["import", mixed, ...under("host_summary")]).stdout;
  assert.equal(playproof(["triage", "-", ...under("host_summary"), "--json"], { input }).stdout, direct.stdout);
  assert.equal(direct.status, 1);
  const { groups, reports } = direct.json();
  assert.deepEqual(
    groups.map(({ outcome, hosts, tasks }) => [outcome, hosts, tasks.map(({ name }) => name)]),
    [
      ["failed", ["web2"], ["Be failed"]],
      ["unreachable", ["web3"], ["Be changed"]],
      ["rescued", ["web1"], ["Fail inside the block"]],
    ],
  );
  assert.deepEqual(
    reports.problems.map(({ status, hosts }) => [status, hosts]),
    [
      ["missing", ["web2"]],
      ["missing", ["web3"]],
    ],
  );
});

test("gates, lists and mistakes in them", () => {
  const cwd = folder({ "hosts.txt": "web1\nweb2\nweb3\nweb4\n" });
  const triage = (...args) => playproof(["triage", ...args, mixed, ...under("host_summary")], { cwd });
  const allowed = ["--allow", "failed=1", "--allow", "unreachable=34%"];
  assert.equal(triage(...allowed).status, 0);
  assert.match(triage(...allowed, "--expect", "rescued=2").stdout, /FAIL {2}rescued/);
  assert.match(triage(...allowed, "--expect-hosts", "hosts.txt").stdout, /FAIL {2}expected_hosts.*\n {4}web4\n/);
  assert.equal(triage("--list", "unreachable,failed").stdout, "web2\nweb3\n");
  assert.deepEqual(triage("--list", "dropped", "--json").json(), []);
  assert.equal(triage("--list", "failed").stderr, "");
  const unchecked = playproof(["triage", "-", "--list", "failed"], {
    input: playproof(["import", mixed, ...under("host_summary")]).stdout,
  });
  assert.deepEqual([unchecked.stdout, /not_checked/.test(unchecked.stderr)], ["web2\n", true]);
  const mistake = triage("--list", "unreachble");
  assert.deepEqual([mistake.status, mistake.stdout], [2, ""]);
  assert.match(mistake.stderr, /Did you mean `unreachable`/);
});

test("a supplied secret is in no report and no task name", () => {
  const cwd = folder({ secrets: "internal-web1\nBe failed\n" });
  for (const command of ["import", "triage"]) {
    const inputs = [mixed, ...(command === "import" ? [capture("no-log", "posix.json")] : [])];
    const { stdout } = playproof([command, ...inputs, ...under("host_summary"), "--secrets-file", "secrets"], { cwd });
    assert.match(stdout, /\[REDACTED\]/);
    assert.doesNotMatch(stdout, /internal-web|Be failed/);
  }
});

test("a recording is read like a result", () => {
  const recording = join(root, "tests/compat/run-1.0.recording");
  const expected = JSON.parse(readFileSync(join(root, "tests/compat/result-1.0.json"), "utf8"));
  assert.deepEqual(imported([recording, "-c", join(scenarios, "catalog.yml")]), [expected]);
});

test("triage is coloured on a terminal, unless NO_COLOR is set", async () => {
  assert.ok((await onTerminal([binary, "triage", mixed], { NO_COLOR: "" })).includes("\x1b[31mfailed"));
  assert.ok(!(await onTerminal([binary, "triage", mixed], { NO_COLOR: "1" })).includes("\x1b"));
  assert.ok(!playproof(["triage", mixed]).stdout.includes("\x1b"));
});

test("an input that cannot be read is named, and nothing is printed", () => {
  const cwd = folder({ "notes é.txt": "hello\n", "empty/readme": "" });
  for (const input of ["notes é.txt", "empty", "absent.log"]) {
    const done = playproof(["import", mixed, input], { cwd });
    assert.deepEqual([done.status, done.stdout], [2, ""]);
    assert.ok(done.stderr.includes(input), done.stderr);
  }
});
