// scripts/setup, on a copy with its own package list and with stand-ins for the installers.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { folder, root, writeFiles } from "../e2e/support/cli.mjs";

const onDebian = existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
const packages = `
native  shell-package    bash
native  header-package   <vector>
ansible absent-program   playproof-absent-program
ansible absent-header    <playproof-absent/header.h>
ansible shell-package    bash
`;

function setup(args, files = {}) {
  const copy = folder();
  cpSync(join(root, "scripts"), join(copy, "scripts"), { recursive: true });
  writeFiles(copy, {
    "scripts/lib/packages.txt": packages,
    "bin/apt-get": `#!/bin/sh\necho "$*" >> "${copy}/calls"\n`,
    "bin/sudo": '#!/bin/sh\nexec "$@"\n',
    calls: "",
    ...files,
  });
  const env = { ...process.env, PATH: join(copy, "bin") + delimiter + process.env.PATH };
  const { status, stderr } = spawnSync(join(copy, "scripts/setup"), args, { env, encoding: "utf8" });
  return { status, stderr, calls: readFileSync(join(copy, "calls"), "utf8") };
}

test("what is already there is not installed", () => {
  assert.deepEqual(setup(["native"]), { status: 0, stderr: "", calls: "" });
});

test("only what is missing is installed", { skip: !onDebian && "needs Debian" }, () => {
  const { status, calls } = setup(["native", "ansible"]);
  assert.equal(status, 0);
  assert.match(calls, /^update .*\ninstall .*--no-install-recommends absent-header absent-program\n$/);
});

test("--check names what is missing and installs nothing", () => {
  const { status, stderr, calls } = setup(["--check", "ansible"]);
  assert.deepEqual([status, calls], [2, ""]);
  assert.match(stderr, / absent-header absent-program\n$/);
});

test("an old Node is refused before anything is installed", () => {
  const { status, stderr, calls } = setup(["npm", "ansible"], { "bin/node": "#!/bin/sh\necho 18\n" });
  assert.deepEqual([status, calls], [2, ""]);
  assert.match(stderr, /Node 20 or later/);
});
