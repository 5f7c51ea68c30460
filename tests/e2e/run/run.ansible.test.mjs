import assert from "node:assert/strict";
import { test } from "node:test";
import { play, project, publish, statuses } from "./project.mjs";

const bothAvailable = { web1: "available", web2: "available" };

test("a run gives events, a result and a recording that agree, and the result verifies", async () => {
  const p = project();
  const { revision } = (await p.start(["prepare", "note"]).done).json();
  const own = ["--revision", revision, "--events", "detail", "--record", "run.rec", "-o", "result.json"];
  const run = await p.run([...own, "--meta", "job=a=b,c", "--meta", "by=é"], ["-C"]);
  assert.equal(run.status, 0, run.stderr);
  const result = p.result();
  assert.deepEqual(statuses(result), bothAvailable);
  assert.deepEqual([result.revision, result.check_mode, result.meta], [revision, true, { by: "é", job: "a=b,c" }]);

  const events = run.stdout.trimEnd().split("\n").map(JSON.parse);
  const kinds = events.map((event) => event.event);
  assert.deepEqual(kinds, ["play_started", "task_started", "host_result", "host_result", "result"]);
  assert.deepEqual(events.at(-1).result, result);
  assert.match(run.stderr, /PLAY RECAP/);

  assert.equal((await p.start(["reconcile", "run.rec"]).done).stdout, p.read("result.json"));
  assert.equal((await p.start(["verify", "result.json"]).done).status, 0);
});

test("the user's callbacks, collections and log keep working, and the console is Ansible's own", async () => {
  const p = project({
    "ansible.cfg": "[defaults]\ncallbacks_enabled = acme.tools.mark\ncollections_path = ./vendor\nlog_path = run.log\n",
    "vendor/ansible_collections/acme/tools/roles/report/tasks/main.yml": [publish()],
    "vendor/ansible_collections/acme/tools/plugins/callback/mark.py": `from ansible.plugins.callback import CallbackBase
class CallbackModule(CallbackBase):
    CALLBACK_VERSION = 2.0
    CALLBACK_TYPE = "aggregate"
    CALLBACK_NAME = "acme.tools.mark"
    CALLBACK_NEEDS_ENABLED = True
    def v2_playbook_on_stats(self, stats):
        self._display.display("marked")
`,
    "site.yml": [play("web1", [], { roles: ["acme.tools.report"] })],
  });
  const run = await p.run(["-o", "result.json"]);
  assert.equal(run.status, 0, run.stderr);
  assert.match(run.stdout, /marked/);
  assert.doesNotMatch(p.read("run.log"), /pattern:/);
  const bare = await p.start(["-i", "hosts.ini", "site.yml"], { program: "ansible-playbook" }).done;
  assert.equal(run.stdout, bare.stdout);
});

test("targets are the listed hosts under the limit and those added later, without the implicit localhost", async () => {
  const added = { add_host: { name: "extra", groups: "late" } };
  const p = project({ "site.yml": [play("localhost", [added]), play("web"), play("late")] });
  const run = await p.run(["--json"], ["--limit", "!web2,all,localhost,extra"]);
  assert.deepEqual(statuses(run.json()), { extra: "available", web1: "available" });
});

test("--targets replaces the hosts of the plays", async () => {
  const result = (await project().run(["--json", "--targets", "web1:db"])).json();
  assert.deepEqual(statuses(result), { db1: "missing", web1: "available" });
  assert.ok(result.diagnostics.length > 0);
});

test("a target pattern that matches nothing is refused before any task runs", async () => {
  const run = await project().run(["--targets", "absent"]);
  assert.deepEqual([run.status, run.stdout], [2, ""]);
  assert.match(run.stderr, /matches no host/);
});

test("a playbook that does not parse is not started, for the inventory's hosts under the limit", async () => {
  const run = await project({ "site.yml": "- hosts: [web\n" }).run(["--json"], ["-l", "db"]);
  const result = run.json();
  assert.deepEqual([run.status, result.stage, result.exit_code], [1, "launch", 4]);
  assert.deepEqual(statuses(result), { db1: "not_started" });
});

test("an option that spoils the listing does not lose the hosts", async () => {
  const misspelt = await project().run(["--json"], ["-l", "web1", "--chekc"]);
  assert.deepEqual(statuses(misspelt.json()), { web1: "not_started" });
  const idle = await project().run(["--json"], ["-l", "web1", "--syntax-check"]);
  assert.deepEqual(statuses(idle.json()), { web1: "indeterminate" });
  assert.match(idle.stderr, /starts no play/);
});

test("the summary's advice on a missing report follows the host's outcome", async () => {
  const fail = { name: "Break", fail: {}, when: "inventory_hostname == 'web1'" };
  const { stderr } = await project({ "site.yml": [play("web", [fail, { ...publish(), when: false }])] }).run();
  assert.match(stderr, /web1: missing\n.*failed in `Break`.*\nweb2: missing\n.*`when`/);
});

test("secrets from -e and --secrets-file are withheld, and are in no output", async () => {
  const notes = { web1: "{{ db_password }}", web2: "x {{ nested.api_token }}", db1: "marker-file" };
  const p = project({
    "site.yml": [play("all", [publish("{{ notes[inventory_hostname] }}")], { vars: { notes } })],
    "vars.yml": "nested:\n  api_token: marker-yaml\n",
    "secrets.txt": "\ufeffmarker-file\r\n",
  });
  const own = ["--secrets-file", "secrets.txt", "--events", "summary", "--record", "run.rec", "-o", "result.json"];
  const run = await p.run(own, ["-e", "a=b db_password='marker two'", "-e@vars.yml"]);
  assert.deepEqual(statuses(p.result()), { db1: "withheld", web1: "withheld", web2: "withheld" });
  assert.doesNotMatch(run.stdout + run.stderr + p.read("run.rec") + p.read("result.json"), /marker/);
  assert.doesNotMatch(run.stdout, /host_result/);
});
