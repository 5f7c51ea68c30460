// Files that playproof wrote in formats 1.0 and 1.1. Every later version must read them, so never write them anew.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { playproof, root } from "../e2e/support/cli.mjs";

const catalog = ["-c", join(root, "tests/scenarios/catalog.yml")];
const recording = readFileSync(new URL("run-1.0.recording", import.meta.url), "utf8");
const result = readFileSync(new URL("result-1.0.json", import.meta.url), "utf8");

/** The wording of help and messages may change. */
const withoutWording = (text) => JSON.parse(text, (key, value) => (["help", "message"].includes(key) ? "" : value));

test("a recording of format 1.0 replays to its result", () => {
  const replayed = playproof(["reconcile", "-", ...catalog, "--json"], { input: recording });
  assert.deepEqual(withoutWording(replayed.stdout), withoutWording(result));
});

test("a result of format 1.0 verifies", () => {
  assert.equal(playproof(["verify", "-", ...catalog], { input: result }).status, 0);
});

test("a recording of a newer format asks for an upgrade", () => {
  const refused = playproof(["reconcile", "-", ...catalog], { input: recording.replace('"1.0"', '"2.0"') });
  assert.equal(refused.status, 2);
  assert.match(refused.stderr, /newer format.*Upgrade playproof/s);
});

const stored = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

test("a recording of format 1.0 replays to the very bytes of its result, which import passes through", () => {
  assert.equal(playproof(["reconcile", "-", ...catalog, "--json"], { input: recording }).stdout, result);
  assert.equal(playproof(["import", "-", ...catalog], { input: result }).stdout, result);
});

test("a recording of format 1.1 replays to its result, which verifies and is passed through", () => {
  const input = stored("result-1.1.json");
  const replayed = playproof(["reconcile", "-", ...catalog, "--json"], { input: stored("run-1.1.recording") });
  assert.deepEqual(withoutWording(replayed.stdout), withoutWording(input));
  assert.equal(playproof(["verify", "-", ...catalog], { input }).status, 0);
  assert.equal(playproof(["import", "-", ...catalog], { input }).stdout, input);
});

test("--result-version 1.0 leaves out what 1.1 added, and nothing else", () => {
  const { started_at, finished_at, cause, plays, ...expected } = withoutWording(stored("result-1.1.json"));
  expected.version = "1.0";
  for (const [host, { outcome, failed_task, counters }] of Object.entries(expected.targets.hosts)) {
    expected.targets.hosts[host] = { outcome, failed_task, counters };
  }
  for (const [command, name] of Object.entries({ reconcile: "run-1.1.recording", import: "result-1.1.json" })) {
    const written = playproof([command, "-", ...catalog, "--result-version", "1.0"], { input: stored(name) });
    assert.deepEqual(withoutWording(written.stdout), expected);
  }
});

test("import --time dates a run whose source does not, and guesses no zone", () => {
  const imported = (time, input) => playproof(["import", "-", ...catalog, "--time", time], { input });
  const { started_at, finished_at } = imported("2026-03-01T10:30:00+01:00", stored("console.log")).json();
  assert.deepEqual([started_at, finished_at], ["2026-03-01T09:30:00Z", "2026-03-01T09:30:00Z"]);
  assert.equal(imported("2026-03-01T09:30:00Z", result).stdout, result);
  assert.equal(imported("2026-03-01T09:30:00", stored("console.log")).status, 2);
});
