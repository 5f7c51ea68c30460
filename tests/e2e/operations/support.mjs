// Runs a bundled operation from a folder of its own, and checks what every run must satisfy.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { folder, playproof, root } from "../support/cli.mjs";

const standIns = join(root, "tests/e2e/operations/stand_ins");

/**
 * Runs `operation` on `hosts` (name to variables), and gives `{ result, console, data(host), outcome(host) }`.
 * Every result must verify and pass its audit, and no report may be invalid.
 */
export function run(operation, hosts, { check = false, env = {}, within = () => [] } = {}) {
  const cwd = folder({ "hosts.json": { all: { hosts } } });
  const args = ["run", operation, "-o", "result.json", "--", "-i", "hosts.json", ...(check ? ["--check"] : [])];
  const scratch = { ANSIBLE_LOCAL_TEMP: join(cwd, "tmp"), ANSIBLE_REMOTE_TMP: join(cwd, "tmp") };
  // The operations must not depend on the defaults of these.
  const settings = { ANSIBLE_GATHERING: "explicit", ANSIBLE_PRIVATE_ROLE_VARS: "true" };
  const ran = playproof(args, {
    cwd,
    within: within(cwd),
    env: { ...scratch, ...settings, ANSIBLE_PIPELINING: "true", PYTHONDONTWRITEBYTECODE: "1", ...env },
  });
  const output = ran.stdout + ran.stderr;
  assert.ok(existsSync(join(cwd, "result.json")), output);
  const text = readFileSync(join(cwd, "result.json"), "utf8");
  const result = JSON.parse(text);
  const verified = playproof(["verify", "result.json", "--audit", "--json"], { cwd }).json();
  assert.deepEqual([verified.diagnostics, verified.findings], [[], []]);
  assert.equal(verified.audited, verified.counts.available);
  assert.equal(verified.counts.available + verified.counts.missing, Object.keys(hosts).length, output);
  assert.doesNotMatch(text, /RAW-TEXT/);
  const entry = (host) => result.operation_result.hosts[host];
  const outcome = (host) => result.targets.hosts[host].outcome;
  const failures = (host) =>
    output.split(/\n(?=\w+: \[|TASK|PLAY)/).filter((part) => part.startsWith(`fatal: [${host}]`));
  return {
    result,
    output,
    outcome,
    data(host) {
      assert.equal(entry(host).status, "available", failures(host).join("\n"));
      return entry(host).data;
    },
    /** Asserts that the host failed without a report, and that the console says why. */
    refused(host, cause) {
      assert.deepEqual([entry(host).status, outcome(host)], ["missing", "failed"]);
      assert.match(output.replace(/\s+/g, " "), cause);
    },
  };
}

/** Runs on this machine, under each name of `hosts`, with no collection installed but our own. */
export function runHere(operation, hosts, options = {}) {
  const local = { ansible_connection: "local", ansible_python_interpreter: "/usr/bin/python3" };
  const inventory = Object.entries(hosts).map(([name, variables]) => [name, { ...local, ...variables }]);
  const env = { ANSIBLE_COLLECTIONS_SCAN_SYS_PATH: "false", ANSIBLE_COLLECTIONS_PATH: folder(), ...options.env };
  return run(operation, Object.fromEntries(inventory), { ...options, env });
}

/** Empty modules, which hide the real collections so that every call reaches the stand-in connection. */
function windowsCollections() {
  const names = [...readFileSync(join(standIns, "modules.py"), "utf8").matchAll(/^(?:def )?(win_\w+|slurp)\b/gm)];
  const path = (name) =>
    `ansible_collections/${name === "win_disk_facts" ? "community" : "ansible"}/windows/plugins/modules/${name}.py`;
  return folder(Object.fromEntries(names.map(([, name]) => [path(name), ""])));
}

/** Every call that a stand-in has answered in this process. */
export const answeredCalls = [];

/** Runs on imaginary hosts, each `{ family, vars, ...state }`. `host(name)` gives its final state and `calls`. */
export function runOnStandIns(operation, hosts, options = {}) {
  const entries = Object.entries(hosts);
  const states = folder(Object.fromEntries(entries.map(([name, host]) => [`${name}.json`, { ...host, calls: [] }])));
  const inventory = entries.map(([name, host]) => [name, { ...host.vars, ansible_connection: "stand_in" }]);
  const env = {
    STAND_IN_HOSTS: states,
    ANSIBLE_CONNECTION_PLUGINS: join(standIns, "connection_plugins"),
    ANSIBLE_COLLECTIONS_PATH: windowsCollections(),
  };
  const ran = run(operation, Object.fromEntries(inventory), { ...options, env });
  const host = (name) => JSON.parse(readFileSync(join(states, `${name}.json`), "utf8"));
  answeredCalls.push(...entries.flatMap(([name]) => host(name).calls));
  return { ...ran, host };
}

/** Asserts that `actual` has each member of `expected`. */
export function assertHas(actual, expected, message) {
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, actual[key]])), expected, message);
}
