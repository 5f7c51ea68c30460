// A throw-away Ansible project with one operation, `note`, whose report is `{ note: string }`.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { folder, start } from "../support/cli.mjs";

export const declaration = {
  protocol: "aim_output_v1",
  schema: "note_v1",
  scope: "per_host",
  required: true,
  sensitivity: "safe",
  schema_file: "note_v1.yml",
};

export const publish = (note = "fine") => ({
  name: "Publish",
  "ansible.builtin.set_stats": {
    per_host: true,
    aggregate: false,
    data: { aim_output: { protocol: "aim_output_v1", schema: "note_v1", data: { note } } },
  },
});

export const play = (hosts, tasks = [publish()], more = {}) => ({ hosts, gather_facts: false, tasks, ...more });

const inventory = `[web]
web1
web2
[db]
db1
[all:vars]
ansible_connection=local
ansible_python_interpreter="{{ ansible_playbook_python }}"
`;

/** Programs for `bin/` that stand in for Ansible where only the plumbing is tested. They send no frame. */
export const standIn = ({ run = "", list = "", config = "" } = {}) => ({
  "bin/ansible-config": `#!/bin/sh\n${config}\necho '[]'\n`,
  "bin/ansible-playbook": `#!/bin/sh
case " $* " in *" --list-hosts "*)
  ${list}
  for play in 1 2 3; do printf '    pattern: all\\n    hosts (1):\\n      web1\\n'; done
  exit 0
esac
printf '%s\\n' "$@" > started
${run}
`,
});

export async function until(condition, what) {
  for (const deadline = Date.now() + 120_000; !condition(); await pause(20)) {
    assert.ok(Date.now() < deadline, `still waiting for ${what}`);
  }
}

function worksIn(id, path) {
  try {
    return readlinkSync(`/proc/${id}/cwd`) === path;
  } catch {
    return false;
  }
}

export function project(files = {}) {
  const path = folder({
    "catalog.yml": { operations: { note: { playbook: "site.yml", result: declaration } } },
    "schemas/note_v1.yml": { type: "object", required: ["note"], properties: { note: { type: "string" } } },
    "hosts.ini": inventory,
    "site.yml": [play("web")],
    ...files,
  });
  mkdirSync(join(path, "tmp"));
  const env = { PATH: `${join(path, "bin")}:${process.env.PATH}`, TMPDIR: join(path, "tmp") };
  const self = {
    path,
    env,
    has: (name) => existsSync(join(path, name)),
    read: (name) => readFileSync(join(path, name), "utf8"),
    result: (name = "result.json") => JSON.parse(self.read(name)),
    processes: () => readdirSync("/proc").filter((id) => /^\d+$/.test(id) && worksIn(id, path)),
    temporaryFiles: () =>
      [...readdirSync(path), ...readdirSync(join(path, "tmp"))].filter((name) => /^\.?playproof-/.test(name)),
    start: (args, options = {}) => start(args, { cwd: path, ...options, env: { ...env, ...options.env } }),
    launch: (own = [], ansible = [], options = {}) =>
      self.start(["run", "note", ...own, "--", "-i", "hosts.ini", ...ansible], options),
    /** Runs `note` to its end, and checks that it left nothing behind. */
    async run(own = [], ansible = [], options = {}) {
      const finished = await self.launch(own, ansible, options).done;
      self.assertClean();
      return finished;
    },
    assertClean() {
      assert.deepEqual(self.processes(), [], "processes were left");
      assert.deepEqual(self.temporaryFiles(), [], "temporary files were left");
    },
  };
  return self;
}

export const statuses = (result) =>
  Object.fromEntries(Object.entries(result.operation_result.hosts).map(([host, entry]) => [host, entry.status]));
