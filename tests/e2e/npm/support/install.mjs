// A user's project in a temporary folder, with the package installed in it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { folder, root, writeFiles } from "../../support/cli.mjs";
import { resultContract, runResult } from "./fixtures.mjs";

/** What consumers/job.js gives for the fixtures. */
export const expectedLine = "web1 has 4 CPUs; web2 is missing; a tampered copy is refused";

// Under `npm test`, these would point a nested npm at this checkout.
const outsideNpm = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_)|^npm_config_local_prefix$/.test(name)),
);

export function attempt(program, words, { env, ...options }) {
  return spawnSync(program, words, { encoding: "utf8", input: "", env: { ...outsideNpm, ...env }, ...options });
}

/** Gives the standard output of a command that must succeed. */
export function run(program, words, options) {
  const { status, stdout, stderr, error } = attempt(program, words, options);
  assert.equal(status, 0, `${program} ${words.join(" ")}\n${error ?? ""}${stdout}${stderr}`);
  return stdout;
}

export const tool = (name) => join(root, "node_modules/.bin", name);

/** Packs what is built. `prepare` is skipped, since it would rewrite dist/ under the other tests. */
export function pack() {
  const destination = folder();
  const name = run("npm", ["pack", "--ignore-scripts", "--silent", "--pack-destination", destination], { cwd: root });
  return join(destination, name.trim());
}

export function newProject() {
  const project = join(folder(), "my projé");
  cpSync(new URL("../consumers", import.meta.url), project, { recursive: true });
  writeFiles(project, {
    "package.json": { name: "consumer", private: true, type: "module" },
    "fixtures.js": `export const resultContract = ${JSON.stringify(resultContract)};
      export const resultText = ${JSON.stringify(JSON.stringify(runResult()))};`,
  });
  return project;
}

export const installWords = (source) => ["install", "--no-audit", "--no-fund", "--prefer-offline", source];

export function projectWith(source) {
  const project = newProject();
  run("npm", installWords(source), { cwd: project });
  return project;
}
