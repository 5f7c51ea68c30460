import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { play, project } from "../run/project.mjs";
import { binary } from "../support/cli.mjs";
import { login, startHosts, unavailable } from "./hosts.mjs";

test("the run's ssh masters end with it, although it spares what a task detached", { skip: unavailable }, async (t) => {
  const hosts = await startHosts();
  t.after(() => hosts.stop());
  const local = {
    raw: "ps -A -o args= > seen; setsid sleep 600 >/dev/null 2>&1 & echo $! > id",
    delegate_to: "localhost",
  };
  const p = project({ "site.yml": [play("all", [{ raw: "true" }, local])], "login.json": login(hosts.keys) });
  const [program, ...inside] = hosts.within(p.path);
  const command = [binary, "run", "--", "site.yml", "-i", "127.0.0.2,", "-e", "@login.json"];
  const run = await p.start([...inside, ...command], { program }).done;
  assert.equal(run.status, 0, run.stdout + run.stderr);
  const left = p.processes();
  process.kill(Number(p.read("id")));
  assert.deepEqual(left, [p.read("id").trim()]);
  const sockets = inside.at(-1).split("=")[1];
  assert.ok(p.read("seen").includes(`ssh: ${sockets}`), "a master was running");
  assert.ok(!execFileSync("ps", ["-A", "-o", "args="], { encoding: "utf8" }).includes(`ssh: ${sockets}`));
});
