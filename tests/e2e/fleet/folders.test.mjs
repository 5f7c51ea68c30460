// Folders and mixed files on the command line: every file is read, listed as not used, or refused.
import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, playproof } from "../support/cli.mjs";

const log = (host, failed) =>
  `PLAY [Deploy] ****\n\nPLAY RECAP ****\n${host.padEnd(26)} : ok=1 changed=0 unreachable=0 failed=${failed}\n`;

test("a failed run three folders deep fails the fleet, and what is no run is only listed", () => {
  const cwd = folder({
    "runs/green.log": log("web", 0),
    "runs/a/b/c/red.yml": log("db", 1),
    "runs/site.yml": "- hosts: all\n",
    "runs/hosts": "[web]\nweb\n",
  });
  symlinkSync("..", join(cwd, "runs/a/up"));

  const done = playproof(["triage", "runs", "--json"], { cwd });

  assert.deepEqual([done.status, done.json().hosts, done.json().counts.failed], [1, 2, 1]);
  assert.match(done.stderr, /Not used: runs\/hosts\. This is an inventory\./);
  assert.match(done.stderr, /Not used: runs\/site\.yml\. This is a playbook\./);
});

test("a file in a folder that may be a lost run is refused by name", () => {
  const cwd = folder({ "runs/green.log": log("web", 0), "runs/killed.log": "" });

  const done = playproof(["triage", "runs"], { cwd });

  assert.deepEqual([done.status, done.stdout], [2, ""]);
  assert.match(done.stderr, /runs\/killed\.log.*\[empty_input\]/);
});

test("verify takes what import wrote of several runs", () => {
  const cwd = folder({ "both.log": log("web", 0) + log("db", 1) });
  playproof(["import", "both.log", "-o", "results.json"], { cwd });

  const done = playproof(["verify", "results.json", "--json"], { cwd });

  const verdicts = done.stdout.trim().split("\n").map(JSON.parse);
  assert.equal(done.status, 0);
  assert.deepEqual(
    verdicts.map(({ consistent, evidence }) => [consistent, evidence]),
    [
      [true, "counters"],
      [true, "counters"],
    ],
  );
});

test("an exit code that a result contradicts is an error", () => {
  const cwd = folder({ "run.log": log("db", 1) });
  playproof(["import", "run.log", "--exit-code", "2", "-o", "result.json"], { cwd });

  assert.equal(playproof(["triage", "result.json", "--exit-code", "2"], { cwd }).status, 1);
  const done = playproof(["triage", "result.json", "--exit-code", "0"], { cwd });
  assert.equal(done.status, 2);
  assert.match(done.stderr, /\[exit_code_conflict\]/);
});
