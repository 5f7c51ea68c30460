// Several runs of one host, and choosing hosts by cause, impact and group, on the command line.
import assert from "node:assert/strict";
import { test } from "node:test";
import { folder, playproof } from "../support/cli.mjs";

const counters = { ok: 1, changed: 0, unreachable: 0, failed: 0, skipped: 0, rescued: 0, ignored: 0 };
const healthy = (groups) => ({ outcome: "unchanged", counters, groups, impact: "none" });

function troubled(outcome, cause, impact, groups) {
  const task = { name: "Install", file: "site.yml", line: 4 };
  const failures = [{ task, action: "shell", cause, code: null, handling: "unhandled", log_line: null }];
  const counted = { ...counters, ok: 0, [outcome]: 1 };
  return { outcome, failed_task: task, counters: counted, groups, impact, failures, cause };
}

/** A result as `import` writes it for a recap, with these hosts in place of its own. */
function resultOf(play, hosts) {
  const row = ([name, { counters }]) =>
    `${name} : ${Object.entries(counters)
      .map((pair) => pair.join("="))
      .join(" ")}\n`;
  const input = `PLAY [${play}] ***\nPLAY RECAP ***\n${Object.entries(hosts).map(row).join("")}`;
  const result = playproof(["import", "-"], { input }).json();
  for (const [name, host] of Object.entries(hosts)) Object.assign(result.targets.hosts[name], host);
  return { ...result, plays: [play] };
}

const cwd = folder({
  "deploy.json": resultOf("Deploy", {
    db: troubled("failed", "disk_full", "possible", ["prod"]),
    lab: troubled("unreachable", "no_route", "none", ["lab"]),
    web: healthy(["prod"]),
  }),
  "survey.json": resultOf("Survey", { db: healthy(["prod"]), lab: healthy(["lab"]) }),
  "retry.json": resultOf("Deploy", { db: healthy(["prod"]), lab: healthy(["lab"]) }),
});
const run = (line) => playproof(line.split(" "), { cwd });

test("other work does not mend a failure in any command, unless the later run is to win", () => {
  assert.equal(run("triage deploy.json retry.json").status, 0);
  assert.equal(run("triage deploy.json survey.json").status, 1);
  assert.equal(run("triage deploy.json survey.json --later-wins").status, 0);
  assert.match(run("report deploy.json survey.json --format csv").stdout, /\ndb,failed,.*,disk_full,possible,prod,/);
  assert.match(run("report deploy.json survey.json --format csv --later-wins").stdout, /\ndb,unchanged,/);
});

test("hosts are listed, sorted and allowed by cause, impact and group", () => {
  assert.equal(run("triage deploy.json --list failed,unreachable,impact=none").stdout, "lab\n");
  assert.equal(run("triage deploy.json --list group=prod").stdout, "db\nweb\n");
  const { sections } = run("triage deploy.json --by cause --json").json().by;
  assert.deepEqual(
    sections.map(({ name, hosts }) => [name, ...hosts]),
    [
      ["disk_full", "db"],
      ["no_route", "lab"],
      [null, "web"],
    ],
  );
  assert.equal(run("triage deploy.json --allow failed=1,unreachable=1,prod:unreachable=0").status, 0);
  assert.equal(run("triage deploy.json --allow failed=1,unreachable=1,lab:unreachable=0").status, 1);
  assert.match(run("triage deploy.json --allow prdo:failed=0").stderr, /No host is in the group `prdo`/);
});

test("--check-all fails on what could not be compared, and --check does not", () => {
  const cut = folder({ "cut.log": "PLAY [Deploy] ***\nTASK [Wait] ***\nok: [web]\n" });
  const compare = (flag) => playproof(["compare", "cut.log", "cut.log", flag], { cwd: cut });
  assert.equal(compare("--check").status, 0);
  assert.equal(compare("--check-all").status, 1);
  assert.deepEqual(compare("--json").json().not_compared, [{ host: "web", reason: "outcome_unknown" }]);
});
