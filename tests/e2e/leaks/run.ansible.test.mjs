// One real run publishes a marker in every way. Neither its outputs nor anything made from them may hold it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { play, project, publish, statuses } from "../run/project.mjs";
import { marker, readers } from "./support.mjs";

const hidden = `${marker}hidden`;
const supplied = `${marker}supplied`;
const withData = (data, envelope = {}) => {
  const task = publish();
  Object.assign(task["ansible.builtin.set_stats"].data.aim_output, { data }, envelope);
  return task;
};

const ways = {
  no_log: ["withheld", { ...publish(hidden), no_log: true }],
  no_log_block: ["withheld", { block: [publish(hidden)], no_log: true }],
  no_log_loop: ["withheld", { ...publish("{{ item }}"), loop: [hidden], no_log: true }],
  no_log_failure: ["missing", { fail: { msg: hidden }, no_log: true }],
  in_value: ["withheld", publish(`a ${supplied} b`)],
  in_key: ["withheld", withData({ note: "", [supplied]: 1 })],
  in_label: ["invalid", withData({ note: "" }, { schema: supplied })],
  in_envelope: ["invalid", withData({ note: "" }, { [supplied]: supplied })],
  oversize: ["invalid", publish(`${supplied}{{ 'x' * 9000 }}`)],
  twice: ["invalid", { block: [publish(supplied), publish(supplied)] }],
  in_task_name: ["missing", { name: `Use ${supplied}`, fail: {} }],
  undeclared_key: ["invalid", withData({ note: "", [hidden]: hidden })],
  other_result: ["available", { block: [{ debug: { msg: hidden } }, publish()] }],
};

test("no_log values, supplied secrets and refused reports are in no output of any command", async () => {
  const tasks = Object.entries(ways).map(([host, [, task]]) => ({ ...task, when: `inventory_hostname == '${host}'` }));
  const p = project({
    "hosts.ini": `${Object.keys(ways).join("\n")}\n[all:vars]\nansible_connection=local\n`,
    "site.yml": [play("all", tasks, { name: `Play ${supplied}` })],
  });
  const own = ["--events", "detail", "--record", "run.rec", "-o", "good.json", "--meta", `job=${supplied}`];
  const run = await p.run([...own, "--meta", `${supplied}=1`], ["-e", `db_password=${supplied}`]);
  assert.deepEqual(
    statuses(p.result("good.json")),
    Object.fromEntries(Object.entries(ways).map(([host, [status]]) => [host, status])),
  );
  // Ansible's own console, which ends with its recap, is outside the promise.
  const outputs = { events: run.stdout, summary: run.stderr.split("PLAY RECAP")[1] };
  for (const name of ["run.rec", "good.json"]) outputs[name] = p.read(name);
  for (const args of [...readers("good.json"), ...readers("run.rec"), ["reconcile", "run.rec"], ["lint"]]) {
    const { stdout, stderr } = await p.start(args).done;
    outputs[args.join(" ")] = stdout + stderr;
  }
  assert.deepEqual(
    Object.keys(outputs).filter((name) => outputs[name].includes(marker)),
    [],
  );
});
