// Every scenario of tests/scenarios, through the ansible-playbook on PATH.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { ansibleVersion, checkedRun, mapValues, outcomes, scenarios, statuses } from "./support.mjs";

const version = ansibleVersion();
const names = readdirSync(scenarios).filter((name) => existsSync(join(scenarios, name, "scenario.json")));

/** What a scenario publishes that must appear nowhere. */
const hidden = { "no-log": ["internal-web2"], "no-log-then-open": ['"cpu_count"'] };
/** Every other error code follows from the status. */
const overLimit = ["oversize"];

function expectedVerdict(expect) {
  if (Object.values(expect.hosts).includes("not_started")) return ["failed", "launch"];
  if (expect.native_exit !== 0) return ["failed", "execution"];
  return expect.result_validation_failure ? ["failed", "result_validation"] : ["succeeded", null];
}

describe(`scenarios on ansible-core ${version}`, { concurrency: 2 }, () => {
  for (const name of names) {
    test(name, async () => {
      const cwd = join(scenarios, name);
      const scenario = JSON.parse(readFileSync(join(cwd, "scenario.json"), "utf8"));
      const expect = { ...scenario.expect, ...scenario.differs?.[version] };
      const { result } = await checkedRun(scenario.operation, {
        cwd,
        playbook: "playbook.yml",
        args: ["-i", "inventory.ini", ...scenario.args],
        env: scenario.env,
        secrets: scenario.secrets,
        hidden: hidden[name],
      });

      assert.equal(result.exit_code, expect.native_exit);
      assert.deepEqual(statuses(result), expect.hosts);
      assert.equal(result.operation_result.global?.status ?? null, expect.global);
      assert.deepEqual([result.status, result.stage], expectedVerdict(expect));
      assert.equal(result.check_mode, scenario.args.includes("--check"));
      if (expect.outcomes) assert.deepEqual(outcomes(result), expect.outcomes);
      const recap = Object.entries(mapValues(result.targets.hosts, ({ counters }) => counters));
      assert.deepEqual(Object.fromEntries(recap.filter(([, counters]) => counters)), expect.counters ?? {});
      for (const { error } of Object.values(result.operation_result.hosts)) {
        assert.equal(error?.code === "operation_result_limit", overLimit.includes(name));
      }
    });
  }
});
