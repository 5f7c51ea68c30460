// The corners of Ansible that the scenario corpus leaves out. One run covers many, a host for each.
import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { folder } from "../support/cli.mjs";
import { checkedRun, mapValues, outcomes, scenarios, statuses } from "./support.mjs";

const playbooks = fileURLToPath(new URL("playbooks", import.meta.url));
const asyncJobs = folder();

function run(name, hosts, { args = [], env, ...rest } = {}) {
  const local = 'ansible_connection=local\nansible_python_interpreter="{{ ansible_playbook_python }}"';
  const cwd = folder({ "inventory.ini": `[fleet]\n${hosts.join("\n")}\n[fleet:vars]\n${local}\n`, password: "pw\n" });
  return checkedRun("host_summary", {
    cwd,
    playbook: join(playbooks, name),
    args: ["-i", "inventory.ini", ...args],
    env: {
      ANSIBLE_CONNECTION_PLUGINS: join(scenarios, "dropped-mid-run/connection_plugins"),
      ANSIBLE_ASYNC_DIR: asyncJobs,
      ...env,
    },
    hidden: ["marker-"],
    ...rest,
  });
}

/** For each host its status, with the code of its first diagnostic where it is invalid. */
function verdicts(result) {
  const cause = (host) => result.diagnostics.find((diagnostic) => diagnostic.host === host).code;
  const entries = Object.entries(statuses(result));
  return Object.fromEntries(entries.map(([host, status]) => [host, status === "invalid" ? cause(host) : status]));
}

const each = (value, hosts) => Object.fromEntries(hosts.map((host) => [host, value]));
const codes = (result) => result.diagnostics.map(({ code }) => code);

describe("publications", { concurrency: 2 }, () => {
  test("only a successful builtin set_stats publishes, and no_log in any form withholds", async () => {
    const expected = {
      ...each("available", ["legacy_name", "templated_action", "local_action", "module_defaults", "string_flags"]),
      ...each("available", ["delegated", "other_no_log"]),
      ...each("missing", ["failed_when", "exhausted_until", "empty_loop", "failed_item", "failed_no_log", "set_fact"]),
      ...each("withheld", ["open_then_no_log", "no_log_block", "no_log_apply", "no_log_item", "no_log_templated_key"]),
      debug_var: "foreign_publisher",
    };
    assert.deepEqual(verdicts((await run("publishers.yml", Object.keys(expected))).result), expected);
  });

  test("values arrive as they were published", async () => {
    const expected = {
      ...each("available", ["whole_float", "vault", "control_characters", "omitted"]),
      ...each("invalid", ["integer_key", "date", "surrogate", "huge_integer", "vast"]),
      ...each("invalid", ["wrong_label", "extra_member", "no_envelope", "nothing"]),
      masked: "withheld",
    };
    const { result } = await run("values.yml", Object.keys(expected), { args: ["--vault-password-file", "password"] });
    assert.deepEqual(statuses(result), expected);
    const { hosts } = result.operation_result;
    assert.equal(hosts.vault.data.comment, "from-the-vault");
    assert.equal(hosts.control_characters.data.comment, "a\nb\r\t\0\u2028 ");
    assert.equal(hosts.vast.error.code, "operation_result_limit");
    for (const host of ["integer_key", "date", "surrogate"]) assert.equal(verdicts(result)[host], "not_json_data");
  });

  test("what run_once copies to a batch is no report", async () => {
    const expected = {
      ...each("available", ["open1", "free1", "free2"]),
      ...each("withheld", ["quiet1", "quiet2"]),
      open2: "unpublished_statistic",
    };
    const { result, events } = await run("run-once.yml", Object.keys(expected));
    assert.deepEqual(verdicts(result), expected);
    assert.equal(events.filter(({ event }) => event === "task_started").length, 3);
  });

  test("ANSIBLE_NO_LOG withholds every report", async () => {
    const { result } = await run("plain.yml", ["web1"], { env: { ANSIBLE_NO_LOG: "true" }, hidden: ["cpu_count"] });
    assert.deepEqual(statuses(result), { web1: "withheld" });
  });

  const meddle = (how) => ({ env: { ANSIBLE_CALLBACK_PLUGINS: join(playbooks, "callbacks"), MEDDLE: how } });

  test("another callback's edit of the final statistics is seen, however late", async () => {
    const { result } = await run("plain.yml", ["web1", "web2"], meddle("edit"));
    assert.deepEqual(verdicts(result), { web1: "available", web2: "final_statistic_differs" });
  });

  test("an error in the callback makes every report indeterminate", async () => {
    const { result, console } = await run("plain.yml", ["web1", "web2"], meddle("break"));
    assert.deepEqual(statuses(result), each("indeterminate", ["web1", "web2"]));
    assert.deepEqual([result.exit_code, result.stage, codes(result)], [0, "result_validation", ["callback_failed"]]);
    assert.match(console, /playproof's callback stopped/);
  });

  test("a run that ends without statistics proves nothing", async () => {
    const { result } = await run("missing-handler.yml", ["web1"]);
    assert.deepEqual([statuses(result), outcomes(result)], [{ web1: "indeterminate" }, { web1: "unknown" }]);
  });

  test("several playbooks are one run", async () => {
    const { result } = await run("plain.yml", ["web1"], { args: [join(playbooks, "added-host.yml")] });
    assert.deepEqual(verdicts(result), { added: "available", web1: "duplicate_publication" });
    assert.equal(result.targets.hosts.web1.counters.ok, 2);
  });

  test("an Ansible that a task starts stays out of the stream", async () => {
    const { result, events } = await run("nested.yml", ["web1"]);
    assert.deepEqual(
      events.filter(({ event }) => event === "host_result").map(({ task, status }) => `${task}: ${status}`),
      ["Gathering Facts: ok", "ansible.builtin.command: changed", "Publish: ok", "Tidy up: ok"],
    );
    assert.deepEqual([result.status, statuses(result)], ["succeeded", { web1: "available" }]);
  });
});

describe("outcomes and targets", { concurrency: 2 }, () => {
  test("outcomes follow from contacts, and name the task as it was written", async () => {
    const expected = {
      rebooted: "ignored",
      delegate_offline: "ignored",
      undefined_argument: "unreachable",
      worked_elsewhere: "unreachable",
      dropped: "dropped",
      polled: "changed",
      failed_thrice: "failed",
      idle: "skipped",
    };
    const { result } = await run("outcomes.yml", Object.keys(expected));
    assert.deepEqual(outcomes(result), expected);
    const tasks = mapValues(result.targets.hosts, ({ failed_task }) => failed_task);
    const file = join(playbooks, "outcomes.yml");
    assert.deepEqual(tasks.dropped, { name: "Connect to {{ 'marker' ~ '-templated' }}", file, line: 23 });
    assert.equal(tasks.failed_thrice.name, "Fail for good");
    assert.equal(tasks.rebooted, null);
  });

  test("max_fail_percentage stops its batch, later batches and later plays", async () => {
    const expected = {
      ...each("unchanged", ["early1", "early2", "finished"]),
      ...each("stopped", ["bystander", "later_batch", "later_play"]),
      broken: "failed",
      untouched: "not_run",
    };
    assert.deepEqual(outcomes((await run("max-fail.yml", Object.keys(expected))).result), expected);
  });

  test("only an unhandled failure or a lost host aborts a batch", async () => {
    const expected = {
      ...each("unchanged", ["spared", "healthy"]),
      rescued: "rescued",
      tolerated: "failed",
      offline: "unreachable",
      bystander: "stopped",
    };
    assert.deepEqual(outcomes((await run("fatal.yml", Object.keys(expected))).result), expected);
  });

  test("an added host is a target, and the implicit localhost beside it is not", async () => {
    const { result } = await run("added-host.yml", ["web1"]);
    assert.deepEqual(statuses(result), each("available", ["added", "web1"]));
    assert.deepEqual([result.status, codes(result)], ["succeeded", ["publisher_not_a_target"]]);
  });

  test("the implicit localhost alone is a target", async () => {
    const { result } = await run("plain.yml", ["web1"], { args: ["-e", "pattern=localhost"] });
    assert.deepEqual(statuses(result), { localhost: "available" });
  });

  test("a run that matches no host fails, though Ansible exits 0", async () => {
    const { result } = await run("plain.yml", ["web1"], { args: ["-e", "pattern=nobody"] });
    assert.deepEqual([result.exit_code, result.status, codes(result)], [0, "failed", ["no_targets"]]);
  });
});
