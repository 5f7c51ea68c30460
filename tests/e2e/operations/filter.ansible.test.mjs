// The filter outside `playproof run`, which is the only time that it has to look for the program.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { binary, folder, root } from "../support/cli.mjs";

function evaluate(env) {
  const expression = "{'mounts': [{'mount': '/', 'size_total': 42}]} | playproof.core.normalize('filesystem_usage_v1')";
  const args = ["localhost", "-m", "debug", "-a", JSON.stringify({ msg: `{{ ${expression} }}` })];
  const own = {
    ANSIBLE_COLLECTIONS_PATH: join(root, "ansible"),
    ANSIBLE_LOCAL_TEMP: folder(),
    PYTHONDONTWRITEBYTECODE: "1",
  };
  const ran = spawnSync("ansible", args, { env: { ...process.env, ...own, ...env }, input: "", encoding: "utf8" });
  return ran.stdout + ran.stderr;
}

test("the filter takes PLAYPROOF_BIN, and playproof on PATH only without it", () => {
  const bin = folder();
  symlinkSync(binary, join(bin, "playproof"));
  const PATH = `${bin}:${process.env.PATH}`;
  assert.match(evaluate({ PATH, PLAYPROOF_BIN: "" }), /"total_bytes": 42/);
  assert.match(evaluate({ PATH, PLAYPROOF_BIN: join(bin, "absent") }), /Cannot start \S+absent: No such file/);
});
