// Files as people save them give the same answer as clean ones, or a message that names the cause.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, playproof, root } from "../support/cli.mjs";

const read = (name) => readFileSync(join(root, "tests", name), "utf8");
const result = JSON.parse(read("compat/result-1.0.json"));
const schemas = ["host_summary_v1", "host_notes_v1", "release_summary_v1"].map((name) => `schemas/${name}.yml`);
const clean = {
  ...Object.fromEntries(["catalog.yml", ...schemas].map((name) => [name, read(`scenarios/${name}`)])),
  "data.json": `${JSON.stringify({ role: "web", healthy: true, cpu_count: 4, comment: "café crème" }, null, 2)}\n`,
  "result.json": `${JSON.stringify(result, null, 2)}\n`,
  "secrets.txt": "crème\nunused\n",
  "secrets.yml": "db:\n  password: crème\n  user: unused\n",
  "contract.json": `${JSON.stringify(JSON.parse(read("compat/contract-1.0.json")), null, 2)}\n`,
  "run.rec": read("compat/run-1.0.recording"),
  "hosts.txt": `${Object.keys(result.targets.hosts).join("\n")}\nétranger\n`,
  "ansible.log": read("scenarios/all-seven-counters/captures/console.log"),
};

const commands = [
  ["list", "--json"],
  ["validate", schemas[0], "data.json", "--json"],
  ["validate", schemas[0], "data.json", "--json", "--secrets-file", "secrets.txt"],
  ["verify", "result.json", "--json"],
  ["import", "ansible.log"],
  ["validate", schemas[0], "data.json", "--json", "--secrets-file", "secrets.yml"],
  ["verify", "result.json", "--json", "--contract", "contract.json"],
  ["reconcile", "run.rec", "--json"],
  ["triage", "result.json", "--json", "--expect-hosts", "hosts.txt"],
];

const savings = {
  "a byte-order mark": (text) => `\uFEFF${text}`,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "trailing spaces and tabs": (text) => text.replaceAll("\n", " \t\n"),
  "empty lines": (text) => `\n${text.replaceAll("\n", "\n\n")}`,
  "no final newline": (text) => text.trimEnd(),
  comments: (text, name) => (name.endsWith(".yml") ? `# Née ici\n---\n${text.replaceAll("\n", "  # note\n")}` : text),
  "tabs in JSON": (text, name) => (name.endsWith(".json") ? text.replaceAll("  ", "\t") : text),
};

function answers(save, { inside = "", env } = {}) {
  const files = Object.entries(clean).map(([name, text]) => [join(inside, name), save(text, name)]);
  const cwd = join(folder(Object.fromEntries(files)), inside);
  return commands.map((args) => playproof(args, { cwd, env }));
}

/** A failure's place in a log moves with its line. */
const withoutPlaces = (text) => text.replace(/"log_line":\d+/g, "");
const visible = (runs) => runs.map(({ status, stdout }) => ({ status, stdout: withoutPlaces(stdout) }));
const expected = visible(answers((text) => text));

test("the clean files are accepted, and the secret is found", () => {
  assert.deepEqual(
    expected.map(({ status }) => status),
    [0, 0, 1, 0, 0, 1, 0, 1, 1],
  );
});

for (const [name, save] of Object.entries(savings)) {
  test(`${name} changes no answer`, () => assert.deepEqual(visible(answers(save)), expected));
}

test("neither the folder's name nor the locale changes an answer", () => {
  for (const locale of ["C", "de_DE.UTF-8", "tr_TR.ISO-8859-9"]) {
    assert.deepEqual(
      visible(answers((text) => text, { inside: "Mes données (2)", env: { LC_ALL: locale } })),
      expected,
    );
  }
});

test("a no-break space that spoils YAML is named as the cause", () => {
  const cwd = folder({ "schema.yml": "description: A note.\ntype:\u00A0object\nproperties: {}\n" });
  assert.match(playproof(["schema", "export", "schema.yml"], { cwd }).stderr, /no-break space/);
});

test("a secrets file finds its secret in any form, or says that it finds nothing", () => {
  const validate = (text) => {
    const cwd = folder({ ...clean, secrets: text });
    return playproof(["validate", schemas[0], "data.json", "--json", "--secrets-file", "secrets"], { cwd });
  };
  const forms = ['["crème"]', "- crème\n", '"crème"\n', 'export DB="crème"\n', "password:\u00A0crème\n"];
  for (const text of [...forms, 'password: "crème\n', clean["secrets.txt"], clean["secrets.yml"]]) {
    const run = validate(text);
    assert.deepEqual([run.json().diagnostics.map(({ code }) => code), run.stderr], [["supplied_secret"], ""], text);
  }
  for (const text of ["", "[]", "user: ann\ndoor: 4815\n", "db: !vault |\n  $ANSIBLE_VAULT;1.1;AES256\n  4815\n"]) {
    const { stderr } = validate(text);
    assert.match(stderr, /^playproof: secrets/, text);
    assert.doesNotMatch(stderr, /4815/);
  }
});

test("UTF-16 is named as the cause", () => {
  for (const name of Object.keys(clean)) {
    const runs = answers((text, file) => (file === name ? Buffer.from(`\uFEFF${text}`, "utf16le") : text));
    const changed = runs.filter((run, index) => withoutPlaces(run.stdout) !== expected[index].stdout);
    assert.ok(changed.length > 0, name);
    for (const { stdout, stderr } of changed) assert.match(stdout + stderr, /UTF-16/, name);
  }
});
