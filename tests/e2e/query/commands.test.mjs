// `query`, checks in `triage` and `report`, and metrics, as an operator uses them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { folder, playproof } from "../support/cli.mjs";
import { fleetWith } from "./support.mjs";

const size = { type: ["integer", "null"] };
const disk = { type: "object", properties: { mount: { type: "string" }, used_bytes: size, available_bytes: size } };
const schema = { type: "object", properties: { filesystems: { type: "array", items: disk } } };
const disks = (...rows) => ({
  filesystems: rows.map(([mount, used, available]) => ({ mount, used_bytes: used, available_bytes: available })),
});
const gib = 2 ** 30;
const hostile = '=a"b\\c\n{d}*';
const share = "used_bytes / (used_bytes + available_bytes)";
const checks = `- name: Disks have room\n  schema: sample_v1\n  rows: filesystems\n  that: ${share} <= 0.85\n`;
const run = fleetWith(
  schema,
  {
    [hostile]: disks(["/", 1, 1], ["/", 2, 2]),
    db: disks(["/", gib, gib], ["/var", 9 * gib, gib]),
    nfs: disks(["/mnt", null, null]),
    silent: undefined,
    web: disks(["/", 19 * gib, gib]),
  },
  { "checks.yml": checks, "lenient.yml": `\uFEFF${checks}  allow: 40%\n  allow_unknown: 2\n`.replaceAll("\n", "\r\n") },
);
const full = ["--rows", "filesystems", "--where", `${share} > 0.85`];

test("a query gives the rows that match, and names those that cannot tell", () => {
  const done = run(
    "query",
    ...full,
    "--select",
    "mount",
    "--select",
    "[mount, 1]",
    "--sort",
    share,
    "--descending",
    "--json",
  );

  assert.equal(done.status, 0);
  assert.deepEqual(done.json(), {
    tested: 7,
    matched: 2,
    columns: ["mount", "[mount, 1]"],
    rows: [
      { host: "web", item: 0, values: ["/", ["/", 1]] },
      { host: "db", item: 1, values: ["/var", ["/var", 1]] },
    ],
    unknown: [
      { host: "nfs", item: 0, reason: "null_field" },
      { host: "silent", item: null, reason: "report_missing" },
    ],
    diagnostics: [],
  });
});

test("the table is aligned, with readable sizes", () => {
  assert.equal(
    run("query", ...full).stdout,
    [
      "host  mount  used_bytes  available_bytes",
      "db    /var        9 GiB            1 GiB",
      "web   /          19 GiB            1 GiB",
      "",
      "2 of 7 rows matched, 2 hosts unknown",
      "  unknown (report_missing): silent",
      "  unknown (null_field): nfs",
      "",
    ].join("\n"),
  );
});

test("wide letters keep the table aligned, and a list of objects is counted", () => {
  const wide = fleetWith(schema, { 日本: disks(["/", 1, 1]), "cafe\u0301s": disks(["/", 1, 1], ["/a", 1, 1]) });
  assert.deepEqual(wide("query").stdout.split("\n").slice(0, 5), [
    "host   filesystems",
    "cafe\u0301s  2 items",
    "日本   1 item",
    "",
    "For the items, give --rows filesystems, or --json.",
  ]);
});

test("a habit from elsewhere gets its remedy", () => {
  for (const [where, remedy] of [
    ["used_bytes is undefined", "Write `is not defined`"],
    ["used_bytes | int > 1", "Leave it out"],
    ["used_bytes == null", "write `is none`"],
    [`${share} > 85%`, "as 0.85"],
    ["used_bytes > 1 AND true", "Write `and`"],
    ["report.filesystems | selectattr('mount')", "take them as the rows"],
  ]) {
    const { stderr } = run("query", "--rows", "filesystems", "--where", where);
    assert.ok(stderr.includes(remedy), stderr);
  }
});

test("a checks file in the wrong place is named as one, and two checks cannot share a name", () => {
  assert.match(run("triage", "checks.yml").stderr, /Not used: checks.yml.*--checks/);
  const cwd = folder({ "checks.yml": checks, "run.log": "" });
  assert.match(playproof(["triage", "run.log", "-c", "checks.yml"], { cwd }).stderr, /a checks file, not a catalog/);
  assert.match(playproof(["lint"], { cwd }).stdout, /checks.yml:1:.*No operation has reports of `sample_v1`/);
  assert.match(run("triage", "--checks", "checks.yml", "--checks", "lenient.yml").stderr, /lenient.yml:1:.*this name/);
});

test("texts alone are no metrics", () => {
  const done = run("report", "--format", "prometheus", "--rows", "filesystems", "--select", "mount");
  assert.deepEqual([done.status, done.stdout], [2, ""]);
});

test("a list and CSV say the unknown hosts too, and keep names as text", () => {
  const list = run("query", ...full, "--list");
  assert.equal(list.stdout, "db\nweb\n");
  assert.match(list.stderr, /2 hosts unknown/);
  assert.equal(run("query", "--where", "false", "--list").stdout, "!all\n");

  const csv = run("query", "--rows", "filesystems", "--select", "used_bytes", "--limit", "1", "--format", "csv").stdout;
  assert.equal(csv, `host,item,used_bytes,unknown\r\n"'=a""b\\c\n{d}*",0,1,\r\nsilent,,,report_missing\r\n`);
});

test("a mistake is named with its place before anything is printed", () => {
  const done = run("query", "--rows", "filesystems", "--where", "mount == '/' and usd_bytes > 1", "--json");

  assert.equal(done.status, 2);
  const [{ code, column, help }] = done.json().diagnostics;
  assert.deepEqual([code, column], ["unknown_name", 18]);
  assert.match(help, /Did you mean `used_bytes`\?/);
});

test("a check is a gate, with the hosts and values that broke it, in every format", () => {
  const done = run("triage", "--checks", "checks.yml", "--json");
  const [check] = done.json().checks;
  assert.deepEqual([done.status, check.passed, check.kept], [1, false, [hostile]]);
  assert.deepEqual(check.failed[0], {
    host: "db",
    item: 1,
    values: { mount: "/var", used_bytes: 9 * gib, available_bytes: gib },
  });
  assert.deepEqual(
    check.unknown.map(({ host }) => host),
    ["nfs", "silent"],
  );

  const row = /db: mount = \/var, used_bytes = 9 GiB, available_bytes = 1 GiB/;
  assert.match(run("triage", "--checks", "checks.yml").stdout, row);
  assert.match(run("report", "--checks", "checks.yml", "--format", "markdown").stdout, row);
  const junit = run("report", "--checks", "checks.yml", "--format", "junit").stdout;
  assert.match(junit, /name="Disks have room">\s*<failure type="check" message="1 passed, 2 failed, 2 unknown\."/);
  assert.match(junit, row);
});

test("allowances let a check pass, and an unknown host fails one that has none", () => {
  assert.equal(run("triage").status, 0);
  assert.equal(run("triage", "--checks", "lenient.yml").status, 0);
  assert.equal(run("triage", "--rows", "filesystems", "--fail-if", "used_bytes < 0").status, 1);
  assert.equal(run("triage", "--fail-if", "host.outcome == 'failed'").status, 0);
});

test("a log has no reports, but its hosts can be asked about", () => {
  const cwd = folder({
    "run.log":
      "PLAY RECAP ****\nweb : ok=1 changed=0 unreachable=0 failed=0\ndb : ok=0 changed=0 unreachable=0 failed=1\n",
  });

  assert.equal(
    playproof(["query", "run.log", "--where", "host.outcome == 'failed'", "--list"], { cwd }).stdout,
    "db\n",
  );
  const groups = playproof(["query", "run.log", "--where", "'prod' in group_names", "--json"], { cwd }).json();
  assert.deepEqual(
    groups.unknown.map(({ reason }) => reason),
    ["not_recorded", "not_recorded"],
  );
  assert.match(playproof(["query", "run.log", "--where", "used_bytes > 1"], { cwd }).stderr, /has no reports/);
});

const metrics = () =>
  run(
    "report",
    "--format",
    "prometheus",
    "--checks",
    "checks.yml",
    "--rows",
    "filesystems",
    "--select",
    "mount",
    "--select",
    "used_bytes",
  ).stdout;

test("metrics have no series for what is unknown", () => {
  const lines = metrics().split("\n");

  for (const expected of [
    'playproof_report_status{operation="sample",host="silent",status="missing"} 1',
    'playproof_check_passed{operation="sample",check="Disks have room"} 0',
    `playproof_report_value{operation="sample",host="db",select="used_bytes",item="/var"} ${9 * gib}`,
  ]) {
    assert.ok(lines.includes(expected), expected);
  }
  assert.equal(lines.filter((line) => line.startsWith("playproof_report_value")).length, 5);
  assert.ok(!lines.some((line) => line.includes("timestamp")));
});
