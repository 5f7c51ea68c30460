// Ways in which a host that breaks a check, or a secret, could slip through.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "playproof";
import { contract, history, night } from "../history/nights.mjs";

const checks = `- {name: cpus, schema: ${contract.schema}, that: cpu_count < 10}\n`;

function placeWith(files) {
  const place = history();
  place.write({ "checks.yml": checks, ...files });
  return place;
}
const checkOf = (place, ...args) => place.run(["triage", ...args, "--json"]).json().checks[0];
const hostsIn = (rows) => rows.map(({ host }) => host);

test("a retry without reports leaves a host unknown", () => {
  const place = placeWith({ first: night(1, { a: 64, b: 4 }), retry: night(2, { a: 4 }, { operation: null }) });
  const { passed, kept, unknown } = checkOf(place, "first", "retry", "--checks", "checks.yml");
  assert.deepEqual([passed, kept, hostsIn(unknown)], [false, ["b"], ["a"]]);
});

test("the newest real run gives the report, in whatever order the runs are named", () => {
  const runs = { old: night(1, { a: 4 }), real: night(2, { a: 64 }), dry: night(3, { a: 4 }, { checkMode: true }) };
  const place = placeWith(runs);
  for (const order of ["old real dry", "real old", "dry real old", "real dry"])
    assert.deepEqual(hostsIn(checkOf(place, ...order.split(" "), "--checks", "checks.yml").failed), ["a"], order);
});

test("a name that was redacted is unknown", () => {
  const run = night(1, { a: 4 }).replace('["web"]', '["web","postgres"]');
  const place = placeWith({ run, secrets: "postgres\n" });
  const ask = (where) => place.run(["query", "run", "--secrets-file", "secrets", "--where", where, "--json"]).json();
  assert.deepEqual(hostsIn(ask("'db' in group_names").unknown), ["a"]);
  assert.deepEqual(hostsIn(ask("'web' in group_names").rows), ["a"]);
});

test("an expression or a check that holds a secret is refused at every door, and not repeated", async () => {
  const [secret, run] = ["hunter2secret", night(1, { a: 4 })];
  const where = `role == '${secret}'`;
  const place = placeWith({ run, secrets: `${secret}\n`, "named.yml": `- {name: ${secret}, that: healthy}\n` });
  const commands = [
    ["query", "--where", where],
    ["triage", "--fail-if", where],
    ["report", "--checks", "named.yml", "--format", "prometheus"],
  ];
  for (const command of commands) {
    const { status, stdout, stderr } = place.run([...command, "run", "--secrets-file", "secrets"]);
    assert.deepEqual([status, `${stdout}${stderr}`.includes(secret)], [2, false], command[0]);
    assert.match(stderr, /holds a secret/);
  }
  const pp = await load();
  const { view } = pp.contract(contract).open(run, { secrets: [secret] });
  const calls = [
    () => pp.query(run, { where, secrets: [secret] }),
    () => view.query({ where }),
    () => view.column(where),
  ];
  for (const call of calls) assert.throws(call, /holds a secret/);
});

test("a row that the limit cuts is unknown if its key is", () => {
  const place = placeWith({ run: night(1, { a: { role: "web", healthy: true, cpu_count: 4, load: 1 }, b: 4 }) });
  const { rows, unknown } = place.run(["query", "run", "--sort", "load", "--limit", "1", "--json"]).json();
  assert.deepEqual([hostsIn(rows), hostsIn(unknown)], [["a"], ["b"]]);
});

test("`lint` compiles the checks that `init` wrote, and `init` has no -o that could take the catalog's place", () => {
  const place = placeWith({ "sample.json": { "disk-free": 1 }, "catalog.yml": "operations: {}\n", "checks.yml": "" });
  assert.equal(place.run(["init", "odd", "--from", "sample.json", "-o", "catalog.yml"]).status, 2);
  assert.equal(readFileSync(join(place.cwd, "catalog.yml"), "utf8"), "operations: {}\n");
  assert.equal(place.run(["init", "odd", "--from", "sample.json"]).status, 0);
  place.write({ "checks/odd.yml": "- {name: room, schema: odd_v1, that: disk-free > 1}\n" });
  const { status, stdout } = place.run(["lint"]);
  assert.equal(status, 1);
  assert.match(stdout, /checks\/odd\.yml.*report\["disk-free"\]/s);
});
