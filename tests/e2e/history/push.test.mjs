import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { test } from "node:test";
import { start } from "../support/cli.mjs";
import { history, idOf, night } from "./nights.mjs";
import { serve, tokenFor } from "./served.mjs";

async function listen(t, handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

const bytes = night(1, { a: 4 });

function push(place, url, token) {
  place.write({ "result.json": bytes });
  const env = { ...place.env, PLAYPROOF_TOKEN: token };
  return start(["push", "result.json", "--to", url, "--json"], { cwd: place.cwd, env }).done;
}

test("under a prefix, and after a busy proxy and a lost answer, the run is stored once", async (t) => {
  const place = history();
  const write = tokenFor(place, "ci", "write");
  const server = await serve(t, place);
  const paths = [];
  const proxy = await listen(t, async (request, response) => {
    const body = await buffer(request);
    if (paths.push(request.url) === 1) return response.writeHead(502).end();
    const answer = await server.post(body, undefined, { authorization: request.headers.authorization });
    if (paths.length === 2) return request.socket.destroy();
    return response.writeHead(answer.status).end(await answer.text());
  });
  const pushed = await push(place, `${proxy}/ops/playproof/`, `${write}\r\n`);
  assert.equal(pushed.status, 0, pushed.stderr);
  assert.deepEqual(pushed.json().runs, [{ id: idOf(bytes), input: "result.json", new: false }]);
  assert.deepEqual(paths, Array(3).fill("/ops/playproof/api/v1/runs"));
  assert.equal(place.ask("runs").runs.length, 1);
});

test("a wrong token, a login page and a redirect are failures that do not show the token", async (t) => {
  const place = history();
  const read = tokenFor(place, "me", "read");
  const server = await serve(t, place);
  const paths = [];
  const other = await listen(t, (request, response) => {
    paths.push(request.url);
    const help = request.headers.authorization;
    if (request.url.startsWith("/moved")) response.writeHead(307, { location: "/elsewhere" });
    if (request.url.startsWith("/echo")) response.writeHead(400);
    response.end(JSON.stringify({ diagnostics: [{ code: "echo", help }] }));
  });
  for (const [url, token, message] of [
    [server.url, read, /needs a write token/],
    [server.url, "", /PLAYPROOF_TOKEN/],
    [`${server.url}#token=${read}`, read, /no user/],
    [`${other}/login`, read, /did not confirm/],
    [`${other}/echo`, read, /HTTP 400/],
    [`${other}/moved`, read, /redirect/],
  ]) {
    const { status, stdout, stderr } = await push(place, url, token);
    assert.equal(status, 2);
    assert.match(stderr, message);
    assert.ok(!(stdout + stderr).includes(read));
  }
  assert.equal(paths.length, 3);
});
