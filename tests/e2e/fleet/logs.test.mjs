// Console logs: the verdict, the reason for each failure, and the output of every stdout callback.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { playproof, root } from "../support/cli.mjs";
import { codes, imported } from "./support.mjs";

const logs = join(root, "tests/logs");
const cases = (name) => join(logs, "cases", `${name}.log`);
const triage = (path, ...args) => playproof(["triage", path, ...args]);

/** For each host: its outcome, cause and impact, and then each failure's handling and task. */
const fates = (result) =>
  Object.fromEntries(
    Object.entries(result.targets.hosts).map(([host, { outcome, cause, impact, failures }]) => [
      host,
      [`${outcome} ${cause} ${impact}`, ...failures.map(({ handling, task }) => `${handling} ${task?.name}`)],
    ]),
  );

const web1 = "web1.example";
const web2 = "web2.example";
const expected = {
  "error-clean-recap": [
    1,
    { [web1]: ["changed null changed"] },
    /line 8 of the log, in the task `Bring in cleanup role`/,
  ],
  "syntax-error-only": [1, {}, /line 1 of the log, before any host was touched/],
  "failing-rescue-2141": [
    0,
    { [web1]: ["rescued other possible", "rescued Try", "rescued Mend"] },
    /last task of web1.example failed/,
  ],
  "no-reason": [
    1,
    {
      [web1]: ["failed package_unavailable possible", "unhandled Install release"],
      [web2]: ["failed become_failed none", "unhandled Install release"],
    },
    /main\.yml:4.*no-reason\.log:8.*no-reason\.log:9/,
  ],
  "failed-nothing-ran": [1, { [web1]: ["failed become_failed none", "unhandled Gathering Facts"] }, /retry is safe/],
  "dropped-never-contacted": [1, { [web1]: ["unreachable name_not_resolved none", "unhandled Gathering Facts"] }],
  "cut-log-hides-fatal": [
    1,
    { [web1]: ["unknown null changed"], [web2]: ["unknown null changed", "unhandled Install release"] },
    /cut-log-hides-fatal\.log:10/,
  ],
  "ignored-task-unnamed": [
    0,
    {
      [web1]: ["ignored other possible", "ignored Probe cache"],
      [web2]: ["rescued other possible", "rescued Try migration"],
    },
    /Try migration.*Probe cache/,
  ],
  "rescue-reraise": [
    1,
    { [web1]: ["failed other changed", "rescued Migrate database", "unhandled Stop here"] },
    /Migrate database/,
  ],
  "cowsay-task": [1, { [web1]: ["failed other possible", "unhandled Add account"] }],
  "unixy-task": [1, { [web1]: ["failed other possible", "unhandled Start app"] }],
  "markdown-glued": [0, { [web1]: ["unchanged null none"], [web2]: ["unchanged null none"] }],
  "awx-stdout-json": [
    1,
    { [web1]: ["changed null changed"], [web2]: ["failed other possible", "unhandled Install release"] },
  ],
  zuul: [1, { [web1]: ["failed other changed", "unhandled Run tests"] }],
  adhoc: [
    1,
    { [web1]: ["unchanged null none"], [web2]: ["unreachable other null", "unhandled undefined"] },
    /Nothing shows that it is whole/,
  ],
};
const flowed = (text) => text.replace(/\s+/g, " ");

for (const [name, [status, hosts, says = /Gates/]] of Object.entries(expected)) {
  test(name, () => {
    assert.deepEqual(imported([cases(name)]).map(fates), [hosts]);
    const done = triage(cases(name));
    assert.equal(done.status, status, done.stdout);
    assert.match(flowed(done.stdout), says);
  });
}

// What callbacks/site.yml does to each host.
const wanted = {
  away: ["unreachable connection_refused none", "unhandled Stop app"],
  broken: ["failed command_failed changed", "unhandled Install release"],
  good: ["changed null changed"],
  looped: ["failed file_missing possible", "unhandled Read files"],
  mended: ["rescued assertion_failed possible", "ignored Probe cache", "rescued Try migration"],
  secret: ["failed hidden possible", "unhandled (no_log task)"],
  typo: ["failed undefined_variable none", "unhandled Greet"],
};
/** These do not say which of a host's failures was ignored and which rescued. */
const unmarked = { mended: ["rescued null possible"] };
const shortfalls = {
  unixy: unmarked,
  selective: unmarked,
  // It prints nothing of a loop.
  counter_enabled: { looped: ["failed null null"] },
};
const refusals = { dense: /dense/, minimal: /minimal/, oneline: /oneline/, null: /null/ };

for (const version of ["2.14", "2.20"]) {
  for (const file of readdirSync(join(logs, "callbacks", version))) {
    const path = join(logs, "callbacks", version, file);
    const name = file.replace(".log", "");
    test(`${name} of ansible-core ${version}`, () => {
      if (name in refusals) {
        const refused = triage(path);
        assert.equal(refused.status, 2);
        assert.match(refused.stderr, refusals[name]);
        return assert.match(refused.stderr, /ANSIBLE_STDOUT_CALLBACK=default/);
      }
      const [result, ...more] = imported([path]);
      assert.deepEqual(more, []);
      assert.doesNotMatch(JSON.stringify(result), /hunter2|damaged|misspelt/);
      assert.equal(result.cause, null);
      const lines = readFileSync(path, "utf8").split("\n");
      for (const [host, { failures }] of Object.entries(result.targets.hosts)) {
        for (const { log_line } of failures) assert.ok(lines[log_line - 1].includes(host), `${host} ${log_line}`);
      }
      if (name === "adhoc") {
        assert.deepEqual(
          Object.values(fates(result)).map(([fate]) => fate),
          ["unreachable connection_refused none", "failed command_failed possible", "changed null changed"],
        );
      } else if (name === "tasks_only") {
        assert.deepEqual(fates(result).broken, ["unknown null changed", "unhandled Install release"]);
        assert.ok(codes(result).includes("tasks_only"));
      } else {
        assert.deepEqual(fates(result), { ...wanted, ...shortfalls[name] });
        const { task } = result.targets.hosts.broken.failures[0];
        const cites = version === "2.20" ? name !== "selective" : name === "default-vvv";
        assert.deepEqual([task.file, task.line], cites ? ["/srv/play/site.yml", 10] : [null, null]);
      }
    });
  }
}
