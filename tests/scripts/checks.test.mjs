// The project's own checks in scripts/lint, each on a small repository that breaks its rule.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, root, writeFiles } from "../e2e/support/cli.mjs";

/** Gives a function that writes more files into a repository, runs a program there, and gives why it failed. */
function repository(files, program, ...args) {
  const cwd = folder({ ".gitignore": "", ...files });
  execFileSync("git", ["init", "--quiet"], { cwd });
  return (more, ...options) => {
    writeFiles(cwd, more);
    const { status, stderr } = spawnSync(program, [...args, ...options], { cwd, encoding: "utf8" });
    return status === 0 ? "" : stderr;
  };
}

const placesIn = (complaints) => complaints.match(/^\S+(?=: )/gm).sort();

test("an include against the plan fails, as does a private header outside the core", () => {
  const check = repository(
    {
      "docs/architecture.md": "| Module |\n|---|\n",
      "core/include/playproof/collector.hpp": "",
      "core/src/json/lexer.hpp": "",
      "core/src/stream/frames.hpp": '#include <playproof/collector.hpp>\n#include "json/lexer.hpp"\n',
      "tests/core/json/lexer_test.cpp": '#include "json/lexer.hpp"\n',
      "native/cli/main.cpp": "#include <playproof/collector.hpp>\n",
    },
    process.execPath,
    join(root, "scripts/lib/plan.mjs"),
  );
  assert.deepEqual(placesIn(check({})), ["docs/architecture.md"]);
  assert.equal(check({}, "--fix") + check({}), "");

  const wrong = {
    "base/text.cpp": "#include <playproof/collector.hpp>\n",
    "core/include/playproof/schema.hpp": '#include "json/lexer.hpp"\n',
    "core/src/json/reader.cpp": '#include "stream/frames.hpp"\n',
    "core/src/reconcile/judge.cpp": "#include <playproof/collector.hpp>\n",
    "native/cli/run.cpp": "#include <json/lexer.hpp>\n",
    "wasm/bindings/library.cpp": '#include "../../core/src/json/lexer.hpp"\n',
  };
  assert.deepEqual(
    placesIn(check({ ...wrong, "core/src/unplanned/a.cpp": "" })),
    [...Object.keys(wrong).map((path) => `${path}:1`), "core/src/unplanned/a.cpp"].sort(),
  );
});

test("a circle of imports fails, also of types alone", () => {
  const using = (own, other) =>
    `import type { ${other} } from "./${other}";\n\nexport type ${own} = { next: ${other} };\n`;
  const settings = { "biome.json": readFileSync(join(root, "biome.json")) };
  const check = repository(settings, join(root, "node_modules/.bin/biome"), "lint", "wasm", "web");
  const pair = (part, second) => ({ [`${part}/src/A.ts`]: using("A", "B"), [`${part}/src/B.ts`]: second });
  assert.equal(check({ ...pair("wasm", "export type B = 1;\n"), ...pair("web", "export type B = 1;\n") }), "");
  const complaints = check({ ...pair("wasm", using("B", "A")), ...pair("web", using("B", "A")) });
  for (const part of ["wasm", "web"]) assert.match(complaints, new RegExp(`${part}/src/A.ts.*noImportCycles`));
});
