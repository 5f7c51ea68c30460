// The page judges a result as `verify` does, and says why a host failed as `triage` does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { folder, playproof } from "../support/cli.mjs";
import {
  assertAccessible,
  button,
  checked,
  exportedCsv,
  fixtures,
  hostsIn,
  pick,
  region,
  removeAll,
  showing,
  tableRows,
  visit,
} from "./page.mjs";
import { contractOf, counters, disks, mount, resultOf } from "./results.mjs";

const demo = fixtures("examples/demo/catalog.yml", "examples/demo/schemas/machine_facts_v1.yml");
const facts = { distribution: "Debian 12", kernel: "6.1", architecture: "x86_64", cpu_count: 2, memory_mb: 512 };
const runOf = (reports) => resultOf("machine_facts", reports);
const sound = runOf({ healthy: facts, other: facts });
const badCount = { ...facts, cpu_count: -5 };

function edited(result, edit) {
  const copy = structuredClone(result);
  edit(copy);
  return copy;
}

const verdicts = (page) => page.locator("[data-check]").evaluateAll((all) => all.map(({ dataset }) => dataset.check));

test("a spoilt result is inconsistent, and nothing of a rejected report is shown", async (t) => {
  const page = await visit(t);
  const relabelled = JSON.stringify(runOf({ healthy: badCount })).replaceAll("machine_facts_v1", "other_v1");
  for (const [result, reason] of [
    [runOf({ healthy: badCount, other: facts }), /healthy\/data\/cpu_count.*below_minimum/s],
    [runOf({ healthy: { ...facts, password: "hunter2" } }), /unknown_property/],
    [{ ...sound, operation_result: null }, /no_reports/],
    [relabelled, /wrong_label/],
    [edited(sound, ({ targets }) => Object.assign(targets.hosts.healthy, { outcome: "failed" })), /healthy/],
    [{ ...sound, source: "runner" }, /evidence/],
    [{ ...runOf({ gone: null }), status: "succeeded", stage: null }, /wrong_verdict/],
  ]) {
    await pick(page, { ...demo, "result.json": result });
    assert.deepEqual(await verdicts(page), ["inconsistent"], String(reason));
    assert.match(await page.getByRole("article").innerText(), reason);
    assert.doesNotMatch(await page.locator("main").innerText(), /-5\b|hunter2|password/);
    await removeAll(page);
  }
});

test("all of 150 rejected reports are marked, and are in no cell, sum, export or comparison", async (t) => {
  const hosts = (data) => Object.fromEntries(Array.from({ length: 150 }, (_, index) => [`h${index + 1}`, data]));
  const page = await visit(t, "#sort=-host");
  await pick(page, { ...demo, "result.json": runOf({ ...hosts(badCount), good: facts }) });
  await button(region(page, "Reports"), "invalid 150").waitFor();
  await showing(page, 151);
  assert.deepEqual((await tableRows(page))[0].slice(0, 3), ["h150", "unchanged", "invalid"]);
  assert.match(await page.getByRole("group", { name: "Sum of cpu_count" }).innerText(), /\s2\s+from 1 of 151 hosts/);
  const csv = await exportedCsv(page);
  assert.deepEqual([csv.match(/,invalid,/g).length, csv.includes("-5")], [150, false]);
  await button(page, "h150").click();
  const advice = await page.getByRole("dialog").getByText("First action").locator("..").innerText();
  assert.doesNotMatch(advice, /Check a sample|Nothing/);
  await page.goBack();

  await page.getByRole("link", { name: "Compare" }).click();
  await pick(page, { "before.json": runOf({ ...hosts(facts), good: facts }) }, "Add to earlier run…");
  await region(page, "Not compared").getByText("150 hosts").waitFor();
  assert.doesNotMatch(await page.locator("main").innerText(), /-5\b/);
});

test("the verdict follows the contract at hand, and no unrelated schema", async (t) => {
  const page = await visit(t);
  await pick(page, fixtures("tests/compat/result-1.0.json"));
  await checked(page, "not_checked");
  await pick(page, { "empty.schema.json": "{}" });
  await checked(page, "not_checked");
  await pick(page, { "older.json": contractOf("host_summary", { type: "object", additionalProperties: true }) });
  await checked(page, "schema_changed");
  await pick(page, fixtures("tests/compat/contract-1.0.json"));
  await checked(page, "consistent");
  await removeAll(page);

  await pick(page, { ...demo, "two.jsonl": `${JSON.stringify(sound)}\n${JSON.stringify(runOf({ a: badCount }))}\n` });
  assert.deepEqual(await verdicts(page), ["inconsistent", "consistent"]);
  await removeAll(page);

  await pick(page, { ...demo, "later.json": { ...sound, version: "2.0" } });
  assert.match(await page.getByRole("alert").innerText(), /Cannot use later\.json.*unsupported_version/s);
  assert.deepEqual(await verdicts(page), []);
  await removeAll(page);

  const cwd = folder({
    "catalog.yml": demo["catalog.yml"],
    "schemas/machine_facts_v1.yml": demo["machine_facts_v1.yml"],
    "playbook.yml": "- hosts: all\n  tasks: []\n",
  });
  const prepared = playproof(["prepare", "machine_facts"], { cwd }).stdout;
  await pick(page, { "prepared.json": prepared, "result.json": { ...sound, operation: "wipe_disks" } });
  await checked(page, "inconsistent");
});

const task = { name: "Install release", file: "site.yml", line: 12 };
const failure = (cause, more) => ({
  task,
  action: "ansible.builtin.command",
  cause,
  code: null,
  handling: "unhandled",
  log_line: null,
  ...more,
});
const target = { failed_task: null, groups: ["prod"], impact: "none", failures: [], cause: null, last_task: null };
const TARGETS = {
  done: { ...target, outcome: "changed", impact: "changed", counters: { ...counters, changed: 1 }, groups: ["test"] },
  broken: {
    ...target,
    outcome: "failed",
    failed_task: task,
    counters: { ...counters, failed: 1, ignored: 1 },
    impact: "possible",
    cause: "command_failed",
    failures: [failure("download_failed", { handling: "ignored", code: 404 }), failure("command_failed", { code: 3 })],
  },
  refused: {
    ...target,
    outcome: "unreachable",
    counters: { ...counters, ok: 0, unreachable: 1 },
    cause: "login_refused",
    failures: [failure("login_refused")],
  },
};

/** A deployment in format 1.1. `hosts` maps each name to a key of TARGETS. */
function deployment(hour, hosts) {
  const failed = Object.values(hosts).some((kind) => kind !== "done");
  return {
    ...resultOf("deploy", {}),
    ...{ version: "1.1", operation: null, operation_result: null, plays: ["Deploy"], cause: null },
    ...{ started_at: `2025-03-11T${hour}:00:00Z`, finished_at: `2025-03-11T${hour}:01:30Z` },
    ...(failed && { status: "failed", stage: "execution", exit_code: 4 }),
    targets: {
      protocol: "target_outcome_summary_v1",
      basis: "events",
      hosts: Object.fromEntries(Object.entries(hosts).map(([name, kind]) => [name, TARGETS[kind]])),
    },
  };
}

test("cause, impact, groups and time are shown and filter, and a retry hides no failure that it did not mend", async (t) => {
  const files = {
    "first.json": deployment("02", { a: "done", b: "broken", c: "broken", d: "refused" }),
    "retry.json": deployment("03", { b: "refused", c: "done" }),
  };
  const triage = playproof(["triage", ...Object.keys(files), "--json"], { cwd: folder(files) }).json();
  const page = await visit(t);
  await pick(page, files);
  await showing(page, 4);
  const rows = (await tableRows(page)).map((row) => [...row.slice(0, 4), ...row.slice(-2)].join(", "));
  assert.deepEqual(rows, [
    "b, failed, command failed, possible, prod, 2025-03-11 02:00:00 UTC",
    "d, unreachable, login refused, none, prod, 2025-03-11 02:00:00 UTC",
    "a, changed, , changed, test, 2025-03-11 02:00:00 UTC",
    "c, changed, , changed, test, 2025-03-11 03:00:00 UTC",
  ]);
  for (const [list, option, hosts] of [
    ["Cause", "login refused", ["d"]],
    ["Impact", "impact: possible", ["b"]],
    ["Group", "prod", ["b", "d"]],
    ["Time", "since 2025-03-11 03:00:00 UTC", ["c"]],
  ]) {
    await page.getByRole("combobox", { name: list }).selectOption({ label: option });
    await showing(page, hosts.length);
    assert.deepEqual(await hostsIn(page), hosts);
    await button(page, "Clear filters").click();
    await showing(page, 4);
  }

  await page.getByRole("button", { name: "b", exact: true }).click();
  await page.getByRole("dialog").getByText("First action").waitFor();
  const panel = await page.getByRole("dialog").innerText();
  const { meaning, remedy } = triage.causes.command_failed;
  for (const sentence of [meaning, remedy]) assert.ok(panel.includes(sentence.replaceAll("`", "")), sentence);
  assert.match(panel, /unreachable\s+in retry\.json.*does not replace/s);
  assert.match(panel, /ignored\s+download failed.*code 404.*command failed.*code 3/s);
  await assertAccessible(page);
});

test("the audit counts the reports on show, and not those that a later run replaced", async (t) => {
  const page = await visit(t);
  const overfull = [{ ...mount("/", 1, 2), total_bytes: 1 }];
  await pick(page, { "1.json": disks({ a: overfull, b: [] }), "2.json": disks({ a: [mount("/", 1, 2)] }) });
  await page.getByText("Audit: 0 findings in 2 reports").waitFor();
});

test("a schema that the data was not checked against neither describes nor audits it", async (t) => {
  const overfull = [{ ...mount("/", 1, 2), total_bytes: 1 }];
  const run = { ...disks({ a: overfull, b: [] }), schema_digest: `sha256:${"0".repeat(64)}` };
  const later = contractOf("filesystem_usage", {
    type: "object",
    properties: { filesystems: { type: "integer", description: "How many are mounted" } },
  });
  const page = await visit(t);
  for (const [label, verdict] of Object.entries({ filesystem_usage_v1: "schema_changed", lost_v1: "inconsistent" })) {
    run.operation_result.hosts.b.schema = label;
    await pick(page, { "run.json": run, "later.json": later });
    await checked(page, verdict);
    await button(page, /^a$/).first().click();
    await page.getByRole("dialog").getByText("/dev/vda").waitFor();
    assert.doesNotMatch(await page.getByRole("dialog").innerText(), /How many are mounted|Audit findings/);
    await page.keyboard.press("Escape");
    await removeAll(page);
  }
});
