// What the ansible-playbook on PATH prints, and what it makes of our lists.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, test } from "node:test";
import { samples } from "../../cpp/support.mjs";
import { binary, folder, playproof } from "../support/cli.mjs";
import { imported, outcomes, scenarios, shell, statuses, under } from "./support.mjs";

const offline = join(scenarios, "all-seven-counters/connection_plugins");
const path = { PATH: `${dirname(binary)}:${process.env.PATH}` };
const play = (tasks) =>
  `- hosts: all\n  gather_facts: false\n  tasks:\n${tasks.map((task) => `    - ${task}\n`).join("")}`;
const hasCallback = (name) =>
  name in JSON.parse(spawnSync("ansible-doc", ["--type", "callback", "--json", name], { input: "" }).stdout);

describe("live Ansible", { concurrency: 2 }, () => {
  for (const callback of ["default", "ansible.posix.json", "ansible.posix.jsonl"]) {
    test(`${callback} leaks a no_log report of the first of two playbooks, and we do not`, async (t) => {
      if (!hasCallback(callback)) return t.skip(`this Ansible has no ${callback}`);
      const cwd = folder({ "second.yml": play(["debug: { msg: hello }"]) });
      cpSync(join(scenarios, "no-log"), cwd, { recursive: true });
      const env = { ANSIBLE_STDOUT_CALLBACK: callback, ANSIBLE_SHOW_CUSTOM_STATS: "1" };
      await shell("ansible-playbook -vv -i inventory.ini playbook.yml second.yml 2>&1 | cat > out", { cwd, env });
      assert.match(readFileSync(join(cwd, "out"), "utf8"), /internal-web2/);

      const results = imported(["out"], { cwd, operation: "host_summary" });
      const expected = callback === "default" ? ["indeterminate", "indeterminate"] : ["available", "withheld"];
      assert.deepEqual(
        results.map((result) => Object.values(statuses(result))),
        [expected, expected],
      );
      for (const command of [["import"], ["triage"], ["triage", "--json"]]) {
        const { stdout, stderr } = playproof([...command, "out", ...under("host_summary")], { cwd });
        assert.doesNotMatch(stdout + stderr, /internal-web2/);
      }
    });
  }

  test("a verbose, coloured console and its log_path name the same failed task", async () => {
    const cwd = folder();
    cpSync(join(scenarios, "all-seven-counters"), cwd, { recursive: true });
    const env = { ANSIBLE_FORCE_COLOR: "1", ANSIBLE_LOG_PATH: "kept.log", ANSIBLE_CALLBACK_RESULT_FORMAT: "yaml" };
    await shell("ansible-playbook -vvv -i inventory.ini playbook.yml 2>&1 | cat > console.log", { cwd, env });
    const results = imported(["console.log", "kept.log"], { cwd });
    assert.equal(results.length, 2);
    for (const result of results) {
      assert.deepEqual(outcomes(result), { web1: "rescued", web2: "failed", web3: "unreachable" });
      assert.equal(result.targets.hosts.web2.failed_task.name, "Be failed");
    }
    assert.equal(results[0].targets.hosts.web2.failed_task.file, join(cwd, "playbook.yml"));
  });

  test("Ansible reads a list as exactly its hosts, and an empty one as none", async () => {
    const rows = ["web*", "!web1"].map((host) => `${host} : ok=0 changed=0 unreachable=1 failed=0\n`);
    const cwd = folder({
      "inventory.json": { all: { hosts: { web1: null, web2: null, "web*": null, "!web1": null } } },
      "run.log": `PLAY RECAP ***\n${rows.join("")}`,
    });
    const limited = async (outcome) => {
      const script = `playproof triage run.log --list ${outcome} > list; ansible all -i inventory.json --limit @list --list-hosts`;
      const { stdout } = await shell(script, { cwd, env: path });
      return (stdout.match(/^ {4}.*/gm) ?? []).map((line) => line.trim()).sort();
    };
    assert.deepEqual(await limited("unreachable"), ["!web1", "web*"]);
    assert.deepEqual(await limited("failed"), []);
  });

  test("the manual's nightly recipe passes with 2% unreachable, and not with more", async () => {
    for (const [down, status] of [
      [1, 0],
      [2, 1],
    ]) {
      const hosts = Array.from(
        { length: 50 },
        (_, index) => `h${index}${index < down ? " ansible_connection=offline" : ""}`,
      );
      const cwd = folder({
        "nightly.sh": samples("triage.md")["nightly.sh"],
        "inventory.ini": hosts.join("\n"),
        "site.yml": play(["{ ping: , when: ansible_connection == 'offline' }"]),
      });
      cpSync(offline, join(cwd, "connection_plugins"), { recursive: true });
      const done = await shell("bash nightly.sh", { cwd, env: { ...path, ANSIBLE_TRANSPORT: "local" } });
      assert.equal(done.status, status, done.stdout + done.stderr);
      assert.equal(readFileSync(join(cwd, "quarantine.txt"), "utf8"), down === 1 ? "h0\n" : "h0\nh1\n");
    }
  });
});
