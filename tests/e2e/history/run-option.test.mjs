// `run --history`, under real Ansible, and what becomes of a signature on the way into a history.
import assert from "node:assert/strict";
import { test } from "node:test";
import { play, project, publish, standIn } from "../run/project.mjs";
import { makeKey, quiet } from "../signatures/keys.mjs";
import { history, idOf, night } from "./nights.mjs";

const into = ["--history", "--db", "h.db"];

test("a run stores its own result, with its signature and its contract", async () => {
  const key = makeKey();
  const p = project({ signers: key.signers });
  const ran = await p.run([...into, "-o", "result.json", "--sign", key.path], [], { env: quiet });
  assert.equal(ran.status, 0, ran.stderr);

  const { runs } = (await p.start(["history", "runs", "--db", "h.db", "--json"]).done).json();
  const id = idOf(p.read("result.json"));
  assert.deepEqual(
    runs.map((run) => [run.id, run.operation, run.check]),
    [[id, "note", "consistent"]],
  );
  const asked = await p.start(["query", id, "--db", "h.db", "--signers", "signers", "--select", "note", "--json"]).done;
  assert.equal(asked.status, 0, asked.stderr);
  assert.deepEqual(
    asked.json().rows.map(({ host, values }) => [host, ...values]),
    [
      ["web1", "fine"],
      ["web2", "fine"],
    ],
  );
});

test("a database that cannot be used is found before Ansible starts", async () => {
  const p = project({ ...standIn(), "h.db": "This is no database. ".repeat(50) });
  const { status, stderr } = await p.run(into);
  assert.equal(status, 2);
  assert.match(stderr, /h\.db/);
  assert.equal(p.has("started"), false);
});

test("the result is printed when the database breaks during the run", async () => {
  const spoil = { "ansible.builtin.raw": "rm h.db* && mkdir h.db", run_once: true };
  const p = project({ "site.yml": [play("web", [spoil, publish()])] });
  const ran = await p.run(into);
  assert.equal(ran.status, 2);
  assert.match(ran.stderr, /not in the history/);
  assert.equal(JSON.parse(ran.stdout.trim().split("\n").at(-1)).status, "succeeded");
});

test("`history add` says when redaction costs a result its signature", () => {
  const bytes = night(1, { web1: 4 }, { meta: { ticket: "hunter2hunter2" } });
  const place = history();
  place.write({ "r.json": bytes, "r.json.sig": makeKey().sign(bytes), secrets: "hunter2hunter2\n" });
  const { stderr } = place.run(["history", "add", "r.json", "--secrets-file", "secrets"]);
  assert.match(stderr, /The signature of r\.json is dropped/);
});
