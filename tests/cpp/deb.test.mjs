// The commands of docs/install.md that install the C++ build or package it.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, root } from "../e2e/support/cli.mjs";
import { assertDemoResult, copyOf, run, samples, version } from "./support.mjs";

const manual = samples("install.md");
const shell = (sample, env) => run(["bash", "-e", "-c", manual[sample]], { cwd: root, env });

test("the manual's install commands give a working command line", () => {
  const PREFIX = folder();
  assert.match(shell("install", { PREFIX }), /host_capabilities/);
  assert.ok(existsSync(join(PREFIX, "include/playproof/playproof.hpp")));
});

test("the .deb names what it needs and does the main job where it is unpacked", () => {
  const OUT = folder();
  shell("deb", { OUT });
  const deb = join(OUT, `playproof_${version}_${run(["dpkg", "--print-architecture"]).trim()}.deb`);

  const depends = run(["dpkg-deb", "--field", deb, "Depends"]);
  for (const name of ["ansible-core", "libc6", "libcurl4", "libdouble-conversion", "libmbedcrypto", "libyaml-cpp"]) {
    assert.ok(depends.includes(name), `${name} is not in ${depends}`);
  }
  for (const line of run(["dpkg-deb", "--contents", deb]).trim().split("\n"))
    assert.match(line, / root\/root .* \.\/usr\//);

  const unpacked = folder();
  run(["dpkg-deb", "--extract", deb, unpacked]);
  const demo = copyOf("examples/demo");
  const command = ["run", "machine_facts", "-o", "result.json", "--", "-i", "inventory.ini"];
  run([join(unpacked, "usr/bin/playproof"), ...command], { cwd: demo, status: 1 });
  assertDemoResult(JSON.parse(readFileSync(join(demo, "result.json"))));
});
