// The plumbing around Ansible, on stand-ins that can be stopped at an exact point.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { binary } from "../support/cli.mjs";
import { play, project, publish, standIn, statuses, until } from "./project.mjs";

const hang = "echo $$ > id.tmp; mv id.tmp id; exec sleep 600";
const points = { "reading the configuration": "config", "listing hosts": "list", "the run": "run" };

for (const [point, name] of Object.entries(points)) {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    test(`${signal} to playproof during ${point} gives a cancelled result`, async () => {
      const p = project(standIn({ [name]: hang }));
      const { child, done } = p.launch(["--json"]);
      await until(() => p.has("id"), point);
      child.kill(signal);
      const run = await done;
      p.assertClean();
      assert.deepEqual([run.status, run.json().status, p.has("started")], [1, "cancelled", name === "run"]);
    });
  }

  test(`SIGKILL to playproof during ${point} leaves no process, and the earlier result`, async () => {
    const p = project({ ...standIn({ [name]: `setsid sleep 600 & ${hang}` }), "result.json": "earlier" });
    const { child, done } = p.launch(["-o", "result.json"]);
    await until(() => p.has("id"), point);
    child.kill("SIGKILL");
    await done;
    await until(() => p.processes().length === 0, "the processes to end");
    assert.equal(p.read("result.json"), "earlier");
    if (name === "run") p.assertClean();
  });

  test(`--timeout covers ${point}`, async () => {
    const run = await project(standIn({ [name]: hang })).run(["--json", "--timeout", "0.5"]);
    assert.deepEqual([run.status, run.json().status], [1, "cancelled"]);
  });
}

for (const [signal, code] of Object.entries({ SIGINT: 130, SIGTERM: 143, SIGKILL: 137 })) {
  test(`${signal} to Ansible alone is a failure, not a cancellation`, async () => {
    const p = project(standIn({ run: hang }));
    const { done } = p.launch(["--json"]);
    await until(() => p.has("id"), "the run");
    process.kill(Number(p.read("id")), signal);
    const result = (await done).json();
    assert.deepEqual([result.status, result.exit_code], ["failed", code]);
    assert.deepEqual(statuses(result), { web1: "indeterminate" });
  });
}

for (const [how, trap] of [
  ["exits 0", "exit 0"],
  ["ignores signals", ""],
]) {
  test(`a run is cancelled even when Ansible ${how}`, async () => {
    const p = project(standIn({ run: `trap '${trap}' INT TERM; touch id; while :; do sleep 0.1; done` }));
    const { child, done } = p.launch(["--json"]);
    await until(() => p.has("id"), "the run");
    child.kill("SIGTERM");
    const result = (await done).json();
    p.assertClean();
    assert.deepEqual([result.status, result.exit_code], ["cancelled", trap ? 0 : 137]);
  });
}

test("a child that holds the channel open holds up nothing", async () => {
  const p = project(standIn({ run: "setsid sleep 600 >/dev/null & echo $! > id" }));
  const run = await p.launch(["--json"]).done;
  process.kill(Number(p.read("id")));
  assert.equal(run.json().exit_code, 0);
});

test("Ansible still runs when the listing fails, and is not taken for unstarted", async () => {
  const list = 'case "$1" in site.yml) exit 1;; esac';
  const run = await project(standIn({ list, run: "exit 2" })).run(["--json"]);
  assert.deepEqual([run.json().exit_code, statuses(run.json())], [2, { web1: "indeterminate" }]);
});

test("an ansible-playbook that cannot be executed fails at the launch", async () => {
  const run = await project({ ...standIn(), "bin/ansible-playbook": "#!/absent/python\n" }).run(["--json"]);
  assert.deepEqual([run.status, run.json().stage, run.json().exit_code], [1, "launch", null]);
});

test("Ansible's arguments reach it untouched, with no shell between", async () => {
  const p = project(standIn());
  const words = ["-e", "a=$(touch injected); b", "--tags", "[x,y]", "--start-at-task", "++", "-vvv"];
  await p.run([], words);
  assert.deepEqual(p.read("started").trimEnd().split("\n"), ["site.yml", "-i", "hosts.ini", ...words]);
  assert.ok(!p.has("injected"));
});

test("each run has its own ssh masters, unless the user chose their folder", async () => {
  const p = project(standIn({ run: 'echo "$ANSIBLE_SSH_CONTROL_PATH_DIR"' }));
  assert.match((await p.run([], [], { env: { TMPDIR: "/tmp" } })).stdout, /\/playproof-\w+\n$/);
  assert.equal((await p.run([], [], { env: { ANSIBLE_SSH_CONTROL_PATH_DIR: "mine" } })).stdout, "mine\n");
});

const refusals = [
  ["-o in no folder", ["-o", "absent/result.json"], [], /Cannot write absent\/result.json/],
  ["-o on a folder", ["-o", "schemas"], [], /is a folder/],
  ["--record in no folder", ["--record", "absent/run.rec"], [], /Cannot write absent\/run.rec/],
  ["-o on the recording", ["-o", "a", "--record", "./a"], [], /same file/],
  ["a stale revision", ["--revision", `sha256:${"0".repeat(64)}`], [], /is stale/],
  ["an empty revision", ["--revision", ""], [], /not a revision/],
  ["a timeout with a unit", ["--timeout", "10m"], [], /number of seconds/],
  ["a playbook beyond the revision", ["--revision", "sha256:00"], ["other.yml"], /does not cover/],
  ["an empty limit", [], ["--limit", ""], /every host/],
  ["an empty limit file", [], ["--limit", "@blank"], /every host/],
  ["an empty limit file among patterns", [], ["-l!db:@blank"], /every host/],
  ["a timeout of 0", ["--timeout", "0"], [], /--timeout/],
  ["a label without a value", ["--meta", "job"], [], /KEY=VALUE/],
  ["a prompt with no input", [], ["-K"], /input ended/],
];
for (const [what, own, ansible, message] of refusals) {
  test(`${what} is refused before Ansible starts`, async () => {
    const p = project({ ...standIn(), blank: " \r\n\n" });
    const run = await p.run(own, ansible, { detached: true });
    assert.deepEqual([run.status, p.has("started")], [2, false]);
    assert.match(run.stderr, message);
  });
}

test("no output may replace one of the run's own inputs", async () => {
  const inputs = {
    "site.yml": [play("web", [{ import_tasks: "tasks.yml" }], { roles: ["base"] })],
    "tasks.yml": [],
    "roles/base/tasks/main.yml": [],
    "group_vars/all.yml": {},
    "ansible.cfg": "[defaults]\nvault_password_file = key\n",
    key: "word",
    "extra.yml": {},
    secrets: "hidden",
  };
  const p = project({ ...standIn(), ...inputs });
  for (const [index, name] of [...Object.keys(inputs), "hosts.ini", "catalog.yml", "schemas/note_v1.yml"].entries()) {
    const own = [index % 2 ? "--record" : "-o", `./${name}`, "--secrets-file", "secrets"];
    const run = await p.launch(own, ["-e@extra.yml"]).done;
    assert.deepEqual([run.status, p.has("started")], [2, false], name);
    assert.match(run.stderr, /own inputs/);
  }
  for (const _ of ["written", "replaced"]) assert.equal((await p.run(["-o", "roles/base/result.json"])).status, 1);
});

const canMount = spawnSync("unshare", ["-rm", "true"]).status === 0;
for (const [what, mount, message] of [
  ["full", "mount -t tmpfs -o size=4k none disk && echo x > disk/filler", /no space is left/],
  ["read-only", "mount -t tmpfs -o ro none disk", /is read-only/],
]) {
  test(`a ${what} disk is refused before Ansible starts`, { skip: !canMount && "no user namespaces" }, async () => {
    const p = project({ ...standIn(), "disk/hidden": "" });
    const script = `${mount} && exec "$0" run note -o disk/result.json`;
    const run = await p.start(["-rm", "sh", "-c", script, binary], { program: "unshare" }).done;
    assert.deepEqual([run.status, p.has("started")], [2, false], run.stderr);
    assert.match(run.stderr, message);
  });
}

for (const [how, own] of Object.entries({ "a timeout": ["--timeout", "1"], "a signal": [] })) {
  test(`after ${how}, a reader of events who stalls does not keep playproof from exiting`, async () => {
    const p = project(standIn({ run: hang }));
    const padding = ["a", "b"].flatMap((key) => ["--meta", `${key}=${"x".repeat(100_000)}`]);
    // The shell holds both ends of the pipe, and reads nothing.
    const script = 'mkfifo pipe; exec "$0" run note --events detail -o result.json "$@" 1<>pipe';
    const { child, done } = p.start(["-c", script, binary, ...padding, ...own], { program: "sh", timeout: 60_000 });
    if (own.length === 0) await until(() => p.has("id"), "the run").then(() => child.kill());
    assert.match((await done).stderr, /its reader stopped reading/);
    assert.equal(p.result().status, "cancelled");
  });
}

test("--result-version 1.0 writes none of the later keys, and its recording replays to the same", async () => {
  const p = project(standIn());
  await p.run(["--result-version", "1.0", "-o", "result.json", "--record", "run.rec"]);
  assert.deepEqual([p.result().version, "started_at" in p.result()], ["1.0", false]);
  assert.equal((await p.start(["reconcile", "run.rec", "--result-version", "1.0"]).done).stdout, p.read("result.json"));
});

test("a missing ansible-playbook gets its remedy", async () => {
  const run = await project().run([], [], { env: { PATH: "/absent" } });
  assert.equal(run.status, 2);
  assert.match(run.stderr, /ansible-playbook is not on PATH\. Install/);
});

for (const option of ["-o", "--record"]) {
  test(`a full disk under ${option} keeps the earlier file, and the result is still handed over`, async () => {
    const p = project({ ...standIn(), kept: "earlier" });
    const own = [option, "kept", "--meta", `padding=${"x".repeat(2000)}`];
    const run = await p.start(["--fsize=1000", binary, "run", "note", ...own], { program: "prlimit" }).done;
    p.assertClean();
    assert.deepEqual([run.status, p.read("kept")], [2, "earlier"]);
    assert.match(run.stderr, /Cannot write kept/);
    const handedOver = (option === "-o" ? run.stdout : run.stderr).trimEnd().split("\n").at(-1);
    assert.equal(JSON.parse(handedOver).operation, "note");
  });
}

test("a device with no space is named as such", async () => {
  const run = await project(standIn()).run(["-o", "/dev/full"]);
  assert.match(run.stderr, /no space/);
  assert.equal(run.json().exit_code, 0);
});

test("with standard output closed, the result goes to standard error", async () => {
  const p = project(standIn());
  const run = await p.start(["-c", '"$0" run note --json >&-', binary], { program: "sh" }).done;
  assert.equal(run.status, 2);
  assert.equal(JSON.parse(run.stderr.trimEnd().split("\n").at(-1)).exit_code, 0);
});

test("a reader of events who leaves does not stop the run", async () => {
  const p = project();
  const { child, done } = p.launch(["--events", "detail", "-o", "result.json"]);
  child.stdout.destroy();
  assert.match((await done).stderr, /Cannot write standard output/);
  p.assertClean();
  assert.equal(p.result().status, "succeeded");
});

test("eight runs at once in one folder each get their own result", async () => {
  const p = project({ "site.yml": [play("web1", [publish("run {{ number }}")])] });
  const numbers = [0, 1, 2, 3, 4, 5, 6, 7];
  const runs = await Promise.all(
    numbers.map((number) => p.launch(["--json", "-o", "result.json"], ["-e", `number=${number}`]).done),
  );
  p.assertClean();
  const notes = runs.map((run) => run.json().operation_result.hosts.web1.data.note);
  assert.deepEqual(
    notes,
    numbers.map((number) => `run ${number}`),
  );
  assert.ok(runs.some((run) => run.stdout === p.read("result.json")));
  assert.deepEqual(readdirSync(p.env.TMPDIR), []);
});
