import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { binary, folder, root, start } from "../e2e/support/cli.mjs";

test("a script written against the first command line still runs", async () => {
  const run = await start([join(root, "tests/scenarios")], {
    program: join(root, "tests/compat/cli-1.0.sh"),
    cwd: folder(),
    env: { PATH: `${dirname(binary)}:${process.env.PATH}` },
  }).done;
  assert.equal(run.status, 0, run.stderr);
});
