// Prometheus's own promtool judges the metrics.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { playproof, root } from "../support/cli.mjs";
import { fleetWith } from "./support.mjs";

const tools = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "playproof/bin");

function promtool(input) {
  const env = { ...process.env, PATH: process.env.PATH + delimiter + tools };
  const { error, status, stdout, stderr } = spawnSync("promtool", ["check", "metrics"], {
    input,
    env,
    encoding: "utf8",
  });
  assert.ifError(error && new Error("promtool did not start. `scripts/setup test` installs it.", { cause: error }));
  return { status, said: stdout + stderr };
}

/** promtool does not look for a series that is written twice, for which the textfile collector drops the file. */
function seriesIn(metrics) {
  assert.deepEqual(promtool(metrics), { status: 0, said: "" });
  const lines = metrics.split("\n").filter((line) => line.startsWith("playproof_"));
  const series = lines.map((line) => line.slice(0, line.lastIndexOf(" ")));
  assert.equal(new Set(series).size, series.length);
  return series;
}

const hostile = [
  'quote"',
  "back\\",
  "line\nbreak",
  "line\\nbreak",
  'x"} 1\nplayproof_injected{a="',
  "# HELP a b",
  "tab\t\r\u001b[2J\u0007\u009b",
  "\u202emoc.live\u2028",
  "é😀,{=}",
];

test("the judge refuses a name that is not escaped", () => {
  assert.equal(promtool('# HELP a_b c\n# TYPE a_b gauge\na_b{host="quote""} 1\n').status, 1);
});

test("hostile hosts, items, checks and expressions each keep a series of their own", () => {
  const item = { type: "object", properties: { name: { type: "string" }, size: { type: ["number", "null"] } } };
  const items = [...hostile, "", "twin", "twin"].map((name, index) => ({ name, size: index * 1e-7 }));
  const run = fleetWith(
    { type: "object", properties: { items: { type: "array", items: item } } },
    {
      ...Object.fromEntries(hostile.map((host) => [host, { items }])),
      silent: undefined,
      unmeasured: { items: [{ name: "a", size: null }] },
    },
    { "checks.json": hostile.map((name) => ({ name, rows: "items", that: "size < 1" })) },
  );
  const selected = ["name", "size", 'name == "\\\\"'].flatMap((expression) => ["--select", expression]);

  const done = run("report", "--format", "prometheus", "--checks", "checks.json", "--rows", "items", ...selected);

  assert.equal(done.status, 0, done.stderr);
  const series = seriesIn(done.stdout);
  const count = (start) => series.filter((one) => one.startsWith(`playproof_${start}`)).length;
  assert.equal(count("injected"), 0);
  assert.equal(count("host_outcome{"), hostile.length + 2);
  assert.equal(count("check_passed{"), hostile.length);
  assert.equal(count("report_value{"), hostile.length * items.length * 2 + 1);
});

test("so are the metrics of a run with times, and of logs with causes", () => {
  for (const [input, expected] of [
    ["tests/compat/result-1.1.json", "playproof_run_start_timestamp_seconds"],
    ["tests/e2e/hosts/captures/2.19/console.log", "playproof_host_cause"],
  ]) {
    const series = seriesIn(playproof(["report", input, "--format", "prometheus"], { cwd: root }).stdout);
    assert.ok(
      series.some((one) => one.startsWith(expected)),
      input,
    );
  }
});
