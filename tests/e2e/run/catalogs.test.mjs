// A catalog of one's own stands beside the bundled one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { playproof } from "../support/cli.mjs";
import { project, standIn } from "./project.mjs";

const own = { host_capabilities: { playbook: "site.yml", description: "Mine", result: null } };
const p = project({ ...standIn(), "catalog.yml": { operations: own } });
const command = (...args) => playproof(args, { cwd: p.path, env: p.env });

test("list shows both catalogs, and one's own names win", () => {
  const listed = (...args) =>
    new Map(
      command("list", "--json", ...args)
        .json()
        .operations.map((o) => [o.name, o]),
    );
  assert.equal(listed().get("host_capabilities").description, "Mine");
  assert.ok(listed().has("filesystem_usage"));
  assert.deepEqual([...listed("-c", "catalog.yml").keys()], ["host_capabilities"]);
  assert.deepEqual(command("prepare", "host_capabilities").json().sources, ["site.yml"]);
});

test("every command finds a bundled operation", () => {
  const bundled = playproof(["prepare", "filesystem_usage"], { cwd: p.env.TMPDIR }).json();
  assert.deepEqual(command("prepare", "filesystem_usage").json(), bundled);
  assert.equal(command("lint", "filesystem_usage").status, 0);
  command("run", "filesystem_usage", "-o", "result.json", "--record", "run.rec");
  assert.equal(p.result().revision, bundled.revision);
  assert.equal(command("reconcile", "run.rec").stdout, p.read("result.json"));
  assert.equal(command("verify", "result.json").status, 0);
  assert.equal(command("verify", "result.json", "--operation", "filesystem_usage").status, 0);
  assert.match(command("prepare", "filesystem_usag").stderr, /Did you mean `filesystem_usage`/);
});
