// `compare` and `report` on the command line. Python's own parsers judge the CSV and the XML.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { binary, folder, playproof, root, start } from "../support/cli.mjs";
import { disks, hostile, hostileNames, monday, mount, tuesday } from "./results.mjs";

const cwd = folder({ "monday.json": monday, "tuesday.json": tuesday, "hostile.json": hostile });
const run = (...args) => playproof(args, { cwd });
const python = (script, input) => JSON.parse(execFileSync("python3", ["-X", "utf8", "-c", script], { input }));
const parseCsv = (text) => python("import csv,json,sys; print(json.dumps(list(csv.DictReader(sys.stdin))))", text);
const parseCases = (text) =>
  python(
    "import json,sys,xml.etree.ElementTree as E\n" +
      "print(json.dumps([[c.get('name'), c[0].tag] for c in E.fromstring(sys.stdin.buffer.read()).iter('testcase')]))",
    text,
  );
const CONTROL = /[\u0000-\u0009\u000b\u000c\u000e-\u001f\u007f-\u009f\u202e]/;

test("compare tells who came, went and changed", () => {
  const { added, removed, changed } = run("compare", "monday.json", "tuesday.json", "--json").json();
  assert.deepEqual(
    [added, removed].map((hosts) => hosts.map(({ host }) => host)),
    [["new.example"], ["old.example"]],
  );
  assert.deepEqual(
    changed.map(({ host, after, fields }) => [host, after.report, fields.map(({ label }) => label)]),
    [
      ["a.example", "available", ["filesystems[/nfs]"]],
      ["b.example", "available", ["filesystems[/].used_bytes", "filesystems[/].available_bytes"]],
      ["c.example", "missing", []],
    ],
  );
});

test("compare exits 1 for a difference only with --check, and 2 when it cannot read", () => {
  assert.equal(run("compare", "monday.json", "tuesday.json").status, 0);
  assert.equal(run("compare", "monday.json", "tuesday.json", "--check").status, 1);
  assert.equal(run("compare", "monday.json", "absent.json").status, 2);
  assert.equal(run("compare", "-", "-").status, 2);
});

test("compare takes a sliced fleet as JSON Lines", () => {
  const slices = [
    disks({ "a.example": [mount("/", 1, 10)], "old.example": [] }),
    disks({ "b.example": [mount("/", 2, 10)], "c.example": [mount("/", 3, 10)] }),
  ];
  const input = slices.map((slice) => JSON.stringify(slice)).join("\r\n");
  const { status, stdout } = playproof(["compare", "monday.json", "-", "--check"], { cwd, input });
  assert.deepEqual([status, stdout], [0, "No difference in 4 hosts.\n"]);
});

test("CSV has a row for each filesystem, and no number for what is not known", () => {
  const rows = parseCsv(run("report", "tuesday.json", "--format", "csv", "--rows", "filesystems").stdout);
  assert.deepEqual(
    rows.map((row) => [row.host, row.report_status, row.mount, row.used_bytes]),
    [
      ["a.example", "available", "/", "1073741824"],
      ["a.example", "available", "/nfs", "null"],
      ["b.example", "available", "/", "9663676416"],
      ["c.example", "missing", "", ""],
      ["new.example", "available", "/", "53687091200"],
    ],
  );
});

test("the ending of -o chooses the format, and a log is an input too", () => {
  const log = join(root, "tests/scenarios/all-seven-counters/captures/console.log");
  assert.equal(run("report", log, "-o", "log.xml").status, 0);
  assert.deepEqual(parseCases(readFileSync(join(cwd, "log.xml"))), [
    ["web1", "system-out"],
    ["web2", "failure"],
    ["web3", "failure"],
  ]);
  assert.match(run("report", log).stderr, /Choose --format/);
});

test("hostile names and strings stay text in every format", () => {
  const [csv, junit, markdown] = [["csv", "--rows", "filesystems"], ["junit"], ["markdown"]].map(
    (format) => run("report", "hostile.json", "--format", ...format).stdout,
  );
  for (const text of [csv, junit, markdown, run("compare", "monday.json", "hostile.json").stdout])
    assert.doesNotMatch(text, CONTROL);

  const rows = parseCsv(csv);
  assert.equal(rows.length, hostileNames.length);
  for (const cell of rows.flatMap(Object.values)) assert.doesNotMatch(cell, /^\s*[=+@-]/);
  const names = parseCases(junit).map(([name]) => name);
  assert.equal(names.length, hostileNames.length);
  for (const name of hostileNames.slice(0, 6)) assert.ok(names.includes(name), name);
  assert.doesNotMatch(markdown, /<|\]\(/);
  const row = markdown.split("\n").find((line) => line.startsWith("| **unchanged**"));
  assert.equal(row.split(/(?<!\\)\|/).length, 6);
});

test("a report with a secret in it fails every format, and is in none", () => {
  const secrets = join(folder({ secrets: "/dev/vda\n" }), "secrets");
  for (const format of ["html", "csv", "junit", "markdown"]) {
    const { status, stdout, stderr } = run("report", "tuesday.json", "--format", format, "--secrets-file", secrets);
    assert.deepEqual([status, (stdout + stderr).includes("/dev/vda")], [format === "html" ? 2 : 1, false]);
    assert.match(stdout, format === "html" ? /^$/ : /withheld/);
  }
});

test("a page made from a log holds its results, not the log", () => {
  const events = join(root, "tests/scenarios/no-log/captures/posix.json");
  assert.match(readFileSync(events, "utf8"), /internal-web2/);
  const { stdout } = run(
    "report",
    events,
    "--format",
    "html",
    "--contract",
    join(root, "tests/compat/contract-1.0.json"),
  );
  assert.match(stdout, /data-playproof="result"/);
  assert.doesNotMatch(stdout, /internal-web2/);
});

test("npx writes the same page as the native program", () => {
  const args = ["report", "tuesday.json", "--format", "html"];
  const page = execFileSync("node", [join(root, "dist/cli.js"), ...args], {
    cwd,
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
  assert.ok(page === run(...args).stdout);
});

test("a build without the dashboard refuses HTML and writes the rest", async () => {
  const prefix = folder();
  mkdirSync(join(prefix, "share/playproof/ansible"), { recursive: true });
  for (const name of ["catalog.yml", "schemas"])
    cpSync(join(root, name), join(prefix, "share/playproof", name), { recursive: true });
  const program = join(prefix, "bin/playproof");
  cpSync(binary, program);
  const html = await start(["report", "tuesday.json", "-o", "never.html"], { cwd, program }).done;
  assert.deepEqual([html.status, existsSync(join(cwd, "never.html"))], [2, false]);
  assert.match(html.stderr, /html_unavailable/);
  assert.equal((await start(["report", "tuesday.json", "--format", "csv"], { cwd, program }).done).status, 0);
});
