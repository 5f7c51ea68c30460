import assert from "node:assert/strict";
import { test } from "node:test";
import { history, night, seeded } from "./nights.mjs";
import { raw, serve, tokenFor } from "./served.mjs";

const upload = (token, header) =>
  `POST /api/v1/runs HTTP/1.1\r\nHost: x\r\nConnection: close\r\nAuthorization: Bearer ${token}\r\n${header}\r\n\r\n`;
const statusOf = async (url, bytes) => Number((await (await raw(url, bytes)).closed).split(" ")[1]);

test("what is past a limit is refused before it is read, and nonsense stops nothing", async (t) => {
  const place = history();
  const write = tokenFor(place, "ci", "write");
  const server = await serve(t, place);
  const limit = 64 << 20;
  assert.equal(await statusOf(server.url, upload(write, `Content-Length: ${limit + 1}`)), 413);
  assert.equal(await statusOf(server.url, upload("wrong", "Content-Length: 1000")), 401);
  assert.equal(await statusOf(server.url, "GET /healthz HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n"), 400);
  const chunk = `${(limit + 1).toString(16)}\r\n${" ".repeat(limit + 1)}\r\n0\r\n\r\n`;
  assert.equal(await statusOf(server.url, upload(write, "Transfer-Encoding: chunked") + chunk), 413);
  assert.equal((await server.post(Buffer.alloc(8 << 20), "wrong")).status, 401);
  const longHeader = await (await raw(server.url, upload(write, `Long: ${"x".repeat(40_000)}`))).closed;
  assert.match(longHeader, /^(HTTP\/1.1 431|$)/);

  const random = seeded(7);
  const body = night(1, { a: 4 });
  const request = Buffer.from(upload(write, `Content-Length: ${body.length}`) + body);
  for (let round = 0; round < 300; round++) {
    const spoilt = Buffer.from(request.subarray(0, round % 3 ? request.length : random(request.length)));
    spoilt[random(Math.min(spoilt.length, round % 2 ? 200 : 2000) || 1)] = random(256);
    const { socket, closed } = await raw(server.url, spoilt);
    socket.end();
    await closed;
  }
  assert.equal((await server.post(night(2, { a: 4 }), write)).status, 201);
});

test("clients that drip, or only hold connections, are dropped and keep nobody out", async (t) => {
  const place = history();
  const write = tokenFor(place, "ci", "write");
  const server = await serve(t, place);
  const idle = [];
  for (let count = 0; count < 300; count++) idle.push(await raw(server.url));
  await idle[150].closed;
  const dripping = [
    await raw(server.url, "GET /healthz HTTP/1.1\r\nSlow: "),
    await raw(server.url, upload(write, "Content-Length: 100000")),
  ];
  const drip = setInterval(() => {
    for (const { socket } of dripping) socket.write("x");
  }, 200);
  t.after(() => clearInterval(drip));
  assert.equal((await server.post(night(1, { a: 4 }), write)).status, 201);
  await Promise.all([...idle, ...dripping].map(({ closed }) => closed));
});
