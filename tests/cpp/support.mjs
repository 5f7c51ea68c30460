// Installs a build and compiles programs against it, outside the checkout.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { folder, root } from "../e2e/support/cli.mjs";

export const version = readFileSync(join(root, "VERSION"), "utf8").trim();

/** Runs a program to its end, requires exit code `status`, and gives its standard output. */
export function run([program, ...args], { cwd, env, status = 0 } = {}) {
  const done = spawnSync(program, args, { cwd, env: { ...process.env, ...env }, input: "", encoding: "utf8" });
  if (done.error) throw done.error;
  assert.equal(done.status, status, `${program} ${args.join(" ")}\n${done.stdout}${done.stderr}`);
  return done.stdout;
}

/** Installs build/NAME and then moves the tree, so that every user of it shows that it is relocatable. */
export function installAndMove(build = "native", options = []) {
  const parent = folder();
  run(["cmake", "--install", join(root, "build", build), "--prefix", join(parent, "first"), ...options]);
  renameSync(join(parent, "first"), join(parent, "moved café"));
  return join(parent, "moved café");
}

/** A temporary copy of a folder of the checkout. */
export function copyOf(path) {
  const copy = folder();
  cpSync(join(root, path), copy, { recursive: true });
  return copy;
}

/** Configures and builds the CMake project in `source`, and gives its build folder. */
export function buildProject(source, options = []) {
  const build = join(source, "build");
  run(["cmake", "-S", source, "-B", build, "-G", "Ninja", ...options]);
  run(["cmake", "--build", build, "--parallel", "2"]);
  return build;
}

/** The code blocks of a page under docs/ that have a name after their language, as `{ name: text }`. */
export function samples(page) {
  const blocks = readFileSync(join(root, "docs", page), "utf8").matchAll(/^```\w+ (\S+)\n(.*?)^```$/gms);
  return Object.fromEntries([...blocks].map(([, name, text]) => [name, text]));
}

/** Checks that `result` is that of examples/demo, whose hosts each have a known fate. */
export function assertDemoResult(result) {
  const statuses = Object.entries(result.operation_result.hosts).map(([host, entry]) => [host, entry.status]);
  assert.deepEqual(Object.fromEntries(statuses), {
    "fails-later": "available",
    healthy: "available",
    offline: "missing",
    secretive: "withheld",
  });
  assert.deepEqual([result.status, result.stage], ["failed", "execution"]);
}
