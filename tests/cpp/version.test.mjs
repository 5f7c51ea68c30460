import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parse } from "yaml";
import { binary, folder, root } from "../e2e/support/cli.mjs";
import { run, version } from "./support.mjs";

const manifests = ["package.json", "package-lock.json", "ansible/ansible_collections/playproof/core/galaxy.yml"];
const versionsIn = (tree) => manifests.map((name) => parse(readFileSync(join(tree, name), "utf8")).version);

test("npm, Galaxy and the command line have the version in VERSION", () => {
  assert.deepEqual(versionsIn(root), [version, version, version]);
  assert.ok(run([binary, "--version"]).split(/\s/).includes(version));
});

test("scripts/version sets it everywhere, and refuses what is no version", () => {
  const copy = folder();
  for (const name of [...manifests, "VERSION", "scripts"])
    cpSync(join(root, name), join(copy, name), { recursive: true });
  const script = join(copy, "scripts/version");

  run([script, "2.10.3"]);
  run([script, "3.0"], { status: 2 });

  assert.equal(run([script]), "2.10.3\n");
  assert.deepEqual(versionsIn(copy), ["2.10.3", "2.10.3", "2.10.3"]);
});
