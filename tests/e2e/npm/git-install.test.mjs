// npm clones a git URL and runs `prepare`, which builds the WebAssembly from nothing.
import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { folder, root } from "../support/cli.mjs";
import { attempt, expectedLine, installWords, newProject, projectWith, run } from "./support/install.mjs";

/** A repository with the working tree as its one commit, so that changes are tested before they are committed. */
function repositoryUrl() {
  const cwd = folder();
  const names = run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], { cwd: root }).split("\0");
  for (const name of names) if (name && existsSync(join(root, name))) cpSync(join(root, name), join(cwd, name));
  const git = (...words) => run("git", ["-c", "user.name=test", "-c", "user.email=test@localhost", ...words], { cwd });
  git("init");
  git("add", "--all");
  git("commit", "--no-gpg-sign", "--message=Snapshot");
  return `git+${pathToFileURL(cwd)}`;
}

function pathWithout(unwanted) {
  const links = folder();
  const seen = new Set();
  for (const programs of process.env.PATH.split(delimiter).filter(existsSync)) {
    for (const name of readdirSync(programs).filter((found) => !unwanted.test(found) && !seen.has(found))) {
      seen.add(name);
      symlinkSync(join(programs, name), join(links, name));
    }
  }
  return links;
}

const url = repositoryUrl();

test("without Emscripten, the install says that it is missing", () => {
  const env = { PATH: pathWithout(/^em(cc|\+\+|cmake)$/) };
  const { status, stderr } = attempt("npm", installWords(url), { cwd: newProject(), env });
  assert.notEqual(status, 0);
  assert.match(stderr, /missing.*emscripten/is);
});

test("with it, the install gives the library and the command", () => {
  const cwd = projectWith(url);
  assert.equal(run(process.execPath, ["esm.js"], { cwd }).trim(), expectedLine);
  assert.match(run("npx", ["--no", "--", "playproof", "--version"], { cwd }), /\d+\.\d+\.\d+/);
});
