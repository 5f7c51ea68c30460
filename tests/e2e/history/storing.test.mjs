import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { makeKey } from "../signatures/keys.mjs";
import { start } from "../support/cli.mjs";
import { history, idOf, night, timeOf } from "./nights.mjs";

const sqlite = (database, statement) => execFileSync("sqlite3", [database, statement], { encoding: "utf8" });
const ids = (place) => place.ask("runs").runs.map(({ id }) => id);
const log = (failed) => `PLAY [Nightly] ****

PLAY RECAP *****
a : ok=1 changed=0 unreachable=0 failed=${failed} skipped=0 rescued=0 ignored=0
`;

test("a run is stored once, however often and in whatever spelling it is added", () => {
  const bytes = night(1, { a: "timeout" });
  const place = history();
  assert.deepEqual(place.add(bytes), [{ id: idOf(bytes), input: "standard input", new: true }]);
  const indented = JSON.stringify(JSON.parse(bytes), null, 2).replaceAll("\n", "\r\n");
  for (const copy of [bytes, indented, `\ufeff${bytes}`, bytes.trim()]) assert.equal(place.add(copy)[0].new, false);
  assert.deepEqual(ids(place), [idOf(bytes)]);
  assert.equal(place.run(["import", idOf(indented)]).status, 0);
});

test("a run without a time takes --time, else its arrival, and is marked so", () => {
  const place = history(night(2, { a: 4 }));
  place.add(night(null, { a: 5 }), "--time", timeOf(1));
  place.add(log(1), "--time", timeOf(3));
  place.add(log(1), "--time", timeOf(4));
  place.add(night(5, { a: 4 }), "--time", timeOf(9));
  const before = Date.now();
  place.add(log(0));
  const [arrived, ...others] = place.ask("runs").runs;
  assert.ok(arrived.time_source === "arrival" && Date.parse(arrived.time) >= before);
  assert.deepEqual(
    others.map(({ time, time_source }) => [time, time_source]),
    [5, 4, 3, 2, 1].map((day) => [timeOf(day), [2, 5].includes(day) ? "own" : "given"]),
  );
});

test("what does not hold is not stored, and stops no other input", () => {
  const place = history();
  const good = night(1, { a: 4 });
  place.write({ "bad.json": night(2, { a: -4 }), "good.json": good, "cut.json": good.slice(0, 99) });
  const rejected = place.run(["history", "add", "bad.json", "good.json"]);
  assert.equal(rejected.status, 1);
  assert.match(rejected.stderr, /bad\.json/);
  assert.equal(place.run(["history", "add", "cut.json", "good.json"]).status, 2);
  assert.deepEqual(ids(place), [idOf(good)]);
});

test("a supplied secret is not stored", () => {
  const place = history();
  place.write({ secrets: "hunter2-secret\n" });
  const [{ id }] = place.add(night(1, { "hunter2-secret": "timeout" }), "--secrets-file", "secrets");
  const everything = place.run(["import", id]).stdout + sqlite(place.database, ".dump");
  assert.ok(everything.includes("[REDACTED]") && !everything.includes("hunter2"));
});

test("one redacted host neither mends nor continues the failure of another", () => {
  const place = history();
  place.write({ secrets: "acme\n" });
  const streakAfter = (day, hosts) => {
    place.add(night(day, hosts), "--secrets-file", "secrets");
    return place.ask("failing", "--runs", "1").hosts.map(({ host, runs }) => [host, runs]);
  };
  assert.deepEqual(streakAfter(1, { "web.acme": "timeout" }), [["[REDACTED] 1", 1]]);
  assert.deepEqual(streakAfter(2, { "db.acme": 4 }), [["[REDACTED] 1", 1]]);
  assert.deepEqual(streakAfter(3, { "app.acme": "timeout" }), [["[REDACTED] 1", 1]]);
  assert.deepEqual(
    place.ask("runs").runs.flatMap(({ newly_mended }) => newly_mended),
    [],
  );
});

test("a stored run keeps its contract, and its id stands for a file", () => {
  const [first, second] = [night(1, { a: 4, b: 2 }), night(2, { a: 8, b: 2 })];
  const place = history(first, second);
  place.write({ "schemas/summary.json": { type: "object", properties: { other: { type: "string" } } } });
  const short = idOf(second).slice(0, 12);
  const { rows } = place.run(["query", short, "--where", "cpu_count > 4", "--select", "cpu_count", "--json"]).json();
  assert.deepEqual(rows, [{ host: "a", item: null, values: [8] }]);
  rmSync(join(place.cwd, "catalog.yml"));
  assert.match(place.run(["compare", idOf(first), short]).stdout, /cpu_count.*4.*8/);
  assert.match(place.run(["report", short, "--format", "csv"]).stdout, /cpu_count/);
  assert.equal(place.run(["triage", "runs/000.json", short, "--json"]).json().runs[1].check, "consistent");
  assert.deepEqual(place.run(["import", short]).json(), JSON.parse(second));
  assert.match(place.run(["query", "0123456789ab"]).stderr, /No stored run has the id/);
});

test("a stored run that was altered is not used", () => {
  const [stored, forged] = [night(1, { a: 4 }), night(1, { a: 5 })];
  const place = history(stored);
  sqlite(place.database, `UPDATE result SET data = '${forged}', size = ${forged.length}`);
  assert.equal(place.run(["query", idOf(stored), "--json"]).json().diagnostics[0].code, "altered_run");
});

test("prune deletes old runs and gives their space back", () => {
  const hosts = Object.fromEntries(Array.from({ length: 1000 }, (_, index) => [`h${index}`, index + 1]));
  const runs = [1, 2, 3, 4, 20].map((day) => night(day, hosts));
  const place = history(...runs);
  const size = statSync(place.database).size;
  assert.deepEqual(place.ask("prune", "--older-than", "10d", "--now", timeOf(21)), { pruned: 4 });
  assert.deepEqual(ids(place), [idOf(runs[4])]);
  assert.ok(statSync(place.database).size < size / 2);
  assert.deepEqual(place.ask("host", "h6", "--select", "cpu_count").runs[0].values, [7]);
});

test("a newer database, another program's and a file of text are refused and left alone", () => {
  const place = history(night(1, { a: 4 }));
  sqlite(place.database, "PRAGMA user_version = 2");
  sqlite(join(place.cwd, "other.db"), "CREATE TABLE notes (text)");
  for (const [file, message] of [
    [place.database, /version 2.*Upgrade playproof/s],
    [join(place.cwd, "other.db"), /another program's/],
    [join(place.cwd, "catalog.yml"), /not a database/],
  ]) {
    const bytes = readFileSync(file);
    const refused = place.run(["history", "add", "runs", "--db", file]);
    assert.equal(refused.status, 2);
    assert.match(refused.stderr, message);
    assert.deepEqual(readFileSync(file), bytes);
  }
});

test("a gate does not pass on a history that is not there", () => {
  const place = history();
  assert.equal(place.run(["history", "failing", "--db", "misspelt.db"]).status, 2);
  assert.ok(!existsSync(join(place.cwd, "misspelt.db")));
});

test("programs that begin a history together all add to it", async () => {
  const place = history();
  const days = [1, 2, 3, 4, 5, 6];
  place.write(Object.fromEntries(days.map((day) => [`${day}.json`, night(day, { a: day })])));
  const options = { cwd: place.cwd, env: place.env };
  const added = await Promise.all(days.map((day) => start(["history", "add", `${day}.json`], options).done));
  for (const { status, stderr } of added) assert.equal(status, 0, stderr);
  assert.equal(ids(place).length, days.length);
});

test("a run of the future is refused, so that it hides no failure until then", () => {
  const place = history(night(1, { a: "timeout" }));
  const later = new Date(Date.now() + 3_600_000).toISOString();
  const refused = place.run(["history", "add", "-", "--time", later, "--json"], { input: log(0) });
  assert.deepEqual([refused.status, refused.json().diagnostics[0].code], [1, "run_in_future"]);
  assert.equal(ids(place).length, 1);
});

test("a gate does not pass on a history without runs", () => {
  const place = history(night(1, { a: 4 }));
  assert.equal(place.run(["history", "prune", "--older-than", "1s"]).status, 0);
  for (const gate of ["failing", "silent"]) assert.equal(place.run(["history", gate]).status, 2, gate);
});

test("a run that comes again gains the contract that it lacked", () => {
  const place = history();
  const catalog = readFileSync(join(place.cwd, "catalog.yml"));
  rmSync(join(place.cwd, "catalog.yml"));
  const states = () => sqlite(place.database, "SELECT check_state FROM host_reports").trim();
  place.add(night(1, { a: 4 }));
  assert.equal(states(), "not_checked");
  place.write({ "catalog.yml": catalog });
  place.add(night(1, { a: 4 }));
  assert.equal(states(), "consistent");
});

test("a signature that does not match gives way to a good one, and a good one only to a trusted one", () => {
  const [first, second] = [makeKey(), makeKey()];
  const bytes = night(1, { a: 4 });
  const place = history();
  const add = (signature, ...args) => {
    place.write({ "r.json": bytes, "r.json.sig": signature, signers: second.signers });
    const { stderr } = place.run(["history", "add", "r.json", ...args]);
    return [stderr, place.run(["triage", idOf(bytes), "--json"]).json().runs[0].signature.fingerprint];
  };
  assert.match(add(first.sign("other bytes"))[0], /does not match/);
  assert.equal(add(first.sign(bytes))[1], first.fingerprint);
  assert.equal(add(second.sign(bytes))[1], first.fingerprint);
  assert.equal(add(second.sign(bytes), "--signers", "signers")[1], second.fingerprint);
});
