// The samples of docs/npm.md and examples/node, run against the packed package.
import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { samples } from "../../cpp/support.mjs";
import { root, writeFiles } from "../support/cli.mjs";
import { attempt, pack, projectWith, run, tool } from "./support/install.mjs";

const cwd = projectWith(pack());
const manual = samples("npm.md");
writeFiles(cwd, manual);
copyFileSync(join(root, "tests/compat/contract-1.0.json"), join(cwd, "contract.json"));
copyFileSync(join(root, "tests/compat/result-1.0.json"), join(cwd, "result.json"));

for (const name of ["read.mjs", "triage.mjs", "intake.mjs", "errors.mjs", "small.mjs"]) {
  test(`${name} prints what its comments say`, () => {
    assert.equal(run(process.execPath, [name], { cwd }), manual[name].match(/(?<=^\/\/ ).*\n/gm).join(""));
  });
}

test("typed.mts compiles, and not with a field that the report lacks", () => {
  const words = ["--strict", "--noEmit", "--module", "node16", "--types", ""];
  writeFiles(cwd, {
    "typed.cts": manual["typed.mts"],
    "wrong.mts": manual["typed.mts"].replace("row.mount", "row.path"),
  });
  run(tool("tsc"), [...words, "typed.mts", "typed.cts"], { cwd });
  assert.match(attempt(tool("tsc"), [...words, "wrong.mts"], { cwd }).stdout, /Property 'path' does not exist/);
});

test("the example shows each report or its reason, and refuses what is no result", () => {
  copyFileSync(join(root, "examples/node/summarise.mjs"), join(cwd, "summarise.mjs"));
  const output = run(process.execPath, ["summarise.mjs", "contract.json", "result.json"], { cwd });
  assert.match(output, /status is failed\.\n"web1" \{"role":"web".*\n"web2" \{"missing":/);
  assert.equal(attempt(process.execPath, ["summarise.mjs", "contract.json", "package.json"], { cwd }).status, 1);
});
