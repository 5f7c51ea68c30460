import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { contract, history, idOf, night, timeOf } from "./nights.mjs";
import { serve, tokenFor } from "./served.mjs";

const codeOf = async (response) => [response.status, (await response.json()).diagnostics[0].code];

test("it starts with nothing, and its first token is shown once and can read", async (t) => {
  const place = history();
  const server = await serve(t, place);
  assert.deepEqual((await (await server.ask("api/v1/runs", server.firstToken)).json()).runs, []);
  assert.equal((await server.ask("healthz")).status, 200);
  assert.match(place.run(["serve", "--listen", new URL(server.url).host]).stderr, /another program does/);
  const { status, stderr } = await server.stop();
  assert.equal(status, 0);
  assert.ok(!stderr.includes(server.firstToken) && !stderr.includes("warning"));
  assert.equal((await serve(t, place)).firstToken, undefined);
});

test("a run is stored once, comes back exactly, and is answered for as the commands do", async (t) => {
  const place = history();
  const [read, write] = [tokenFor(place, "me", "read"), tokenFor(place, "ci", "write")];
  const server = await serve(t, place, ["-c", "catalog.yml"]);
  const odd = "a/b ?#%é";
  const runs = [1, 2, 3].map((day) => ` ${night(day, { [odd]: day, b: "no_route" })}\r\n`);
  for (const bytes of runs) {
    const created = await server.post(bytes, write);
    assert.deepEqual([created.status, await created.json()], [201, { id: idOf(bytes), new: true }]);
  }
  assert.equal((await server.post(runs[0], write)).status, 200);
  const get = (path) => server.ask(`api/v1/${path}`, read);
  assert.equal(await (await get(`runs/${idOf(runs[0])}`)).text(), runs[0]);
  assert.deepEqual(await (await get(`runs/${idOf(runs[0])}/contract`)).json(), contract);
  for (const [path, args] of [
    ["runs", ["runs"]],
    ["failing?runs=3", ["failing", "--runs", "3"]],
    [`silent?for=1d&now=${timeOf(3)}`, ["silent", "--for", "1d", "--now", timeOf(3)]],
    [`hosts/${encodeURIComponent(odd)}?select=cpu_count`, ["host", odd, "--select", "cpu_count"]],
  ]) {
    const response = await get(path);
    assert.deepEqual([response.status, await response.json()], [200, place.ask(...args)]);
  }
  const page = await (await get(`runs?limit=1&before=${idOf(runs[2])}`)).json();
  assert.deepEqual([page.runs.map(({ id }) => id), page.more], [[idOf(runs[1])], true]);
  const metrics = await (await server.ask("metrics", read)).text();
  assert.match(metrics, /^playproof_history_host_failing_runs\{work="summary",host="b"\} 3$/m);
  assert.doesNotMatch(metrics, /heard_timestamp_seconds\{work="summary",host="b"/);

  for (const path of [`runs/${"0".repeat(64)}`, `runs/${idOf(runs[0])}/signature`, "hosts/%ff", "nothing"]) {
    assert.equal((await get(path)).status, 404, path);
  }
  for (const path of ["runs?limit=-1", "failing?runs=x", "silent?for=7", "hosts/b?select=(", "hosts/b?select=%ff"]) {
    assert.equal((await get(path)).status, 400, path);
  }
});

test("it stores only what intake accepts under its catalog", async (t) => {
  const place = history();
  const write = tokenFor(place, "ci", "write");
  const server = await serve(t, place, ["-c", "catalog.yml"]);
  const good = night(1, { a: 4 });
  const foreign = night(1, { a: 4 }, { operation: "other", under: { ...contract, schema: "other_v1" } });
  writeFileSync(join(place.cwd, "other.json"), JSON.stringify({ ...contract, schema: "other_v1" }));
  writeFileSync(join(place.cwd, "foreign.json"), foreign);
  const report = place.run(["report", "foreign.json", "other.json", "--format", "html"]);
  assert.equal(report.status, 0, report.stderr);
  const bare = JSON.stringify(JSON.parse(good).operation_result);
  const changed = good.replace(contract.schema_digest, `sha256:${"0".repeat(64)}`);
  for (const body of [
    night(1, { a: -4 }),
    foreign,
    report.stdout,
    bare,
    changed,
    good + good,
    good.slice(0, 200),
    "[".repeat(1e5),
    "",
  ]) {
    const refused = await server.post(body, write);
    assert.equal(refused.status, 422, body.slice(0, 200));
    assert.ok((await refused.json()).diagnostics[0].help);
  }
  assert.deepEqual(place.ask("runs").runs, []);
});

test("a token has one role, counts only in its header, is never kept or logged, and is revoked at once", async (t) => {
  const place = history();
  const [read, write] = [tokenFor(place, "me", "read"), tokenFor(place, "ci", "write")];
  const server = await serve(t, place);
  const bytes = night(1, { a: 4 });
  assert.equal((await server.post(bytes, write)).status, 201);
  const id = idOf(bytes);
  const paths = ["runs", `runs/${id}`, `runs/${id}/contract`, `runs/${id}/signature`, "hosts/a", "failing", "silent"];
  for (const path of [...paths.map((each) => `api/v1/${each}`), "metrics"]) {
    assert.deepEqual(await codeOf(await server.ask(path, write)), [403, "token_refused"]);
    for (const wrong of [undefined, read.slice(0, -1)]) assert.equal((await server.ask(path, wrong)).status, 401);
    const elsewhere = await server.ask(`${path}?token=${read}`, undefined, { headers: { cookie: `token=${read}` } });
    assert.equal(elsewhere.status, 401);
  }
  assert.equal((await server.post(night(2, { a: 4 }), read)).status, 403);
  assert.equal((await server.post(night(2, { a: 4 }))).status, 401);

  const asking = { origin: "https://other.example", "access-control-request-method": "POST" };
  const preflight = await server.ask("api/v1/runs", undefined, { method: "OPTIONS", headers: asking });
  assert.deepEqual([preflight.status, preflight.headers.get("access-control-allow-origin")], [405, null]);

  assert.match(place.run(["token", "add", "ci", "--role", "read"]).stderr, /already/);
  assert.equal(place.run(["token", "revoke", "ci"]).status, 0);
  assert.equal((await server.post(night(2, { a: 4 }), write)).status, 401);
  const listed = place.run(["token", "list", "--json"]);
  assert.deepEqual(
    listed.json().tokens.map(({ name, role }) => [name, role]),
    [["me", "read"]],
  );
  const { stdout, stderr } = await server.stop();
  const kept =
    stdout + stderr + listed.stdout + place.run(["token", "revoke", read]).stderr + readFileSync(place.database);
  for (const token of [read, write]) assert.ok(!kept.includes(token.slice(-32)));
  assert.equal(place.ask("runs").runs.length, 1);
});

test("under --signers it takes only runs that they signed, and hands the signature back", async (t) => {
  const place = history();
  const file = (name) => readFileSync(join(place.cwd, name), "utf8");
  const keygen = (...args) => execFileSync("ssh-keygen", ["-q", ...args], { cwd: place.cwd, stdio: "pipe" });
  for (const key of ["ci", "stranger"]) keygen("-t", "ed25519", "-N", "", "-f", key);
  const [signed, strange, unsigned] = [1, 2, 3].map((day) => night(day, { a: 4 }));
  place.write({ signed, strange, unsigned, signers: `ci@example ${file("ci.pub")}` });
  keygen("-Y", "sign", "-n", "playproof", "-f", "ci", "signed");
  keygen("-Y", "sign", "-n", "playproof", "-f", "stranger", "strange");
  const [read, write] = [tokenFor(place, "me", "read"), tokenFor(place, "ci", "write")];
  const server = await serve(t, place, ["--signers", "signers"]);
  const push = (name) => place.run(["push", name, "--to", server.url], { env: { PLAYPROOF_TOKEN: write } }).status;
  assert.deepEqual(["signed", "strange", "unsigned"].map(push), [0, 1, 1]);

  const header = (value) => ({ "playproof-signature": value });
  assert.equal((await server.post(unsigned, write, header(btoa(file("signed.sig"))))).status, 422);
  assert.equal((await server.post(unsigned, write, header("not Base64!"))).status, 422);
  const inner = file("signed.sig").replace(/-----.*|\n/g, "");
  assert.equal((await server.post(signed, write, header(inner))).status, 200);
  assert.equal(await (await server.ask(`api/v1/runs/${idOf(signed)}/signature`, read)).text(), file("signed.sig"));
  assert.deepEqual(
    place.ask("runs").runs.map(({ id, signed_by }) => [id, signed_by]),
    [[idOf(signed), "ci@example"]],
  );
  assert.equal(place.run(["triage", idOf(signed), "--signers", "signers"]).status, 0);
  assert.equal(place.run(["history", "add", "unsigned", "--signers", "signers"]).status, 1);
});

test("every work is listed whatever the page, and `through` gives a run and the earlier ones of its work", async (t) => {
  const plain = (day) => night(day, { a: day === 3 ? "timeout" : 1 }, { operation: null });
  const runs = [plain(1), night(2, { a: 1 }), plain(3), plain(4), night(5, { a: 1 })];
  const ids = runs.map(idOf);
  const server = await serve(t, history(...runs));
  const ask = (query) => server.ask(`api/v1/runs?${query}`, server.firstToken);
  const last = (index) => ({ last_run: ids[index], last_time: timeOf(index + 1), last_status: "succeeded" });
  assert.deepEqual((await (await ask("limit=1")).json()).works, [
    { work: "summary", operation: "summary", ...last(4), runs: 2 },
    { work: "Nightly", operation: null, ...last(3), runs: 3 },
  ]);
  const page = await (await ask(`through=${ids[2]}`)).json();
  assert.deepEqual(
    page.runs.map(({ id, newly_broken }) => [id, newly_broken]),
    [
      [ids[2], ["a"]],
      [ids[0], []],
    ],
  );
  assert.deepEqual(await codeOf(await ask(`through=${"0".repeat(64)}`)), [404, "unknown_run"]);
});

test("`push --time` gives the history that `history add --time` does", async (t) => {
  const run = (failed) => `PLAY [Nightly] ****\n\nPLAY RECAP ****\na : ok=1 changed=0 unreachable=0 failed=${failed}\n`;
  const [local, served] = [history(), history()];
  const env = { PLAYPROOF_TOKEN: tokenFor(served, "ci", "write") };
  const { url } = await serve(t, served);
  const inputs = [run(0) + run(1), night(null, { b: 4 }), run(1) + run(0)];
  for (const [index, input] of inputs.entries()) {
    local.add(input, "--time", timeOf(index + 1));
    assert.equal(served.run(["push", "-", "--time", timeOf(index + 1), "--to", url], { input, env }).status, 0);
  }
  const { runs } = served.ask("runs");
  assert.deepEqual(runs, local.ask("runs").runs);
  assert.deepEqual(
    runs.map(({ time, time_source }) => [time, time_source]),
    [3, 3, 2, 1, 1].map((day) => [timeOf(day), "given"]),
  );
});

test("a misspelt parameter is refused", async (t) => {
  const server = await serve(t, history(night(1, { a: 4 })));
  for (const path of ["failing?run=3", "runs?with=host"])
    assert.deepEqual(await codeOf(await server.ask(`api/v1/${path}`, server.firstToken)), [400, "invalid_argument"]);
});
