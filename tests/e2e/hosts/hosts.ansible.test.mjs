// Failures over real SSH. With PLAYPROOF_CAPTURES naming a folder, what Ansible printed is kept there.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import { imported } from "../fleet/support.mjs";
import { binary, folder, playproof, root, start, writeFiles } from "../support/cli.mjs";
import { login, password, startHosts, unavailable } from "./hosts.mjs";
import { assertImported, expected, findings, plays, troubledProject } from "./troubles.mjs";

const hasPosixCallback = () =>
  "ansible.posix.json" in
  JSON.parse(spawnSync("ansible-doc", ["-t", "callback", "-j", "ansible.posix.json"], { input: "" }).stdout);

function keepCaptures(target, cwd, keys, sources) {
  for (const name of sources) {
    const text = readFileSync(join(cwd, name), "utf8")
      .replaceAll(cwd, "/project")
      .replaceAll(keys, "/keys")
      .replace(/\/[\w./-]*\/(site|dist)-packages\//g, "/python/")
      .replace(/\b\w{8}-\w{4}-(?=\w{4}-\w{4}-000000)/g, "00000000-0000-");
    writeFiles(target, name.endsWith(".log") ? { [name]: text } : { [`${name}.gz`]: gzipSync(text) });
  }
}

describe("hosts with a real sshd and sudo", { skip: unavailable, concurrency: 2 }, () => {
  let hosts;
  before(async () => {
    hosts = await startHosts();
  });
  after(() => hosts.stop());

  function inside(cwd, command, options) {
    const [program, ...args] = [...hosts.within(cwd), ...command];
    return start(args, { program, ...options });
  }

  test("every way to fail gets its cause and impact, from every source of one run", async () => {
    const cwd = folder(troubledProject(hosts.keys));
    const env = { ANSIBLE_FORKS: "10", ANSIBLE_NOCOLOR: "1" };
    if (hasPosixCallback()) env.ANSIBLE_CALLBACK_PLUGINS = join(root, "tests/e2e/hosts/callbacks");
    // Runner starts playproof in place of ansible-playbook, so both see the same run.
    const launch = "run -o result.json -- site.yml -i hosts.json";
    const runner = `ansible-runner run . --project-dir . -p site.yml --json --binary "$0" --cmdline "${launch}"`;
    await inside(cwd, ["sh", "-c", `${runner} > runner-events.jsonl`, binary], { env }).done;
    const sources = ["runner-events.jsonl", ...(env.ANSIBLE_CALLBACK_PLUGINS ? ["posix.json"] : []), "console.log"];
    const events = readFileSync(join(cwd, "runner-events.jsonl"), "utf8").match(/^{.*/gm).map(JSON.parse);
    const printed = events
      .filter((event) => event.stdout)
      .map((event) => `${event.stdout}\n`)
      .join("");
    writeFiles(cwd, { "console.log": printed.replaceAll("\r\n", "\n") });
    if (process.env.PLAYPROOF_CAPTURES) keepCaptures(process.env.PLAYPROOF_CAPTURES, cwd, hosts.keys, sources);

    assert.ok(existsSync(join(cwd, "result.json")), printed);
    const text = readFileSync(join(cwd, "result.json"), "utf8");
    const result = JSON.parse(text);
    assert.deepEqual([findings(result), result.plays], [expected, plays]);
    assert.doesNotMatch(text, /marker-|Connection refused/);
    assert.equal(playproof(["verify", "result.json"], { cwd }).status, 0);
    const codes = (run) => Object.values(run.targets.hosts).map(({ failures }) => failures.map(({ code }) => code));
    for (const name of sources) {
      const [run] = imported([name], { cwd });
      assertImported(run, name);
      if (name.endsWith(".log")) continue;
      assert.deepEqual(codes(run), codes(result), name);
      const times = [result.started_at, run.started_at, run.finished_at, result.finished_at].map(Date.parse);
      assert.deepEqual(times, times.toSorted(), name);
      assert.ok(times.every(Number.isFinite), name);
    }
  });

  test("-k and -K are each asked once, and a wrong sudo password in fact gathering changes nothing", async () => {
    const all = {
      hosts: {
        right: { ansible_host: "127.0.2.1" },
        wrong_sudo: { ansible_host: "127.0.2.2", ansible_become_password: "nope" },
      },
      vars: { ...login(hosts.keys, { key: "stranger" }), ansible_pipelining: true },
    };
    const tasks = [{ assert: { that: "ansible_facts.user_id == 'root'" } }];
    const cwd = folder({
      "hosts.json": { all },
      "site.yml": [{ hosts: "all", become: true, gather_subset: ["!all", "!min", "user"], tasks }],
    });
    const command = '"$PLAYPROOF" run -o result.json -- site.yml -i hosts.json -k -K';
    const options = { stdio: "pipe", env: { PLAYPROOF: binary, SHELL: "/bin/sh" }, timeout: 300_000 };
    const { child, done } = inside(cwd, ["script", "--quiet", "--command", command, "/dev/null"], options);
    const prompts = /SSH password: |BECOME password\[defaults to SSH password\]: /g;
    let screen = "";
    let answered = 0;
    child.stdout.on("data", (text) => {
      screen += text;
      for (; answered < (screen.match(prompts)?.length ?? 0); answered++) child.stdin.write(`${password}\n`);
    });
    await done;
    assert.equal(answered, 2, screen);
    assert.doesNotMatch(screen, /marker-/);
    const result = JSON.parse(readFileSync(join(cwd, "result.json"), "utf8"));
    assert.deepEqual(
      findings(result),
      {
        right: "unchanged null none",
        wrong_sudo: "failed become_failed none",
      },
      screen,
    );
  });
});
