// `run` with no operation and no catalog.
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { writeFiles } from "../support/cli.mjs";
import { play, project } from "./project.mjs";

function bare(files) {
  const p = project(files);
  rmSync(join(p.path, "catalog.yml"));
  return { ...p, playbook: (own, ...ansible) => p.start(["run", ...own, "--", "-i", "hosts.ini", ...ansible]).done };
}

const outcomes = (result) =>
  Object.fromEntries(Object.entries(result.targets.hosts).map(([host, { outcome }]) => [host, outcome]));

test("any playbook runs, and a retry takes only the hosts that are safe unless told otherwise", async () => {
  const tasks = [
    { raw: "true", when: "inventory_hostname == 'changed'" },
    { fail: {}, when: "inventory_hostname != 'fine' and mended is not defined" },
    { raw: "true" },
  ];
  const p = bare({
    "hosts.ini": "fine\nuntouched\nbarred\nchanged\n[all:vars]\nansible_connection=local\n",
    "secrets.txt": "touch\n",
    "site.yml": [play("all", tasks)],
    "other.yml": [play("all", tasks, { name: "Other work" })],
  });
  const before = Date.now();
  const first = await p.playbook(["-o", "result.json", "--record", "run.rec"], "site.yml");
  const result = p.result();
  assert.deepEqual([first.status, result.operation, result.revision, result.operation_result], [1, null, null, null]);
  const times = [before, Date.parse(result.started_at), Date.parse(result.finished_at), Date.now()];
  assert.ok(
    times.slice(1).every((time, index) => time >= times[index]),
    String(times),
  );
  assert.equal((await p.start(["reconcile", "run.rec"]).done).stdout, p.read("result.json"));

  const retry = ["--retry", "result.json"];
  assert.match((await p.playbook(retry, "other.yml")).stderr, /repeats the same work/);
  assert.match((await p.start(["run", "filesystem_usage", ...retry]).done).stderr, /repeats the same work/);
  assert.match((await p.playbook([...retry, "-o", "result.json"], "site.yml")).stderr, /own inputs/);

  // A secret in a host's name does not keep that host from its retry.
  const options = [...retry, "--secrets-file", "secrets.txt", "-o", "second.json"];
  const second = await p.playbook(options, "site.yml", "-e", "mended=1", "-l", "all:!barred");
  assert.deepEqual(outcomes(p.result("second.json")), { untouched: "changed" });
  assert.match(second.stderr, /Left out \(failed.*: changed\n/);
  assert.match(second.stderr, /do not have them: barred/);

  retry.push("--retry", "second.json");
  await p.playbook([...retry, "--retry-also", "failed", "-o", "third.json"], "site.yml", "-e", "mended=1");
  assert.deepEqual(outcomes(p.result("third.json")), { barred: "changed", changed: "changed" });
  assert.equal((await p.start(["triage", "result.json", "second.json", "third.json"]).done).status, 0);

  const last = await p.playbook([...retry, "--retry", "third.json", "-o", "last.json"], "site.yml");
  assert.deepEqual([last.status, last.stdout, p.has("last.json")], [0, "", false]);
});

test("a run that Ansible gives up has its cause, and none of Ansible's words", async () => {
  const p = bare({
    "site.yml": [play("web", [{ debug: {} }])],
    "broken.yml": "- hosts: [marker\n",
    right: "a",
    wrong: "b",
  });
  const cause = async (...ansible) => {
    const run = await p.playbook(["--json"], ...ansible);
    assert.match(run.stderr, /ERROR/);
    assert.doesNotMatch(run.stdout, /marker/);
    return run.json().cause;
  };
  assert.equal(await cause("broken.yml"), "playbook_error");

  // Ansible reads these only once the play has started.
  writeFiles(p.path, { "group_vars/web.yml": "a: b" });
  await p.start(["encrypt", "--vault-id", "right", "group_vars/web.yml"], { program: "ansible-vault" }).done;
  assert.equal(await cause("site.yml", "--vault-id", "wrong"), "vault_password");

  writeFiles(p.path, { "ansible.cfg": "[inventory]\nany_unparsed_is_failed = true\n" });
  assert.equal(await cause("site.yml", "-i", "broken.yml"), "inventory_error");
});
