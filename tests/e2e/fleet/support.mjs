import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { playproof, root, start } from "../support/cli.mjs";

export const scenarios = join(root, "tests/scenarios");
export const scenarioOf = (name) => JSON.parse(readFileSync(join(scenarios, name, "scenario.json"), "utf8"));
export const capture = (name, file) => join(scenarios, name, "captures", file);
export const under = (operation) => ["-c", join(scenarios, "catalog.yml"), "--operation", operation];

export const jsonLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

const pick = (hosts, key) => Object.fromEntries(Object.entries(hosts).map(([host, value]) => [host, value[key]]));
export const outcomes = (result) => pick(result.targets.hosts, "outcome");
export const counters = (result) => pick(result.targets.hosts, "counters");
export const statuses = (result) => pick(result.operation_result.hosts, "status");
export const codes = (answer) => answer.diagnostics.map(({ code }) => code);

/** The results of `playproof import ...args`. With an operation, each must pass `verify`. */
export function imported(args, { operation, ...options } = {}) {
  const contract = operation ? under(operation) : [];
  const done = playproof(["import", ...args, ...contract], options);
  assert.equal(done.status, 0, done.stderr);
  const results = jsonLines(done.stdout);
  for (const result of operation ? results : []) {
    const checked = playproof(["verify", "-", ...contract], { input: JSON.stringify(result) });
    assert.equal(checked.status, 0, checked.stdout);
  }
  return results;
}

/** Runs a Bash script, and resolves to `{ status, stdout, stderr }`. */
export const shell = (script, options) => start(["-c", script], { ...options, program: "bash" }).done;

/** Runs `playproof ...args` with a terminal as its output, and resolves to what it printed there. */
export async function onTerminal(command, env) {
  const spawn = "import pty, sys; pty.spawn(sys.argv[1:])";
  const { stdout } = await start(["-c", spawn, ...command], { program: "python3", env: { TERM: "xterm", ...env } })
    .done;
  return stdout;
}
