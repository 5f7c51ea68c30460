// Every cause that the local connection can provoke, a host for each. Those of SSH are in ../hosts.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, test } from "node:test";
import { play, project, until } from "../run/project.mjs";
import { folder } from "../support/cli.mjs";
import { ansibleVersion, checkedRun, mapValues } from "./support.mjs";

/** A module that fails as `apt`, `service` and the like do, where the real one would touch the machine. */
const failsWith = `#!/bin/sh
# WANT_JSON
printf '{"failed": true, "msg": %s}' "$(sed 's/.*"msg": \\("[^"]*"\\).*/\\1/' "$1")"
`;

/** For each host `outcome cause impact code`, its tasks and its variables. */
const troubles = (url) => ({
  no_python: ["failed python_missing none 127", [{ ping: {} }], { ansible_python_interpreter: "/absent/python3" }],
  no_python_for_facts: [
    "failed python_missing none null",
    [{ gather_facts: {} }],
    { ansible_python_interpreter: "/absent/python3" },
  ],
  undefined: ["failed undefined_variable none null", [{ command: "echo {{ marker_release }}" }]],
  undefined_key: ["failed undefined_variable none null", [{ command: "echo {{ groups.marker_db }}" }]],
  undefined_in_assert: ["failed undefined_variable none null", [{ assert: { that: "marker_release > 1" } }]],
  undefined_afterwards: ["failed undefined_variable possible 0", [{ raw: "true", failed_when: "marker_release > 1" }]],
  bad_template: ["failed template_error none null", [{ command: "echo {{ 1 | marker_filter }}" }]],
  bad_option: ["failed bad_arguments none null", [{ file: { path: "a", marker_colour: "red" } }]],
  asserts: ["failed assertion_failed none null", [{ assert: { that: "1 > 2", msg: "marker-'a' is undefined" } }]],
  disapproves: ["failed assertion_failed possible 0", [{ raw: "true", failed_when: true }]],
  exits_3: ["failed command_failed possible 3", [{ shell: "echo marker-Connection refused >&2; exit 3" }]],
  second_item: ["failed command_failed changed 4", [{ raw: "exit {{ item }}", loop: [0, 4] }]],
  gives_up: [
    "failed retries_exhausted none null",
    [{ debug: { msg: "marker-" }, register: "tried", until: "false", retries: 1, delay: 0 }],
  ],
  stops_trying: ["failed command_failed possible 1", [{ raw: "exit 1", register: "tried", until: "tried.rc != 75" }]],
  too_slow: ["failed timeout possible null", [{ raw: "sleep 3", timeout: 1 }]],
  no_file: ["failed file_missing none null", [{ slurp: { src: "marker-absent" } }]],
  no_source: ["failed file_missing none null", [{ copy: { src: "marker-absent", dest: "a" } }]],
  no_lookup: ["failed file_missing none null", [{ command: "echo {{ lookup('file', 'marker-absent') }}" }]],
  no_program: ["failed file_missing none 2", [{ command: "./marker-absent" }]],
  not_allowed: ["failed permission_denied none 13", [{ command: "./hosts.json" }]],
  full: ["failed disk_full possible 1", [{ shell: "LC_ALL=C head -c 1 /dev/zero > /dev/full" }]],
  no_download: ["failed download_failed possible 503", [{ uri: { url, use_proxy: false } }]],
  no_package: [
    "failed package_unavailable possible null",
    [{ fails_with: { msg: "No package matching 'marker-' is available" } }],
  ],
  unheard_of: ["failed other possible null", [{ fails_with: { msg: "marker-stuck" } }]],
  secretive: ["failed hidden possible null", [{ raw: "echo marker-; exit 1", no_log: true }]],
  only_predicts: ["failed other none null", [{ fails_with: { msg: "marker-stuck" }, check_mode: true }]],
  ignores: ["ignored file_missing none null", [{ slurp: { src: "marker-absent" }, ignore_errors: true }]],
  rescued_later: [
    "failed command_failed possible 5",
    [{ block: [{ raw: "exit 5" }], always: [{ block: [{ fail: {} }], rescue: [{ debug: {} }] }] }],
  ],
  healthy: ["unchanged null none undefined", [{ debug: {} }]],
});

const local = { ansible_connection: "local", ansible_python_interpreter: "{{ ansible_playbook_python }}" };
const inventory = (hosts) => ({ all: { children: { prod: { children: { web: { hosts } } } }, vars: local } });
const summary = ({ outcome, cause, impact, failures }) => `${outcome} ${cause} ${impact} ${failures[0]?.code}`;

function run(files, { args = [], ...rest } = {}) {
  const cwd = folder(files);
  const playbook = join(cwd, "site.yml");
  return checkedRun("host_summary", {
    cwd,
    playbook,
    args: ["-i", "hosts.json", ...args],
    hidden: ["marker"],
    ...rest,
  });
}

describe("causes", { concurrency: 2 }, () => {
  test("each failure gets its cause, impact and code, and its text is kept nowhere", async (t) => {
    const server = createServer((_, response) => response.writeHead(503).end("marker-")).listen(0, "127.0.0.1");
    t.after(() => server.close());
    await once(server, "listening");
    const hosts = troubles(`http://127.0.0.1:${server.address().port}/`);
    const { result } = await run(
      {
        "hosts.json": inventory(mapValues(hosts, ([, , variables]) => variables ?? null)),
        "library/fails_with": failsWith,
        ...Object.fromEntries(Object.entries(hosts).map(([host, [, tasks]]) => [`${host}.yml`, tasks])),
        "site.yml": [
          {
            name: "Fail",
            hosts: "all",
            gather_facts: false,
            tasks: [{ include_tasks: "{{ inventory_hostname }}.yml" }],
          },
        ],
      },
      { args: ["--forks", "10"] },
    );

    const targets = result.targets.hosts;
    assert.deepEqual(
      mapValues(targets, summary),
      mapValues(hosts, ([answer]) => answer),
    );
    assert.deepEqual(
      targets.rescued_later.failures.map(({ action, handling }) => `${action} ${handling}`),
      ["raw unhandled", "fail rescued"],
    );
    assert.deepEqual([result.version, result.plays, result.cause], ["1.1", ["Fail"], null]);
    assert.deepEqual(targets.healthy.groups, ["prod", "web"]);
  });

  test("after a signal each host keeps its failures and the task that it was in", async () => {
    const tasks = [
      { name: "Probe", block: [{ name: "Try", fail: {} }], rescue: [{ name: "Recover", debug: {} }] },
      { name: "Write", shell: "touch writing; sleep 600" },
    ];
    const p = project({ "site.yml": [play("web1", tasks), play("web2", [{ debug: {} }])] });
    const { child, done } = p.launch(["--json"]);
    await until(() => p.has("writing"), "the task");
    child.kill("SIGTERM");
    const { web1, web2 } = (await done).json().targets.hosts;
    // 2.19.3 hands the signal to its last worker, whose task fails, and may then reach its recap.
    const reachedRecap = ansibleVersion() === "2.19" && web1.counters !== null;
    assert.deepEqual([web1.outcome, web2.outcome], reachedRecap ? ["failed", "not_run"] : ["unknown", "unknown"]);
    assert.deepEqual([web1.impact, web1[reachedRecap ? "failed_task" : "last_task"].name], ["possible", "Write"]);
    assert.deepEqual([web1.failures[0].task.name, web1.failures[0].handling], ["Try", "rescued"]);
    assert.deepEqual([web2.impact, web2.last_task], ["none", null]);
  });

  test("a vault that does not open stops the run before any host is touched", async () => {
    const vaulted = `$ANSIBLE_VAULT;1.1;AES256\n${Buffer.from("00\n00\n00").toString("hex")}\n`;
    const p = project({ "host_vars/web1.yml": vaulted, password: "not-this-one\n" });
    const ended = await p.run(["-o", "result.json"], ["--vault-password-file", "password"]);
    const { cause, targets } = p.result();
    assert.deepEqual(
      [cause, mapValues(targets.hosts, ({ impact }) => impact)],
      ["vault_password", { web1: "none", web2: "none" }],
    );
    assert.match(ended.stderr, /no host was touched/i);
  });
});
