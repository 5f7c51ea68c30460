// Live runs of ansible-runner.
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { folder, playproof } from "../support/cli.mjs";
import { codes, imported, outcomes, scenarioOf, scenarios, shell, statuses, under } from "./support.mjs";

/** A private data folder that holds a scenario. */
function projectOf(name) {
  const cwd = folder({ "inventory/hosts": readFileSync(join(scenarios, name, "inventory.ini")) });
  cpSync(join(scenarios, name), join(cwd, "project"), { recursive: true });
  return cwd;
}

async function runJob(name, { env } = {}) {
  const cwd = projectOf(name);
  const { operation, ...scenario } = scenarioOf(name);
  const script = `ansible-runner run . -p playbook.yml --ident job -j > events.jsonl 2>&1`;
  await shell(script, { cwd, env: { ...scenario.env, ...env } });
  const [result, ...more] = imported(["artifacts/job"], { cwd, operation });
  assert.deepEqual(more, []);
  return { cwd, result, operation, expect: scenario.expect };
}

describe("ansible-runner", { concurrency: 2 }, () => {
  for (const name of ["all-seven-counters", "dropped-mid-run", "global", "happy-role-handler", "loop", "no-log"]) {
    test(name, async () => {
      const { cwd, result, operation, expect } = await runJob(name);
      assert.equal(result.exit_code, expect.native_exit);
      assert.equal(result.status === "succeeded", expect.native_exit === 0 && !expect.result_validation_failure);
      assert.deepEqual(statuses(result), expect.hosts);
      assert.equal(result.operation_result.global?.status ?? null, expect.global);
      if (expect.outcomes) assert.deepEqual(outcomes(result), expect.outcomes);
      assert.doesNotMatch(JSON.stringify(result), /internal-web2/);

      assert.deepEqual(imported(["."], { cwd, operation }), [result]);
      for (const events of ["events.jsonl", "artifacts/job/job_events"]) {
        assert.deepEqual(imported([events, "--exit-code", `${result.exit_code}`], { cwd, operation }), [result]);
      }
    });
  }

  test("a result emptied for size names MAX_EVENT_RES", async () => {
    const { result } = await runJob("happy-path", { env: { MAX_EVENT_RES: "100" } });
    assert.deepEqual(statuses(result), { web1: "indeterminate", web2: "indeterminate" });
    assert.match(result.diagnostics[0].help, /MAX_EVENT_RES/);
  });

  test("a publisher that a role shadows at run time is not taken for the builtin", async () => {
    const { result } = await runJob("forged-late-shadow");
    assert.match(statuses(result).web1, /^(indeterminate|invalid)$/);
  });

  test("a job that was killed, or never began, has failed", async () => {
    for (const name of ["killed-mid-run", "syntax-error"]) {
      const { result } = await runJob(name);
      assert.deepEqual([result.status, codes(result)], ["failed", ["run_cut_short"]]);
      assert.equal(result.cause, name === "syntax-error" ? "playbook_error" : null);
    }
  });

  test("a serial play is listed once, and a no_log task's templated name never", async () => {
    const tasks = [
      { name: "Use {{ 'marker' ~ inventory_hostname }}", fail: {}, no_log: true, when: "inventory_hostname == 'c'" },
    ];
    const cwd = folder({
      "inventory/hosts": "a\nb\nc\n",
      "project/site.yml": [{ name: "Roll", hosts: "all", serial: 1, gather_facts: false, tasks }],
    });
    await shell("ansible-runner run . -p site.yml -j > events.jsonl 2>&1", { cwd });
    assert.match(readFileSync(join(cwd, "events.jsonl"), "utf8"), /"play_uuid": "[^"]*_2".*markerc/s);
    const [result] = imported(["."], { cwd });
    assert.deepEqual([result.plays, outcomes(result)], [["Roll"], { a: "skipped", b: "skipped", c: "failed" }]);
    assert.doesNotMatch(JSON.stringify(result), /marker/);
  });

  test("a worker that cannot read its job gives a failed run", async () => {
    const { stdout } = await shell("echo nonsense | ansible-runner worker");
    assert.deepEqual(
      imported(["-"], { input: stdout }).map(({ status }) => status),
      ["failed"],
    );
  });

  test("slices sent through transmit | worker | process are one fleet", async () => {
    const hosts = ["web1", "web2", "web3"];
    const slices = [];
    for (const limit of ["web1,web3", "web2"]) {
      const cwd = projectOf("all-seven-counters");
      const received = folder();
      const done = await shell(
        `ansible-runner transmit . -p playbook.yml --limit ${limit} | ansible-runner worker | tee stream.jsonl |
         ansible-runner process "${received}"`,
        { cwd },
      );
      const [result] = imported([received], { operation: "host_summary" });
      assert.deepEqual(Object.keys(outcomes(result)), limit.split(","), done.stderr);
      const [streamed] = imported(["stream.jsonl"], { cwd, operation: "host_summary" });
      assert.deepEqual(streamed, { ...result, exit_code: null });
      slices.push(received);
    }
    const expected = join(folder(), "hosts.txt");
    writeFileSync(expected, hosts.join("\n"));
    const gates = ["--allow", "failed=1,unreachable=1", "--expect-hosts", expected, "--json"];
    const triage = (inputs) => playproof(["triage", ...inputs, ...under("host_summary"), ...gates]).json();
    const { passed, groups, runs } = triage(slices);
    assert.deepEqual([passed, runs.map(({ exit_code }) => exit_code)], [true, [4, 2]]);
    const found = groups.flatMap((group) => group.hosts.map((host) => [host, group.outcome]));
    assert.deepEqual(Object.fromEntries(found), scenarioOf("all-seven-counters").expect.outcomes);
    assert.deepEqual(triage(slices.slice(0, 1)).absent, ["web2"]);
    assert.equal(triage(slices.slice(0, 1)).passed, false);
  });
});
