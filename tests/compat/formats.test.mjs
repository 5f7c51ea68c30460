// Files that playproof 0.1.0 wrote in format 1.0. Every later version must read them, so never write them anew.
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
