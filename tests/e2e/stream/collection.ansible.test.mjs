// The collection without the launcher: built and installed as users get it, and under ansible-runner.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, playproof } from "../support/cli.mjs";
import { catalog, collections, outcomes, scenarios, statuses } from "./support.mjs";

const callback = "playproof.core.stream";

function execute(program, args, { cwd, env, status = 0 } = {}) {
  const options = { cwd, env: { ...process.env, PYTHONDONTWRITEBYTECODE: "1", ...env }, input: "", encoding: "utf8" };
  const ended = spawnSync(program, args, options);
  assert.equal(ended.status, status, ended.error?.message ?? ended.stdout + ended.stderr);
  return ended;
}

const streamingTo = (file, path = collections) => ({
  ANSIBLE_COLLECTIONS_PATH: path,
  ANSIBLE_CALLBACKS_ENABLED: callback,
  PLAYPROOF_STREAM_FILE: file,
});

const reconcile = (file, exitCode) =>
  playproof([
    "reconcile",
    file,
    "-c",
    catalog,
    "--operation",
    "host_summary",
    "--exit-code",
    exitCode,
    "--json",
  ]).json();

test("the built and installed collection documents its callback and streams a run to a private file", () => {
  const work = folder({ "run.stream": "an earlier, readable file" });
  const source = join(collections, "ansible_collections/playproof/core");
  execute("ansible-galaxy", ["collection", "build", source, "--output-path", work]);
  const archive = readdirSync(work).find((name) => name.endsWith(".tar.gz"));
  const file = join(work, "run.stream");
  const env = streamingTo(file, join(work, "installed"));
  const install = ["collection", "install", "--no-deps", archive, "-p", env.ANSIBLE_COLLECTIONS_PATH];
  execute("ansible-galaxy", install, { cwd: work, env });
  assert.match(
    execute("ansible-doc", ["-t", "callback", callback], { cwd: work, env }).stdout,
    /PLAYPROOF_STREAM_FILE/,
  );

  const playbook = ["-i", "inventory.ini", "playbook.yml", "--forks", "1"];
  const cwd = join(scenarios, "no-log");
  const observed = execute("ansible-playbook", playbook, { cwd, env });
  const bare = execute("ansible-playbook", playbook, { cwd });
  assert.deepEqual([observed.stdout, observed.stderr], [bare.stdout, bare.stderr]);

  assert.equal(statSync(file).mode & 0o777, 0o600);
  assert.doesNotMatch(readFileSync(file, "utf8"), /internal-web2/);
  const result = reconcile(file, "0");
  assert.deepEqual([result.evidence, statuses(result)], ["reconciled", { web1: "available", web2: "withheld" }]);
});

test("under ansible-runner, a stream file tells batches from plays, and knows plays that never started", () => {
  const play = (hosts, task, more) => ({ hosts, gather_facts: false, tasks: [task], ...more });
  const stream = (more) => {
    const file = join(folder(), "run.stream");
    const data = folder({
      "env/envvars": { ...streamingTo(file), ...more },
      "inventory/hosts": "unseen\n[late]\nwaiting\n[rolling]\nfirst\nsecond\nbroken\n",
      "project/site.yml": [
        play("waiting", { debug: {} }),
        play(
          "rolling",
          { fail: { msg: "{{ 'mark' ~ 'er' }}" }, when: "inventory_hostname == 'broken'" },
          { serial: 1 },
        ),
        play("unseen,waiting", { debug: {} }),
      ],
    });
    execute("ansible-runner", ["run", data, "-p", "site.yml", "--ident", "run"], { status: 2 });
    const result = reconcile(file, readFileSync(join(data, "artifacts/run/rc"), "utf8"));
    return { result, holdsText: readFileSync(file, "utf8").includes("marker") };
  };

  const { result, holdsText } = stream();
  const finished = { first: "skipped", second: "skipped" };
  assert.deepEqual(outcomes(result), { ...finished, broken: "failed", unseen: "not_run", waiting: "stopped" });
  assert.deepEqual([result.plays, result.targets.hosts.unseen.groups], [["waiting", "rolling"], ["ungrouped"]]);
  assert.deepEqual([holdsText, result.targets.hosts.broken.cause], [false, "other"]);

  const told = stream({ PLAYPROOF_STREAM_EXCERPTS: "true" });
  assert.deepEqual([told.holdsText, told.result.targets.hosts.broken.cause], [true, "assertion_failed"]);
});
