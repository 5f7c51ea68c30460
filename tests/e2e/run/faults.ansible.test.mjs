import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { writeFiles } from "../support/cli.mjs";
import { play, project, publish, statuses, until } from "./project.mjs";

const wait = { raw: "touch waiting; sleep 600" };
const waitingProject = () => project({ "site.yml": [play("web1", [publish(), wait, { raw: "touch went-on" }])] });

const parent = (id) => readFileSync(`/proc/${id}/stat`, "utf8").split(") ")[1].split(" ")[1];

/** The oldest of the project's processes that runs ansible-playbook: its workers are forks of it. */
function controllerOf(p) {
  const words = (id) => readFileSync(`/proc/${id}/cmdline`, "utf8").split("\0");
  const ansible = p.processes().filter((id) => words(id).some((word) => basename(word) === "ansible-playbook"));
  return Number(ansible.find((id) => !ansible.includes(parent(id))));
}

for (const signal of ["SIGINT", "SIGTERM"]) {
  test(`${signal} to playproof in a task cancels the run, and no later task starts`, async () => {
    const p = waitingProject();
    const { child, done } = p.launch(["-o", "result.json", "--record", "run.rec"]);
    await until(() => p.has("waiting"), "the task");
    child.kill(signal);
    assert.equal((await done).status, 1);
    p.assertClean();
    assert.equal(p.result().status, "cancelled");
    assert.ok(!p.has("went-on"));
    assert.equal((await p.start(["reconcile", "run.rec"]).done).stdout, p.read("result.json"));
  });
}

test("SIGKILL to the keeper leaves no worker", async () => {
  const p = waitingProject();
  const { done } = p.launch(["--json"]);
  await until(() => p.has("waiting"), "the task");
  process.kill(Number(parent(controllerOf(p))), "SIGKILL");
  assert.equal((await done).json().status, "failed");
  p.assertClean();
});

test("SIGKILL to Ansible fails the run, proves no report, and leaves no worker", async () => {
  const p = waitingProject();
  const { done } = p.launch(["--json"]);
  await until(() => p.has("waiting"), "the task");
  process.kill(controllerOf(p), "SIGKILL");
  const result = (await done).json();
  p.assertClean();
  assert.deepEqual([result.status, result.exit_code, statuses(result)], ["failed", 137, { web1: "indeterminate" }]);
});

const background = { shell: "touch begun; until [ -e go ]; do sleep 0.1; done; touch finished", async: 600, poll: 0 };

test("an async task lives on after a normal ending", async () => {
  const p = project({ "site.yml": [play("web1", [background, publish()])] });
  const run = await p.launch([], ["-e", `ansible_async_dir=${p.path}/async`]).done;
  assert.equal(run.status, 0, run.stderr);
  writeFiles(p.path, { go: "" });
  await until(() => p.has("finished"), "the async task");
});

test("cancellation ends an async task too", async () => {
  const p = project({ "site.yml": [play("web1", [background, wait])] });
  const { child, done } = p.launch([], ["-e", `ansible_async_dir=${p.path}/async`]);
  await until(() => p.has("begun") && p.has("waiting"), "both tasks");
  child.kill();
  await done;
  p.assertClean();
});

test("a callback that crashes leaves the reports indeterminate, although Ansible exits 0", async () => {
  const p = project({
    "callback_plugins/cut.py": `import os
from ansible.plugins.callback import CallbackBase
class CallbackModule(CallbackBase):
    CALLBACK_VERSION = 2.0
    CALLBACK_TYPE = "aggregate"
    CALLBACK_NAME = "cut"
    def v2_playbook_on_task_start(self, task, is_conditional):
        self.cut()
    channel = os.fstat(int(os.environ["PLAYPROOF_STREAM_FD"])) if "PLAYPROOF_STREAM_FD" in os.environ else None
    def cut(self):
        for number in map(int, os.listdir("/proc/self/fd")):
            if os.path.exists(f"/proc/self/fd/{number}") and os.path.samestat(os.fstat(number), self.channel):
                os.dup2(os.open(os.devnull, os.O_RDONLY), number)
`,
  });
  const run = await p.run(["--json"]);
  assert.deepEqual([run.status, run.json().exit_code], [1, 0]);
  assert.deepEqual(statuses(run.json()), { web1: "indeterminate", web2: "indeterminate" });
});
