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

test("a literal code, an unknown one, an unused one and a stale list each fail", () => {
  const table = (...codes) => ({
    "base/codes.yml": {
      files: { title: "Files", codes: Object.fromEntries(codes.map((code) => [code, ["A.", "B."]])) },
    },
  });
  const source =
    'void refuse(int line, std::string_view code);\n// "not_text"\nvoid a() { refuse(1, codes::not_text); }\n';
  const files = { ...table("not_text"), "core/src/yaml/a.cpp": source };
  const check = repository(files, process.execPath, join(root, "scripts/lib/codes.mjs"));
  const generated = ["base/codes/files.hpp", "docs/diagnostics.md", "wasm/src/types/codes.ts"];
  assert.deepEqual(placesIn(check({})), generated);
  assert.equal(check({}, "--fix") + check({}), "");

  const wrong = {
    "core/src/yaml/b.cpp": 'refuse(line_of(a, ","), "brand_new");\n',
    "native/cli/c.cpp": 'return {.code = "brand_new"};\n',
    "native/cli/d.cpp": 'kTable = {"not_text"};\n',
    "web/src/e.ts": 'if (code === "not_txt") stop();\n',
  };
  assert.deepEqual(
    placesIn(check({ ...wrong, ...table("not_text", "unused") })).map((place) => place.split(":")[0]),
    ["base/codes.yml", ...generated, ...Object.keys(wrong)].sort(),
  );
});
