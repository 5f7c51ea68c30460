// `--awx`, against a loopback server that serves real runner events.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { binary, folder, start } from "../support/cli.mjs";
import { serve } from "./awx-server.mjs";
import { capture, codes, imported, jsonLines, onTerminal, outcomes, statuses, under } from "./support.mjs";

const token = "MARKER-token";
const password = "MARKER-pass:wörd";
const basic = Buffer.from(`operator:${password}`).toString("base64");
const eventsOf = (name) => jsonLines(readFileSync(capture(name, "runner-events.jsonl"), "utf8"));
const happy = eventsOf("happy-path");
const bothAvailable = { web1: "available", web2: "available" };
const settings = { CONTROLLER_OAUTH_TOKEN: token, CONTROLLER_VERIFY_SSL: "", no_proxy: "127.0.0.1" };

/** Imports job 7. Whatever happens, only GET is sent and no secret is printed. */
async function fetchJob({ url, requests }, { args = [], env } = {}) {
  const command = ["import", "--awx", url, "--job", "7", ...under("host_summary"), ...args];
  const done = await start(command, { env: { ...settings, ...env } }).done;
  assert.doesNotMatch(done.stdout + done.stderr, new RegExp(`MARKER|internal-web2|${basic.slice(0, 20)}`));
  assert.ok(requests.every(({ method }) => method === "GET"));
  return { ...done, results: jsonLines(done.stdout) };
}

function assertRefused(done, code) {
  assert.deepEqual([done.status, done.stdout], [2, ""]);
  assert.ok(done.stderr.includes(`[${code}]`), done.stderr);
}

const isPage = ({ url }) => url.pathname.endsWith("/job_events/");

describe("the AWX client", { concurrency: 4 }, () => {
  for (const prefix of ["/api/v2/", "/api/controller/v2/"]) {
    test(`a job under ${prefix} gives what its runner events give`, async (t) => {
      const job = { events: eventsOf("no-log"), job_type: "check", job_env: { KEY: "MARKER" }, extra_vars: "MARKER" };
      const server = await serve(t, { prefix, authorization: `Bearer ${token}`, jobs: { 7: job } });
      const [result] = (await fetchJob(server)).results;
      const [expected] = imported([capture("no-log", "runner-events.jsonl")], { operation: "host_summary" });
      assert.deepEqual(result.targets, expected.targets);
      assert.deepEqual(result.operation_result, { ...expected.operation_result, check_mode: true });
      assert.deepEqual([result.source, result.evidence, result.stage], ["awx", "observed", "result_validation"]);
    });
  }

  test("Basic credentials work, and wrong or misplaced ones are refused without being shown", async (t) => {
    const server = await serve(t, { authorization: `Basic ${basic}`, jobs: { 7: { events: happy } } });
    const env = { CONTROLLER_OAUTH_TOKEN: "", CONTROLLER_USERNAME: "operator", CONTROLLER_PASSWORD: password };
    assert.equal((await fetchJob(server, { env })).results[0].status, "succeeded");
    assertRefused(await fetchJob(server), "awx_denied");
    assertRefused(await fetchJob({ ...server, url: server.url.replace("//", "//me:MARKER@") }), "awx_settings");
  });

  test("a report that holds the token is withheld", async (t) => {
    const events = JSON.parse(JSON.stringify(eventsOf("no-log")).replace("internal-web1", token));
    const [result] = (await fetchJob(await serve(t, { jobs: { 7: { events } } }))).results;
    assert.equal(statuses(result).web1, "withheld");
  });

  test("pages have 200 rows in counter order, may overlap, and `next` is not followed", async (t) => {
    const warnings = Array.from({ length: 450 }, (_, index) => ({ event: "verbose", uuid: `w${index}` }));
    const events = [...warnings, ...happy].map((event, index) => ({ ...event, counter: index + 1 }));
    const elsewhere = await serve(t, {});
    const intercept = (request, body) =>
      isPage(request)
        ? [200, {}, { next: body.next && elsewhere.url, results: [...body.results, ...body.results] }]
        : undefined;
    const server = await serve(t, { jobs: { 7: { events } }, intercept });
    assert.deepEqual(statuses((await fetchJob(server)).results[0]), bothAvailable);
    assert.equal(server.requests.filter(isPage).length, 3);
    assert.deepEqual(elsewhere.requests, []);
  });

  test("a gap is read again, and reported if it stays", async (t) => {
    const job = { events: happy.filter(({ counter }) => counter !== 6) };
    const site = { jobs: { 7: job } };
    const server = await serve(t, site);
    const [broken] = (await fetchJob(server)).results;
    assert.deepEqual(
      [broken.status, statuses(broken).web1, codes(broken)],
      ["failed", "indeterminate", ["events_missing"]],
    );
    site.intercept = (request) => {
      if (isPage(request)) job.events = happy;
    };
    assert.deepEqual(statuses((await fetchJob(server)).results[0]), bothAvailable);
  });

  test("it waits for event processing, but not for ever", async (t) => {
    const job = { events: happy.slice(0, 6), event_processing_finished: false };
    const site = { jobs: { 7: job } };
    const server = await serve(t, site);
    const [cut] = (await fetchJob(server, { args: ["--wait", "1"] })).results;
    assert.deepEqual([cut.status, outcomes(cut).web1], ["failed", "unknown"]);
    let polls = 0;
    site.intercept = (request) => {
      if (!isPage(request) && ++polls === 2) Object.assign(job, { events: happy, event_processing_finished: true });
    };
    assert.equal((await fetchJob(server)).results[0].status, "succeeded");
  });

  test("429 and 5xx are tried again, no sooner than Retry-After says", async (t) => {
    const refusals = [[429, { "Retry-After": "1" }], [502, {}], undefined, [503, {}]];
    const server = await serve(t, { jobs: { 7: { events: happy } }, intercept: () => refusals.shift() });
    assert.equal((await fetchJob(server)).results[0].status, "succeeded");
    assert.ok(server.requests[1].at - server.requests[0].at >= 990);
  });

  test("a server that stays busy is given up", async (t) => {
    assertRefused(await fetchJob(await serve(t, { intercept: () => [500, {}, "MARKER"] })), "awx_unavailable");
    const patient = await serve(t, { intercept: () => [429, { "Retry-After": "3600" }] });
    assertRefused(await fetchJob(patient), "awx_unavailable");
    assert.equal(patient.requests.length, 1);
  });

  test("a redirect is followed only within the origin", async (t) => {
    const elsewhere = await serve(t, {});
    const moved = (base) => ({
      prefix: "/awx/api/v2/",
      jobs: { 7: { events: happy } },
      intercept: ({ url }) =>
        url.pathname.startsWith("/api") ? [302, { Location: base + url.pathname + url.search }] : undefined,
    });
    assert.equal((await fetchJob(await serve(t, moved("/awx")))).results[0].status, "succeeded");
    assertRefused(await fetchJob(await serve(t, moved(elsewhere.url))), "awx_redirect");
    assertRefused(await fetchJob(await serve(t, moved(""))), "awx_redirect");
    assert.deepEqual(elsewhere.requests, []);
  });

  test("an absent job, and an answer that is no job", async (t) => {
    assertRefused(await fetchJob(await serve(t, {})), "awx_no_such_job");
    assertRefused(await fetchJob(await serve(t, { intercept: () => [200, {}, "<html>MARKER"] })), "awx_bad_answer");
  });

  test("TLS is verified, against a custom CA if one is given", async (t) => {
    const cwd = folder();
    const request =
      "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem -days 2";
    const subject = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"];
    execFileSync("openssl", [...request.split(" "), ...subject], { cwd, stdio: "pipe" });
    const tls = { key: readFileSync(join(cwd, "key.pem")), cert: readFileSync(join(cwd, "cert.pem")) };
    const server = await serve(t, { tls, jobs: { 7: { events: happy } } });
    assertRefused(await fetchJob(server), "awx_tls");
    assert.deepEqual(server.requests, []);
    assert.equal((await fetchJob(server, { args: ["--ca-file", join(cwd, "cert.pem")] })).status, 0);
    assert.match((await fetchJob(server, { env: { CONTROLLER_VERIFY_SSL: "false" } })).stderr, /not checked/);
  });

  test("a workflow job gives every slice in order, or fails", async (t) => {
    const slice = (name, number) => ({ events: eventsOf(name), job_slice_number: number, job_slice_count: 2 });
    const site = { workflows: { 7: { nodes: [8, 9] } }, jobs: { 8: slice("unicode", 2), 9: slice("happy-path", 1) } };
    const server = await serve(t, site);
    const { results } = await fetchJob(server);
    assert.deepEqual(results.map(statuses), [bothAvailable, { münchen: "available", 東京: "available" }]);
    assert.deepEqual(results[0].meta, { awx_job: "9", awx_slice: "1/2" });
    for (const nodes of [[8], [8, null], [8, 10], []]) {
      site.workflows[7].nodes = nodes;
      assertRefused(await fetchJob(server), "awx_slice_absent");
    }
    const lone = await start(["triage", "--awx", server.url, "--job", "8", "--json"], { env: settings }).done;
    assert.deepEqual(codes(lone.json()), ["slice_absent"]);
  });

  test("progress shows on a terminal only", async (t) => {
    const server = await serve(t, { jobs: { 7: { events: happy } } });
    assert.equal((await fetchJob(server)).stderr, "");
    assert.match(
      await onTerminal([binary, "import", "--awx", server.url, "--job", "7"], settings),
      /Job 7: \d+ events/,
    );
  });
});
