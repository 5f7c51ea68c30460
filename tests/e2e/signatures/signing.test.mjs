// `sign` and `run --sign`, the latter on stand-ins for Ansible.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { project, standIn, until } from "../run/project.mjs";
import { binary, folder, start, writeFiles } from "../support/cli.mjs";
import { judge, makeKey, quiet } from "./keys.mjs";
import { place, run } from "./runs.mjs";

const key = makeKey();
const result = run();
const holds = (cwd, name, { signers } = key) =>
  judge(readFileSync(join(cwd, name)), readFileSync(join(cwd, `${name}.sig`)), signers);

test("sign replaces an older signature, and signs nothing that is not a consistent result", () => {
  const spoilt = result.replace('"cpu_count":9', '"cpu_count":"nine"');
  const cli = place({ "r.json": result, "r.json.sig": "older", "bad.json": spoilt, "a.log": "PLAY [all] ****\n" });
  assert.deepEqual([cli(`sign r.json --key ${key.path}`).status, holds(cli.cwd, "r.json")], [0, true]);
  for (const [name, status] of [
    ["bad.json", 1],
    ["a.log", 2],
    ["catalog.yml", 2],
    ["absent.json", 2],
    ["-", 2],
  ]) {
    assert.equal(cli(`sign ${name} --key ${key.path}`).status, status, name);
    assert.ok(!existsSync(join(cli.cwd, `${name}.sig`)));
  }
});

test("a passphrase is typed on the terminal", async () => {
  const locked = makeKey("ed25519", { passphrase: "throw-away" });
  const { cwd } = place({ "r.json": result });
  const command = `${binary} sign r.json --key ${locked.path}`;
  const { child, done } = start(["-qec", command, "/dev/null"], { cwd, program: "script", stdio: "pipe", env: quiet });
  child.stdout.on("data", (text) => text.includes("passphrase") && child.stdin.write("throw-away\n"));
  assert.deepEqual([(await done).status, holds(cwd, "r.json", locked)], [0, true]);
});

test("an agent signs for a public key", async (t) => {
  const env = { SSH_AUTH_SOCK: join(folder(), "agent") };
  const agent = spawn("ssh-agent", ["-D", "-a", env.SSH_AUTH_SOCK], { stdio: "ignore" });
  t.after(() => agent.kill());
  await until(() => existsSync(env.SSH_AUTH_SOCK), "the agent");
  const cli = place({ "r.json": result, "ci.pub": key.line });
  assert.equal(cli("sign r.json --key ci.pub", { env }).status, 2);
  spawnSync("ssh-add", [key.path], { env: { ...process.env, ...env } });
  assert.deepEqual([cli("sign r.json --key ci.pub", { env }).status, holds(cli.cwd, "r.json")], [0, true]);
});

function projectWithKey(behaviour) {
  const p = project({ ...standIn(behaviour), "result.json": result, "result.json.sig": key.sign(result) });
  copyFileSync(key.path, join(p.path, "key"));
  return p;
}

test("run --sign signs a failed run too, and keeps its exit code", async () => {
  const p = projectWithKey({ run: "exit 2" });
  const { status } = await p.run(["-o", "result.json", "--sign", "key"], [], { env: quiet });
  assert.deepEqual([status, p.result().exit_code, holds(p.path, "result.json")], [1, 2, true]);
});

test("an unusable key or destination is found before Ansible starts", async () => {
  const p = projectWithKey();
  writeFiles(p.path, { "only.pub": key.line });
  const unsupported = makeKey("ecdsa", { bits: 384 }).path;
  const mistakes = [
    ...["absent", "hosts.ini", "only.pub", unsupported].map((name) => `-o result.json --sign ${name}`),
    "--sign key",
    "-o key --sign key",
  ];
  for (const words of mistakes) {
    const { status } = await p.run(words.split(" "), [], { env: quiet });
    assert.deepEqual([status, p.has("started"), holds(p.path, "result.json")], [2, false, true], words);
  }
});

test("when signing fails after the run, the result is kept without the older signature", async () => {
  const p = projectWithKey({ run: "rm key" });
  const { status, stderr } = await p.run(["-o", "result.json", "--sign", "key"], [], { env: quiet });
  assert.deepEqual([status, p.result().operation, p.has("result.json.sig")], [2, "note", false]);
  assert.match(stderr, /saved without a signature/);
});

test("a run without --sign leaves no signature of an earlier result", async () => {
  const p = projectWithKey();
  await p.run(["-o", "result.json"]);
  assert.deepEqual([p.result().operation, p.has("result.json.sig")], ["note", false]);
});

test("a retry starts only from a result that is accepted", async () => {
  const p = project(standIn());
  const earlier = run({ web1: "connection_refused" }, { operation: null, plays: [] });
  writeFiles(p.path, { "earlier.json": earlier, signers: key.signers });
  const retry = () => p.run(["--retry", "earlier.json", "--signers", "signers", "--max-age", "2h"]);
  assert.deepEqual([/signature_absent/.test((await retry()).stderr), p.has("started")], [true, false]);
  writeFiles(p.path, { "earlier.json.sig": key.sign(earlier) });
  await retry();
  assert.ok(p.has("started"));
});
