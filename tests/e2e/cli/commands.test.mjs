import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, lstatSync, readFileSync, statSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { declaration } from "../run/project.mjs";
import { binary, folder, playproof, root, writeFiles } from "../support/cli.mjs";

const schema = "type: object\nproperties:\n  note: {type: string}\n";
const workspace = (files = {}) =>
  folder({
    "catalog.yml": { operations: { note: { playbook: "site.yml", sources: ["files"], result: declaration } } },
    "schemas/note_v1.yml": schema,
    "site.yml": "- hosts: all\n",
    "files/motd": "hello\n",
    "good.json": { note: "marker-1" },
    "bad.json": { note: 1 },
    ...files,
  });
const validate = ["validate", "schemas/note_v1.yml"];

test("--version is that of the VERSION file", () => {
  assert.equal(playproof(["--version"]).stdout, `playproof ${readFileSync(join(root, "VERSION"), "utf8").trim()}\n`);
});

test("every command's help has examples, and the manual has the command", () => {
  const manual = readFileSync(join(root, "docs/cli.md"), "utf8");
  const listed = playproof(["--help"]).stdout.split("Commands:")[1].split("Examples:")[0];
  const commands = [...listed.matchAll(/^ {2}(\w+)/gm)].map((match) => match[1]);
  assert.ok(commands.includes("run"));
  for (const command of commands) {
    const help = playproof([command, "--help"]);
    assert.equal(help.status, 0);
    assert.match(help.stdout, new RegExp(`Usage: playproof ${command} [^]*Examples:[^]*playproof ${command}`));
    assert.ok(manual.includes(`\`${command}`), command);
  }
});

for (const [args, message] of [
  [[], /Name a command: .*verify/],
  [["verfy"], /Unknown command verfy\. Did you mean verify\?/],
  [["diff", "a", "b"], /Did you mean schema diff\?/],
  [["run", "site.yml"], /after --playbook/],
  [["run", "note", "-c", "local"], /Ansible's own -c goes after `--`/],
  [["validate", "good.json", "schemas/note_v1.yml"], /schema comes first/],
  [["validate", "catalog.yml", "good.json"], /a catalog, not a schema/],
  [["schema", "types", "site.yml"], /a playbook, not a schema/],
  [["verify", "good.json", "--contract", "schemas/note_v1.yml"], /a schema, not a contract/],
  [["verify", join(root, "tests/compat/contract-1.0.json")], /a contract, not a result/],
  [["verify", join(root, "tests/compat/run-1.0.recording")], /a recording, not a result/],
  [["list", "--jsno"], /Unknown option --jsno/],
  [["validate", "schemas/note_v1.yml"], /DATA is required/],
  [[...validate, "absent.json"], /Cannot read absent.json: there is no such file/],
  [[...validate, "files"], /is a folder/],
  [["validate", "-", "-"], /Only one input/],
  [["verify", "good.json", "--operation", "a", "--schema", "b"], /excludes/],
  [["prepare", "nite"], /note/],
  [["run", "note", "--events", "all"], /summary/],
  [["run", "note", "-e", "password=marker-1"], /Unknown option -e\. Ansible's own arguments go after `--`/],
  [["run", "note", "--extra-vars=password=marker-1"], /Unknown option --extra-vars\./],
]) {
  test(`playproof ${args.join(" ").replace(root, "")} gets one line and exit code 2`, () => {
    const run = playproof(args, { cwd: workspace(), input: schema });
    assert.deepEqual([run.status, run.stdout, run.stderr.trimEnd().split("\n").length], [2, "", 1]);
    assert.match(run.stderr, message);
    assert.doesNotMatch(run.stderr, /marker/);
  });
}

test("help is a way to say --help", () => {
  for (const words of [[], ["schema", "diff"]]) {
    assert.equal(playproof(["help", ...words]).stdout, playproof([...words, "--help"]).stdout);
  }
});

test("outside a project, a refusal and a clean lint both say that the catalog was the bundled one", () => {
  for (const args of [["prepare", "note"], ["lint"]]) {
    assert.match(playproof(args, { cwd: folder() }).stderr, /no catalog.yml, so the bundled/);
  }
  assert.doesNotMatch(playproof(["prepare", "nite"], { cwd: workspace() }).stderr, /bundled/);
});

test("equal diagnostics share a line", () => {
  const run = playproof([...validate, "-"], { cwd: workspace(), input: '{"first": 1, "second": 2, "third": 3}' });
  assert.match(run.stdout, /^invalid\n.*\[unknown_property\] \(3 times\)\n$/);
});

test("with --json, a refusal is JSON too", () => {
  const run = playproof([...validate, "absent.json", "--json"], { cwd: workspace() });
  assert.equal(run.json().diagnostics[0].code, "unreadable_file");
});

test("validate exits 0 or 1, and reads standard input and pipes", () => {
  const cwd = workspace();
  assert.deepEqual(playproof([...validate, "good.json", "--json"], { cwd }).json(), { valid: true, diagnostics: [] });
  assert.equal(playproof([...validate, "-"], { cwd, input: '{"note": 1}' }).status, 1);
  const script = '"$0" validate --secrets-file <(echo marker-1) <(cat schemas/note_v1.yml) <(cat good.json)';
  const piped = spawnSync("bash", ["-c", script, binary], { cwd, encoding: "utf8" });
  assert.equal(piped.status, 1);
  assert.doesNotMatch(piped.stdout + piped.stderr, /marker/);
});

test("an input past the limit is refused, from a file or an endless device", () => {
  const cwd = workspace();
  truncateSync(join(cwd, "good.json"), (256 << 20) + 1);
  assert.match(playproof([...validate, "good.json"], { cwd }).stderr, /too large: the limit is 256 MiB/);
  assert.match(playproof(["validate", "/dev/zero", "bad.json"], { cwd }).stderr, /too large: the limit is 8 MiB/);
});

test("-o keeps a file's mode and a link to it, and a refusal keeps its content", () => {
  const cwd = workspace({ private: "earlier" });
  chmodSync(join(cwd, "private"), 0o600);
  symlinkSync("private", join(cwd, "link"));
  playproof([...validate, "absent.json", "-o", "link"], { cwd });
  assert.equal(readFileSync(join(cwd, "private"), "utf8"), "earlier");
  assert.equal(playproof([...validate, "bad.json", "--json", "-o", "link"], { cwd }).stdout, "");
  assert.equal(JSON.parse(readFileSync(join(cwd, "private"), "utf8")).valid, false);
  assert.equal(statSync(join(cwd, "private")).mode & 0o777, 0o600);
  assert.ok(lstatSync(join(cwd, "link")).isSymbolicLink());
});

test("colour is for a terminal without NO_COLOR", () => {
  const cwd = workspace();
  const onTerminal = (NO_COLOR) => {
    const env = { ...process.env, TERM: "xterm", NO_COLOR, PLAYPROOF: binary };
    const command = `"$PLAYPROOF" ${validate.join(" ")} bad.json`;
    return spawnSync("script", ["-qc", command, "/dev/null"], { cwd, env, encoding: "utf8" }).stdout;
  };
  const piped = playproof([...validate, "bad.json"], { cwd }).stdout;
  const coloured = [onTerminal(""), onTerminal("1"), piped].map((text) => text.includes("\x1b["));
  assert.deepEqual(coloured, [true, false, false]);
});

test("./catalog.yml adds to the bundled operations", () => {
  const names = (cwd) =>
    playproof(["list", "--json"], { cwd })
      .json()
      .operations.map((operation) => operation.name);
  assert.deepEqual(names(workspace()), [...names(folder()), "note"].sort());
  assert.ok(names(folder()).includes("host_capabilities"));
});

test("a schema that links out of schemas/ is refused", () => {
  const cwd = folder({ "catalog.yml": { operations: { note: { result: declaration } } }, "schemas/a": "", b: schema });
  symlinkSync("../b", join(cwd, "schemas/note_v1.yml"));
  const run = playproof(["list"], { cwd });
  assert.equal(run.status, 2);
  assert.match(run.stderr, /outside/);
});

test("a revision follows every covered byte, and not the folder's place", () => {
  const cwd = workspace();
  const prepared = playproof(["prepare", "note"], { cwd }).json();
  for (const name of ["files/motd", "site.yml"]) assert.ok(prepared.sources.includes(name), name);

  const moved = join(folder(), "dossier déplacé");
  cpSync(cwd, moved, { recursive: true });
  writeFiles(moved, { "files/__pycache__/a.pyc": "" });
  const revision = (...more) =>
    playproof(["prepare", "note", "-c", join(moved, "catalog.yml"), ...more]).json().revision;
  assert.equal(revision(), prepared.revision);
  assert.equal(revision("--playbook", join(moved, "site.yml")), prepared.revision);

  const seen = new Set([prepared.revision]);
  for (const change of [{ "site.yml": "- [" }, { "files/new": "" }, { "schemas/note_v1.yml": `${schema}\n` }]) {
    writeFiles(moved, change);
    seen.add(revision());
  }
  assert.equal(seen.size, 4);
});
