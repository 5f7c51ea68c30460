// The recipe of docs/security.md, under real Ansible.
import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { samples } from "../../cpp/support.mjs";
import { project } from "../run/project.mjs";
import { binary, start, writeFiles } from "../support/cli.mjs";
import { quiet } from "./keys.mjs";

test("the recipe passes tonight's run, and not one that was changed", async () => {
  const p = project({ ...samples("security.md"), "bin/.keep": "" });
  symlinkSync(binary, join(p.path, "bin/playproof"));
  const step = (script, env) =>
    start(["-eu", script], { cwd: p.path, program: "bash", env: { ...p.env, ...quiet, OPERATION: "note", ...env } })
      .done;
  const setUp = await step("once.sh");
  assert.equal(setUp.status, 0, setUp.stderr);
  const REVISION = (await p.start(["prepare", "note", "--json"]).done).json().revision;
  const nightly = await step("nightly.sh", { SIGNING_KEY: p.read("ci_key").trim(), REVISION });
  assert.equal(nightly.status, 0, nightly.stderr);
  for (const script of ["gate.sh", "audit.sh"]) assert.equal((await step(script, { REVISION })).status, 0, script);
  writeFiles(p.path, { "result.json": p.read("result.json").replace('"fine"', '"great"') });
  for (const script of ["gate.sh", "audit.sh"]) assert.notEqual((await step(script, { REVISION })).status, 0, script);
});
