import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { history, idOf, night, seeded } from "./nights.mjs";
import { serve, tokenFor } from "./served.mjs";

const kills = Number(process.env.PLAYPROOF_KILLS ?? 5);
const hosts = Object.fromEntries(Array.from({ length: 200 }, (_, index) => [`h${index}`, index + 1]));

/** Every run that was acknowledged is there, and every run that is there is whole. */
async function assertKept(server, read, sent, acknowledged) {
  const listed = [];
  for (let more = true; more; ) {
    const page = await (await server.ask(`api/v1/runs?limit=1000&before=${listed.at(-1)?.id ?? ""}`, read)).json();
    listed.push(...page.runs);
    ({ more } = page);
  }
  for (const { id, hosts: count } of listed) {
    assert.equal(count, 200);
    assert.equal(await (await server.ask(`api/v1/runs/${id}`, read)).text(), sent.get(id));
  }
  const stored = new Set(listed.map(({ id }) => id));
  assert.ok(acknowledged.length > 0);
  assert.deepEqual(
    acknowledged.filter((id) => !stored.has(id)),
    [],
  );
}

function sender(token) {
  const sent = new Map();
  const acknowledged = [];
  async function send(server) {
    const bytes = night(sent.size + 1, hosts);
    sent.set(idOf(bytes), bytes);
    const response = await server.post(bytes, token);
    if (response.status === 201) acknowledged.push(idOf(bytes));
    return [response.status, await response.json()];
  }
  return { sent, acknowledged, send };
}

test("killed at random moments under eight writers, it loses nothing that it acknowledged", async (t) => {
  const place = history();
  const read = tokenFor(place, "me", "read");
  const { sent, acknowledged, send } = sender(tokenFor(place, "ci", "write"));
  const random = seeded(3);
  for (let kill = 0; kill < kills; kill++) {
    const server = await serve(t, place);
    await send(server);
    const writers = Array.from({ length: 8 }, async () => {
      for (;;) {
        const [status] = await send(server).catch(() => []);
        if (!status) return;
        assert.equal(status, 201);
      }
    });
    await pause(random(120));
    await server.stop("SIGKILL");
    await Promise.all(writers);
  }
  await assertKept(await serve(t, place), read, sent, acknowledged);
  assert.equal(execFileSync("sqlite3", [place.database, "PRAGMA integrity_check"], { encoding: "utf8" }), "ok\n");
});

async function fillUp(server, send) {
  let refusals = 0;
  while (refusals < 16) {
    for (const [status, answer] of await Promise.all(Array.from({ length: 8 }, () => send(server)))) {
      if (status === 201) continue;
      assert.deepEqual([status, answer.diagnostics[0].code], [503, "unusable_database"]);
      refusals++;
    }
  }
}

test("past a limit on its files' size it refuses runs, and goes on when there is room", async (t) => {
  const place = history();
  const read = tokenFor(place, "me", "read");
  const { sent, acknowledged, send } = sender(tokenFor(place, "ci", "write"));
  const cramped = await serve(t, place, [], { within: ["prlimit", "--fsize=400000"] });
  await fillUp(cramped, send);
  await assertKept(cramped, read, sent, acknowledged);
  await cramped.stop("SIGKILL");
  const roomy = await serve(t, place);
  assert.equal((await send(roomy))[0], 201);
  await assertKept(roomy, read, sent, acknowledged);
});

const inOwnMounts = ["unshare", "--map-root-user", "--mount"];
const skip = spawnSync(inOwnMounts[0], [...inOwnMounts.slice(1), "true"]).status !== 0 && "no mount namespaces here";

test("on a full disk it refuses runs, and still answers readers", { skip }, async (t) => {
  const place = history();
  const read = tokenFor(place, "me", "read");
  const { sent, acknowledged, send } = sender(tokenFor(place, "ci", "write"));
  mkdirSync(join(place.cwd, "disk"));
  const onSmallDisk = `mount -t tmpfs -o size=1m none disk && cp data/playproof/history.db disk/ && exec "$@"`;
  const within = [...inOwnMounts, "sh", "-c", onSmallDisk, "sh"];
  const server = await serve(t, place, ["--db", "disk/history.db"], { within });
  await fillUp(server, send);
  await assertKept(server, read, sent, acknowledged);
  assert.match((await server.stop()).stderr, /disk is full/);
});
