import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { play, project, publish, statuses, until } from "./project.mjs";

const wait = { raw: "touch waiting; sleep 600" };
const waitingProject = () => project({ "site.yml": [play("web1", [publish(), wait, { raw: "touch went-on" }])] });

/** The oldest of the project's processes that runs ansible-playbook: its workers are forks of it. */
function controllerOf(p) {
  const words = (id) => readFileSync(`/proc/${id}/cmdline`, "utf8").split("\0");
  const parent = (id) => readFileSync(`/proc/${id}/stat`, "utf8").split(") ")[1].split(" ")[1];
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

test("SIGKILL to Ansible fails the run, proves no report, and leaves no worker", async () => {
  const p = waitingProject();
  const { done } = p.launch(["--json"]);
  await until(() => p.has("waiting"), "the task");
  process.kill(controllerOf(p), "SIGKILL");
  const result = (await done).json();
  p.assertClean();
  assert.deepEqual([result.status, result.exit_code, statuses(result)], ["failed", 137, { web1: "indeterminate" }]);
});

test("a daemon that a task leaves holds up nothing and is ended", async () => {
  const daemon = { raw: "setsid sleep 600 </dev/null >/dev/null 2>&1 &" };
  const run = await project({ "site.yml": [play("web1", [daemon, publish()])] }).run();
  assert.equal(run.status, 0, run.stderr);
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
