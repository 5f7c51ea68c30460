// A database of version 1. Every later version must open it, so never write it anew.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { history, idOf, night } from "../e2e/history/nights.mjs";
import { serve } from "../e2e/history/served.mjs";
import { assertHas, stored } from "./support.mjs";

/** It opens only this file. */
const readToken = "playproof_9a92b55304151a9007b6d7b4f26f1ed34222b2ebf6850bf02a114ce01211d969";
const [older, signed] = [stored("result-1.0.json"), stored("result-1.1.json")];

function opened() {
  const place = history();
  const database = readFileSync(new URL("history-1.db", import.meta.url));
  place.write({ "data/playproof/history.db": database, signers: stored("history-1.signers") });
  return place;
}

test("its runs, streaks and values are there, and it takes more", () => {
  const place = opened();
  assertHas(place.ask("runs").runs, [
    { time_source: "arrival", operation: null, plays: ["Deploy"] },
    { id: idOf(signed), time: JSON.parse(signed).started_at, time_source: "own", signed_by: "ci@example" },
    { id: idOf(older), time: "2026-03-01T02:00:00Z", time_source: "given", newly_broken: ["web2", "web3"] },
  ]);
  assertHas(place.ask("failing", "--runs", "2").hosts, [
    { host: "web2", runs: 2, since: "2026-03-01T02:00:00Z", cause: "command_failed" },
    { host: "web3", runs: 2, outcome: "unreachable" },
  ]);
  assertHas(place.ask("silent", "--for", "1d", "--now", "2026-12-27T00:00:00Z").hosts, [
    { host: "web3", last_heard: null, reason: "not_reached" },
  ]);
  assertHas(place.ask("host", "web1", "--operation", "host_summary", "--select", "cpu_count").runs, [
    { outcome: "rescued", values: [4] },
    { outcome: "ignored", values: [4] },
  ]);
  assertHas(place.run(["triage", idOf(signed), "--signers", "signers", "--json"]).json().runs, [
    { check: "consistent", signature: { status: "trusted" } },
  ]);
  assertHas([...place.add(signed), ...place.add(night(1, { a: 4 }))], [{ new: false }, { new: true }]);
});

test("its token opens the exact bytes and their contract", async (t) => {
  const server = await serve(t, opened());
  for (const bytes of [older, signed]) {
    const path = `api/v1/runs/${idOf(bytes)}`;
    assert.equal(await (await server.ask(path, readToken)).text(), bytes);
    assertHas(await (await server.ask(`${path}/contract`, readToken)).json(), JSON.parse(stored("contract-1.0.json")));
  }
});

test("its views keep their columns", () => {
  const place = opened();
  place.ask("runs");
  const row = (view, more = "1") => {
    const statement = `SELECT * FROM ${view} WHERE run = '${idOf(older)}' AND ${more}`;
    return JSON.parse(execFileSync("sqlite3", ["-json", place.database, statement]));
  };
  const run = { time: Date.parse("2026-03-01T02:00:00Z") / 1000, work: "host_summary", check_mode: 0 };
  assertHas(row("run_outcomes", "outcome = 'failed'"), [{ ...run, hosts: 1 }]);
  assertHas(row("host_runs", "host = 'web2'"), [
    { ...run, outcome: "failed", cause: null, impact: null, report_status: "missing" },
  ]);
  assertHas(row("host_reports", "json_extract(CAST(sqlar_uncompress(data, size) AS TEXT), '$.cpu_count') = 4"), [
    { ...run, host: "web1" },
  ]);
});
