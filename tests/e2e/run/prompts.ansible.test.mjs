import assert from "node:assert/strict";
import { test } from "node:test";
import { binary } from "../support/cli.mjs";
import { play, project, publish, statuses } from "./project.mjs";

/** Runs a shell command on a pseudo-terminal, and types each answer when its prompt shows. Gives the screen. */
async function converse(p, command, answers) {
  const options = {
    program: "script",
    stdio: "pipe",
    env: { PLAYPROOF: binary, SHELL: "/bin/bash" },
    timeout: 120_000,
  };
  const { child, done } = p.start(["--quiet", "--return", "--command", command, "/dev/null"], options);
  const waiting = [...answers];
  let unread = "";
  child.stdout.on("data", (text) => {
    unread += text;
    if (waiting.length === 0 || !unread.includes(waiting[0][0])) return;
    unread = "";
    child.stdin.write(waiting.shift()[1]);
  });
  const { status, stdout } = await done;
  assert.deepEqual(waiting, [], stdout);
  p.assertClean();
  return { status, screen: stdout };
}

async function encrypt(p, name) {
  const options = { program: "ansible-vault", env: { ANSIBLE_VAULT_IDENTITY_LIST: "vault-key" } };
  assert.equal((await p.start(["encrypt", name], options).done).status, 0);
}

const run = '"$PLAYPROOF" run note -o result.json -- -i hosts.ini';
const count = (text, part) => text.split(part).length - 1;

// Prompts as sudo does, keeps the answer, and runs the command as the same user.
const sudo = `#!/bin/sh
while [ "$1" != -u ]; do [ "$1" = -p ] && printf %s "$2" >&2; shift; done
IFS= read -r answer
printf %s "$answer" > "$(dirname "$0")/../become-answer"
shift 2
exec "$@"
`;

test("become, vault and variable prompts are each asked once, and the passwords are secrets", async () => {
  const notes = { web1: "{{ colour }} {{ locked }}", web2: "x marker become x", db1: "marker-vault" };
  const elevated = { raw: "true", become: true, when: "inventory_hostname == 'web1'" };
  const p = project({
    "ansible.cfg": "[privilege_escalation]\nbecome_allow_same_user = true\n",
    "bin/sudo": sudo,
    "vault-key": "marker-vault\n",
    "locked.yml": "locked: opened\n",
    "site.yml": [
      play("all", [elevated, publish("{{ notes[inventory_hostname] }}")], {
        vars: { notes },
        vars_files: ["locked.yml"],
        vars_prompt: [{ name: "colour", prompt: "Colour", private: false }],
      }),
    ],
  });
  await encrypt(p, "locked.yml");
  const answers = [
    ["BECOME password: ", " marker become \n"],
    ["Vault password: ", "marker-vault\n"],
    ["Colour: ", "green\n"],
  ];
  const { screen } = await converse(p, `${run} -K --ask-vault-pass`, answers);
  for (const [prompt] of answers) assert.equal(count(screen, prompt), 1, screen);
  assert.doesNotMatch(screen, /marker/);
  assert.equal(p.read("become-answer"), " marker become ");
  assert.deepEqual(statuses(p.result()), { db1: "withheld", web1: "available", web2: "withheld" });
  assert.equal(p.result().operation_result.hosts.web1.data.note, "green opened");
});

test("prompts that ansible.cfg asks for are asked once too, and open an encrypted inventory and -e file", async () => {
  const p = project({
    "ansible.cfg": "[defaults]\nask_pass = true\nvault_identity_list = team@prompt\n",
    "vault-key": "marker-vault\n",
    "locked.yml": "db_password: marker-locked\n",
    "site.yml": [play("web", [publish("{{ db_password if inventory_hostname == 'web1' else 'marker-ssh' }}")])],
  });
  await Promise.all([encrypt(p, "hosts.ini"), encrypt(p, "locked.yml")]);
  const answers = [
    ["SSH password: ", "marker-ssh\n"],
    ["Vault password (team): ", "marker-vault\n"],
  ];
  const command = `${run.replace("-o", "--targets all -o")} -e @locked.yml`;
  const { screen } = await converse(p, command, answers);
  assert.equal(count(screen, "password"), 2, screen);
  assert.deepEqual(statuses(p.result()), { db1: "missing", web1: "withheld", web2: "withheld" });
});

test("a vault password from a pipe serves both the listing and the run", async () => {
  const p = project({ "vault-key": "marker-vault\n" });
  await encrypt(p, "hosts.ini");
  const { status, screen } = await converse(p, `${run} --vault-password-file <(cat vault-key)`, []);
  assert.equal(status, 0, screen);
});

for (const [where, flag, prompt] of [
  ["a password prompt", "-K", "BECOME password: "],
  ["a prompt of the playbook", "", "Word: "],
]) {
  test(`Ctrl-C at ${where} cancels the run and leaves the terminal echoing`, async () => {
    const p = project({ "site.yml": [play("web", [publish()], { vars_prompt: [{ name: "word", prompt: "Word" }] })] });
    const { screen } = await converse(p, `trap : INT; ${run} ${flag}; stty -a`, [[prompt, "\x03"]]);
    assert.equal(p.result().status, "cancelled");
    assert.match(screen, / echo /);
  });
}
