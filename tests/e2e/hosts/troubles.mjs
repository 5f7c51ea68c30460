// One host for each way to fail, and what the manual says that it must get: `outcome cause impact`.
import assert from "node:assert/strict";
import { login, password } from "./hosts.mjs";

const sudo = { ansible_become: true, ansible_become_password: password };

/** These fail in the first task that needs the host, whichever it is. */
const atTheDoor = (keys) => ({
  misspelt: ["unreachable name_not_resolved none", { ansible_host: "nowhere.invalid" }],
  closed_port: ["unreachable connection_refused none", { ansible_port: 2200 }],
  firewalled: ["unreachable connection_timeout none", { ansible_host: "127.0.0.1", ansible_port: 2201, ...hurried }],
  no_banner: ["unreachable connection_timeout none", { ansible_host: "127.0.0.1", ansible_port: 2202, ...hurried }],
  hangs_up: ["unreachable connection_lost none", { ansible_host: "127.0.0.1", ansible_port: 2203 }],
  no_route: ["unreachable no_route none", { ansible_host: "127.0.9.1" }],
  no_network: ["unreachable no_route none", { ansible_host: "127.0.9.2" }],
  unknown_key: ["unreachable host_key_rejected none", login(keys, { known: "unknown" })],
  changed_key: ["unreachable host_key_rejected none", login(keys, { known: "changed" })],
  wrong_key: ["unreachable login_refused none", login(keys, { key: "stranger" })],
  wrong_password: ["unreachable login_refused none", { ...login(keys, { key: "stranger" }), ansible_password: "nope" }],
  sudo_wrong_password: ["failed become_failed none", { ...sudo, ansible_become_password: "nope" }],
  sudo_no_password: ["failed become_failed none", { ansible_become: true }],
  sudo_not_allowed: ["failed become_failed none", { ...sudo, ansible_user: "guest" }],
  sudo_absent: ["failed become_failed none", { ansible_become: true, ansible_become_exe: "/opt/bin/sudo" }],
  no_python: ["failed python_missing none", { ansible_python_interpreter: "/opt/bin/python3" }],
});
const hurried = { ansible_ssh_timeout: 1 };

const killSession = (more = "") => [
  { name: "Note the session", raw: "drop-session --print", register: "session", changed_when: false },
  { name: "Write", raw: "touch ~/written" },
  {
    name: "Kill the session",
    raw: `kill -KILL {{ session.stdout | trim }} ${more}`,
    delegate_to: "admin",
    become: true,
    changed_when: false,
  },
  { name: "Go on", raw: "true" },
];

/** These have tasks of their own. */
const atWork = {
  killed_writing: ["unreachable connection_lost possible", [{ shell: "echo half > ~/half; drop-session" }]],
  killed_reading: [
    "unreachable connection_lost none",
    [{ stat: { path: "/etc" } }],
    { ansible_python_interpreter: "/usr/local/bin/drop-session" },
  ],
  reconnects: ["changed null changed", killSession()],
  goes_down: ["dropped connection_refused changed", killSession("$(cat /run/mortal.pid)"), { ansible_port: 2222 }],
  no_library: ["failed python_missing none", [{ expect: { command: "true", responses: { a: "b" } } }]],
  undefined: ["failed undefined_variable none", [{ command: "echo {{ release }}" }]],
  bad_template: ["failed template_error none", [{ command: "echo {{ 1 | no_such_filter }}" }]],
  bad_option: ["failed bad_arguments none", [{ file: { path: "/tmp/x", colour: "red" } }]],
  bad_when: ["failed undefined_variable none", [{ command: "true", when: "release > 1" }]],
  bad_until: ["failed undefined_variable possible", [{ raw: "true", until: "release > 1" }]],
  asserts: ["failed assertion_failed none", [{ assert: { that: "1 > 2" } }]],
  exits_3: ["failed command_failed possible", [{ shell: "echo Connection refused >&2; exit 3" }]],
  second_item: ["failed command_failed changed", [{ raw: "exit {{ item }}", loop: [0, 4] }]],
  stops_trying: ["failed command_failed possible", [{ raw: "exit 1", register: "tried", until: "tried.rc != 75" }]],
  gives_up: [
    "failed retries_exhausted none",
    [{ stat: { path: "/absent" }, register: "found", until: "found.stat.exists", retries: 1, delay: 0 }],
  ],
  too_slow: ["failed timeout possible", [{ raw: "sleep 60", timeout: 1 }]],
  no_file: ["failed file_missing none", [{ slurp: { src: "/absent" } }]],
  not_allowed: ["failed permission_denied possible", [{ file: { path: "/etc/mine", state: "directory" } }]],
  full: ["failed disk_full possible", [{ lineinfile: { path: "/srv/full/new", line: "x", create: true } }]],
  no_package: ["failed package_unavailable possible", [{ apt: { name: "gadget" } }], sudo],
  locked: ["failed package_locked possible", [{ apt: { name: "widget", state: "absent", lock_timeout: 0 } }], sudo],
  no_download: ["failed download_failed possible", [{ get_url: { url: "http://127.0.0.1:2200/a", dest: "/tmp/a" } }]],
  no_service: ["failed service_failed possible", [{ sysvinit: { name: "widget", state: "started" } }], sudo],
  secretive: ["failed hidden possible", [{ name: "Log in as {{ 'marker' ~ '-name' }}", raw: "exit 1", no_log: true }]],
};

const answers = (table) => Object.entries(table).map(([host, [answer]]) => [host, answer]);
export const expected = Object.fromEntries([...answers(atTheDoor("")), ...answers(atWork)]);
export const plays = ["Get in", ...Object.keys(atWork)];

/** The inventory and the playbook. Each host has its own address, so that no two share an SSH master. */
export function troubledProject(keys) {
  // When `ssh` ends at once, a pipelined task may meet a broken pipe before it reads the reason.
  const door = Object.entries(atTheDoor(keys)).map(([host, [answer, variables]]) => [
    host,
    { ansible_pipelining: !/^unreachable|python_missing/.test(answer), ...variables },
  ]);
  const work = Object.entries(atWork).map(([host, [, , variables]]) => [host, variables]);
  const hosts = [["admin", { ansible_become_password: password }], ...door, ...work].map(([host, variables], index) => [
    host,
    { ansible_host: `127.0.1.${index + 1}`, ...variables },
  ]);
  // Ansible ends a playbook when every host of a play has failed, so each play has one that only looks on.
  const play = (name, members, tasks) => ({
    name,
    hosts: ["admin", ...members],
    gather_facts: false,
    tasks: [{ block: tasks, when: "inventory_hostname != 'admin'" }],
  });
  const playbook = [
    play("Get in", Object.keys(atTheDoor(keys)), [{ name: "Touch", file: { path: "~/in", state: "touch" } }]),
    ...Object.entries(atWork).map(([host, [, tasks]]) => play(host, [host], tasks)),
  ];
  return {
    "hosts.json": { all: { hosts: Object.fromEntries(hosts), vars: { ...login(keys), ansible_pipelining: true } } },
    // Ansible knows the lines of tasks only in a file that is not plain JSON.
    "site.yml": `---\n${JSON.stringify(playbook, null, 1)}`,
  };
}

/** What a result says of each host, in the form of `expected`. */
export function findings(result) {
  const hosts = Object.entries(result.targets.hosts).filter(([host]) => host !== "admin");
  const summary = ({ outcome, cause, impact }) => `${outcome} ${cause} ${impact}`;
  return Object.fromEntries(hosts.map(([host, target]) => [host, summary(target)]));
}

/** A source may not show that it was `when` and not `until` that failed, and a console names no module. */
const cannotTell = {
  "posix.json": ["bad_when"],
  "console.log": ["bad_when", "killed_reading", "gives_up", "no_file"],
};

/** Asserts that an import of the run says what the manual does, as far as its source can tell. */
export function assertImported(result, name) {
  const found = findings(result);
  for (const host of cannotTell[name] ?? []) found[host] = found[host].replace("possible", "none");
  assert.deepEqual(found, expected, name);
  assert.deepEqual(result.plays, plays, name);
  assert.doesNotMatch(JSON.stringify(result), /marker-|Connection refused/, name);
}
