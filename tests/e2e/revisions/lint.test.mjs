import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, playproof, root } from "../support/cli.mjs";
import { declaration } from "./support.mjs";

/** What can be seen in each scenario without running it. In the others, nothing can. */
const visible = {
  "aggregate-true": ["aggregated_report", "invalid_data", "repeated_publisher"],
  duplicate: ["repeated_publisher"],
  "forged-by-module": ["missing_publisher"],
  "forged-late-shadow": ["shadowed_publisher"],
  "forged-shadow-action": ["shadowed_publisher"],
  "global-serial-run-once": ["run_once_with_serial"],
  "lookalike-tasks": ["missing_publisher"],
  loop: ["looped_publisher"],
  nan: ["invalid_data"],
  "no-log": ["no_log_publisher"],
  "no-log-then-open": ["no_log_publisher", "repeated_publisher"],
  "stripped-key": ["invalid_data"],
  "syntax-error": ["malformed_yaml"],
  "unknown-property": ["invalid_data"],
  "wrong-scope": ["wrong_scope"],
  "wrong-type": ["invalid_data"],
};

test("over the scenarios, lint finds each visible fault, and calls no run faulty whose reports were all accepted", () => {
  const cwd = join(root, "tests/scenarios");
  const names = readdirSync(cwd).filter((name) => existsSync(join(cwd, name, "scenario.json")));
  assert.ok(Object.keys(visible).every((name) => names.includes(name)));
  for (const name of names) {
    const { operation, expect } = JSON.parse(readFileSync(join(cwd, name, "scenario.json"), "utf8"));
    const run = playproof(["lint", operation, "--playbook", `${name}/playbook.yml`, "--json"], { cwd });
    const rules = run
      .json()
      .findings.filter(({ severity }) => severity !== "note")
      .map(({ rule }) => rule);
    assert.deepEqual([...new Set(rules)].sort(), visible[name] ?? [], name);
    if (expect.native_exit === 0 && !expect.result_validation_failure) assert.equal(run.status, 0, name);
  }
});

test("the demo's only finding is the report that it withholds on purpose", () => {
  const { findings } = playproof(["lint", "--json"], { cwd: join(root, "examples/demo") }).json();
  assert.deepEqual(
    findings.map(({ rule }) => rule),
    ["no_log_publisher"],
  );
});

const playbook = `- hosts: all
  tasks:
    - ansible.builtin.set_stats:
        per_host: true
        data:
          aim_output: {protocol: aim_output_v1, schema: note, data: hunter2}
`;
const files = {
  "my ops/catalog.yml": { operations: { note: { playbook: "site.yml", result: declaration("note") } } },
  "my ops/schemas/note.json": { type: "integer" },
  "my ops/site.yml": playbook,
};
const lint = (changed, ...words) =>
  playproof(["lint", "-c", "my ops/catalog.yml", ...words], { cwd: folder({ ...files, ...changed }) });

test("each format gives file, line, rule and fix, and none quotes the data", () => {
  const [text, json, github] = [lint({}), lint({}, "--json"), lint({}, "--format", "github")];
  assert.match(
    text.stdout,
    /^my ops\/site.yml:3:7: error: .*\[aggregated_report, in note\]\n {2}fix: Write `aggregate: false`/,
  );
  assert.match(
    github.stdout,
    /^::error file=my ops\/site.yml,line=3,col=7,title=aggregated_report::.*\n::error .*line=6,.*\n$/,
  );
  assert.equal(json.json().ok, false);
  for (const run of [text, json, github]) assert.deepEqual([run.status, run.stdout.includes("hunter2")], [1, false]);
  assert.equal(lint({ "my ops/site.yml": `\uFEFF${playbook.trimEnd().replaceAll("\n", "\r\n")}` }).stdout, text.stdout);
});

test("a faulty schema or catalog is a finding, and an absent catalog cannot be checked", () => {
  const [{ file, line, rule }] = lint({ "my ops/schemas/note.json": "type: string\npattern: a" }, "--json").json()
    .findings;
  assert.deepEqual([file, line, rule], ["my ops/schemas/note.json", 2, "unsupported_keyword"]);
  assert.equal(lint({ "my ops/catalog.yml": "operations: [" }).status, 1);
  assert.equal(lint({}, "other").status, 2);
  assert.equal(playproof(["lint", "-c", "absent.yml"], { cwd: folder() }).status, 2);
});

test("the hint for a value that arrives as text names the filter for its type", () => {
  for (const [type, filter] of Object.entries({ integer: "int", number: "float", boolean: "bool" })) {
    const cwd = folder({ "schema.json": { type } });
    const { diagnostics } = playproof(["validate", "schema.json", "-", "--json"], { cwd, input: '"1"' }).json();
    assert.match(diagnostics[0].help, new RegExp(`Write \`\\| ${filter}\` .*\`set_fact\``));
  }
});
