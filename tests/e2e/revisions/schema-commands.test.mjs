import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { parse } from "yaml";
import { samples } from "../../cpp/support.mjs";
import { binary, folder, playproof, root, writeFiles } from "../support/cli.mjs";
import { catalogFiles, declaration, newAjv } from "./support.mjs";

test("--require sets the exit code, and what cannot be compared gives 2", () => {
  const cwd = folder({
    "a.yml": "enum: [x]",
    "b.yml": "enum: [x, y]",
    "bad.yml": "pattern: x",
    ...catalogFiles({ a: {} }),
  });
  const status = (...words) => playproof(["schema", "diff", ...words], { cwd }).status;
  const requirements = [[], ["--require", "forward"], ["--require", "full"]];
  assert.deepEqual(
    requirements.map((words) => status("a.yml", "b.yml", ...words)),
    [0, 1, 1],
  );
  assert.deepEqual(
    requirements.map((words) => status("b.yml", "a.yml", ...words)),
    [1, 0, 1],
  );
  for (const words of [["bad.yml"], ["catalog.yml"], ["absent.yml"], ["b.yml", "--require", "most"]]) {
    assert.equal(status("a.yml", ...words), 2, words[0]);
  }
  const { backward, forward } = playproof(["schema", "diff", "-", "b.yml", "--json"], {
    cwd,
    input: "enum: [x]",
  }).json();
  assert.deepEqual([backward, forward], [{ compatible: true }, { compatible: false, witness: "y" }]);
});

test("the manual's CI recipe compares the working tree with a git base", () => {
  const cwd = folder(catalogFiles({ note_v1: { maxLength: 5 } }));
  const git = (...words) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.invalid", ...words], { cwd });
  git("init", "-q");
  git("add", ".");
  git("commit", "-qm", "Base");
  git("update-ref", "refs/remotes/origin/main", "HEAD");
  const env = { ...process.env, PATH: `${dirname(binary)}:${process.env.PATH}`, TMPDIR: folder() };
  const recipe = () => spawnSync("bash", ["-ec", samples("revisions.md")["ci.sh"]], { cwd, env, encoding: "utf8" });
  writeFiles(cwd, catalogFiles({ note_v1: { maxLength: 6 } }));
  assert.equal(recipe().status, 0);
  writeFiles(cwd, catalogFiles({ note_v1: { maxLength: 4 } }));
  const refused = recipe();
  assert.equal(refused.status, 1);
  assert.match(refused.stdout, /same schema name, note_v1.*"aaaaa"/s);
});

test("types compile under --strict, and each wrong use fails", async () => {
  const schema = JSON.parse(`{
    "description": "Ends */ export const escaped = 1; /*\\n@ts-expect-error", "type": "object", "required": ["role", "load"],
    "properties": {
      "role": {"enum": ["web", "d\\"b", -1.5, null]}, "load": {"type": ["number", "null"], "description": "@ts-expect-error"},
      "odd key": {"type": "array", "items": {"type": ["string", "boolean"]}}, "none": {"type": "object"},
      "bag": {"type": "object", "additionalProperties": true}, "__proto__": {"type": "string"}}}`);
  const cwd = folder(catalogFiles({ host_v1: schema, "2fa": { type: "array", maxItems: 0 } }));
  playproof(["schema", "types", "-o", "all.ts"], { cwd });
  playproof(["schema", "types", "schemas/host_v1.json", "--name", "host", "-o", "one.mts"], { cwd });
  playproof(["schema", "types", join(root, "catalog.yml"), "-o", "bundled.ts"], { cwd });
  const wrong = [
    'const a: HostV1 = { role: "dns", load: 1 };',
    'const b: HostV1 = { role: "web" };',
    "const c: number = good.load;",
    'const d: unknown[] = good["odd key"];',
    "const e: HostV1 = { ...good, other: 1 };",
    "const f: HostV1 = { ...good, none: { x: 1 } };",
    "const g: Report2fa = [1];",
  ];
  const right = [
    'import { type HostV1, type Report2fa } from "./all.js";',
    'const good: HostV1 = { role: -1.5, load: null, "odd key": ["a", true], bag: { any: [1] }, none: {} };',
  ];
  writeFiles(cwd, { "use.ts": [...right, ...wrong].join("\n") });
  const flags = ["--strict", "--module", "nodenext", "--target", "es2022", "--outDir", "out", "--pretty", "false"];
  const tsc = spawnSync(join(root, "node_modules/.bin/tsc"), [...flags, "use.ts", "one.mts", "bundled.ts"], {
    cwd,
    encoding: "utf8",
  });
  const failed = [...tsc.stdout.matchAll(/^(\S+)\((\d+),\d+\): error/gm)].map(([, file, line]) => `${file}:${line}`);
  assert.deepEqual(
    failed,
    wrong.map((_, index) => `use.ts:${right.length + index + 1}`),
    tsc.stdout,
  );

  const module = await import(join(cwd, "out/one.mjs"));
  assert.deepEqual(Object.keys(module), ["Host"]);
  assert.equal(JSON.stringify(module.Host.schema), JSON.stringify(schema));
  assert.equal(module.Host.digest, playproof(["prepare", "host_v1"], { cwd }).json().result_contract.schema_digest);
});

const shipped = (name) => {
  const schema = JSON.parse(readFileSync(join(root, "json-schemas", `${name}.schema.json`), "utf8"));
  return newAjv({ strict: true, allowUnionTypes: true, validateSchema: true }).compile(schema);
};

test("the catalog's JSON Schema agrees with playproof", () => {
  const accepts = shipped("catalog");
  for (const path of ["catalog.yml", "tests/scenarios/catalog.yml", "examples/demo/catalog.yml"]) {
    assert.ok(accepts(parse(readFileSync(join(root, path), "utf8"), { merge: true })), path);
  }
  const faults = [
    { scope: "host" },
    { sensitivity: "secret" },
    { max_bytes_per_host: 2 ** 20 + 1 },
    { schema_file: "../a.json" },
    { schema: "a b" },
    { required: undefined },
  ];
  const operations = [{}, { result: null }, { result: null, sources: "a" }, { result: null, playbok: "a" }];
  for (const a of [
    ...operations,
    ...[{ max_bytes_per_host: 1 }, ...faults].map((more) => ({ result: declaration("a", more) })),
  ]) {
    const cwd = folder({ "catalog.yml": { operations: { a } }, "schemas/a.json": {} });
    assert.equal(accepts({ operations: { a } }), playproof(["list"], { cwd }).status === 0, JSON.stringify(a));
  }
});

test("the RunResult's JSON Schema accepts real results from every source, and no contradictory entry", () => {
  const accepts = shipped("run-result");
  const scenarios = join(root, "tests/scenarios");
  const recorded = JSON.parse(readFileSync(join(root, "tests/compat/result-1.0.json"), "utf8"));
  const withCauses = JSON.parse(readFileSync(join(root, "tests/compat/result-1.1.json"), "utf8"));
  assert.ok(!accepts({ ...withCauses, version: "1.0" }) && !accepts({ ...recorded, version: "1.1" }));
  const results = [recorded, withCauses];
  for (const name of readdirSync(scenarios).filter((each) => existsSync(join(scenarios, each, "captures")))) {
    const { operation } = JSON.parse(readFileSync(join(scenarios, name, "scenario.json"), "utf8"));
    for (const capture of readdirSync(join(scenarios, name, "captures"))) {
      const { stdout } = playproof(["import", join(name, "captures", capture), "--operation", operation], {
        cwd: scenarios,
      });
      results.push(...stdout.split("\n").filter(Boolean).map(JSON.parse));
    }
  }
  assert.deepEqual(
    new Set(results.map(({ source }) => source)),
    new Set(["callback", "console", "posix_json", "runner"]),
  );
  for (const result of results) assert.ok(accepts(result), JSON.stringify(accepts.errors));
  Object.values(recorded.operation_result.hosts).find(({ status }) => status === "available").status = "missing";
  assert.ok(!accepts(recorded));
});
