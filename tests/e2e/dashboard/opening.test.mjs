// Getting runs into the page, and the browser's own verdict on them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { folder, playproof, root, writeFiles } from "../support/cli.mjs";
import {
  assertAccessible,
  button,
  checked,
  drop,
  dropFromDisk,
  exportedCsv,
  fixtures,
  paste,
  pick,
  region,
  removeAll,
  showing,
  tableRows,
  visit,
} from "./page.mjs";
import { disks, hostile, hostileNames, monday, mount, resultOf, tuesday } from "./results.mjs";

const contract = fixtures("tests/compat/contract-1.0.json");
const captures = "tests/scenarios/happy-path/captures";

test("files are dropped or pasted, and a bad one loses nothing", async (t) => {
  const page = await visit(t);
  await drop(page.locator("main"), {
    "dropped.json": `\uFEFF${JSON.stringify(monday, null, "\t").replaceAll("\n", "\r\n")}`,
  });
  await showing(page, 4);
  await pick(page, {
    "notes.txt": "a shopping list",
    "cut.json": JSON.stringify(tuesday).slice(0, 400),
    "bad.yml": "{type: string, maxlength: 3}",
    "empty.log": "",
  });
  await page.getByText("Cannot use empty.log").waitFor();
  assert.equal(await page.getByRole("alert").count(), 4);
  await assertAccessible(page);
  await button(page, "Dismiss all 4").click();
  await button(page, "Files (1)").waitFor();
  await showing(page, 4);
  await page.getByLabel("Open…", { exact: true }).focus();
  await paste(page, JSON.stringify(tuesday));
  await showing(page, 5);
  assert.equal((await tableRows(page)).find(([host]) => host === "c.example")[1], "unreachable");
});

test("the one slice that failed is not folded away among those that succeeded", async (t) => {
  const page = await visit(t);
  const slice = (number) => [`${number}.json`, disks({ [`web${number}`]: number === 9 ? null : [mount("/", 1, 2)] })];
  await pick(page, Object.fromEntries([11, 10, 2, 1, 3, 9].map(slice)));
  await showing(page, 6);
  assert.match(await region(page, "Runs").innerText(), /1 failed.*5 succeeded\s+9\.json/s);
  assert.deepEqual(
    (await tableRows(page)).map(([host]) => host),
    ["web1", "web2", "web3", "web10", "web11", "web9"],
  );
  await assertAccessible(page);
});

test("a recording waits for its catalog and that for its schemas", async (t) => {
  const page = await visit(t);
  await pick(page, fixtures("tests/compat/run-1.0.recording", "tests/scenarios/catalog.yml"));
  await page.getByText("Cannot use catalog.yml").waitFor();
  await pick(
    page,
    fixtures(
      ...["host_summary", "host_notes", "release_summary"].map((name) => `tests/scenarios/schemas/${name}_v1.yml`),
    ),
  );
  await checked(page, "consistent");
  assert.equal(await page.getByRole("alert").count(), 0);
});

const sizeCatalog = `operations:\n  size:\n    result: ${JSON.stringify({
  protocol: "aim_output_v1",
  schema: "size_v1",
  schema_file: "size_v1.yml",
  scope: "per_host",
  required: true,
  sensitivity: "safe",
})}\n`;

test("a dropped folder is opened whole, and what is plainly something else is listed quietly", async (t) => {
  const page = await visit(t);
  const project = folder({
    "catalog.yml": sizeCatalog,
    "schemas/size_v1.yml": "type: integer",
    "site.yml": "- hosts: all\n  tasks:\n    - ping:\n",
    "runs/today.json": resultOf("size", { a: 7 }),
    "runs/2025/march/.retried/today.json": resultOf("size", { deep: null }),
  });
  await dropFromDisk(page, [project]);
  await showing(page, 2);
  assert.match(await region(page, "Runs").innerText(), /1 failed.*1 succeeded.*march.*consistent.*consistent/s);
  assert.equal(await page.getByRole("alert").count(), 0);
  await page.getByText("1 other file not used").click();
  await page.getByText(/site\.yml$/).waitFor();
});

test("a runner's folders and a saved AWX job are one run, as on the command line", async (t) => {
  const lines = readFileSync(join(root, "tests/scenarios/all-seven-counters/captures/runner-events.jsonl"), "utf8");
  const events = lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const job = "private/artifacts/7";
  const pageOf = (rows, next) => ({
    count: events.length,
    next,
    results: rows.map((event) => ({ ...event, type: "job_event", job: 7 })),
  });
  const cwd = folder({
    ...Object.fromEntries(events.map((event) => [`${job}/job_events/${event.counter}-${event.uuid}.json`, event])),
    [`${job}/status`]: "failed",
    [`${job}/rc`]: "4",
    [`${job}/stdout`]: events.map(({ stdout }) => stdout).join("\n"),
    "private/env/passwords": '{"Password:": "never-read"}',
    "awx/job.json": { id: 7, type: "job", status: "failed", job_type: "run", event_processing_finished: true },
    "awx/page-1.json": pageOf(events.slice(0, 25), "/api/v2/jobs/7/job_events/?page=2"),
    "awx/page-2.json": pageOf(events.slice(25), null),
  });
  const page = await visit(t);
  for (const path of [`${job}/job_events`, job, "private/artifacts", "private", "awx"]) {
    const { runs } = playproof(["triage", path, "--json"], { cwd }).json();
    await dropFromDisk(page, [join(cwd, path)]);
    await showing(page, 3);
    assert.deepEqual(
      [runs.length, await region(page, "Runs").count(), await page.getByRole("alert").count()],
      [1, 0, 0],
      path,
    );
    assert.match(
      await page.getByRole("article").innerText(),
      new RegExp(`failed.*Exit code ${runs[0].exit_code ?? "unknown"}`, "s"),
    );
    assert.deepEqual(
      (await tableRows(page)).map((row) => row.slice(0, 2)),
      [
        ["web2", "failed"],
        ["web3", "unreachable"],
        ["web1", "rescued"],
      ],
    );
    await removeAll(page);
  }

  const withoutPages = join(cwd, "awx/job.json");
  await dropFromDisk(page, [join(cwd, job, "job_events")]);
  await showing(page, 3);
  await dropFromDisk(page, [withoutPages]);
  await page
    .getByRole("alert")
    .getByText(/Give its event pages/)
    .waitFor();
  await showing(page, 3);

  // The ending belongs to the events that came with it, and not to those that were open.
  await dropFromDisk(
    page,
    ["job_events", "rc", "status"].map((name) => join(cwd, job, name)),
  );
  await button(page, `Files (${2 * events.length + 3})`).click();
  await page.getByRole("dialog").getByText("job_events (2)").first().waitFor();
  assert.doesNotMatch(await page.getByRole("dialog").innerText(), /^(rc|status)\b/m);
});

test("two files of one name both stay, and a pasted catalog finds a pasted schema", async (t) => {
  const page = await visit(t);
  await paste(page, sizeCatalog);
  await paste(page, "type: integer");
  await page.getByText(/waiting for a run: the catalog pasted text/).waitFor();
  await paste(page, "type: string");
  await page.getByText("Cannot use pasted text as a catalog").waitFor();
  await button(page, "Files (3)").click();
  await page.getByLabel("Name of pasted text (2)").fill("size_v1.yml");
  await page.keyboard.press("Enter");
  await page.goBack();
  await page.getByText(/waiting for a run: the catalog pasted text/).waitFor();
  for (const host of ["a", "b"]) await pick(page, { "result.json": resultOf("size", { [host]: 7 }) });
  await showing(page, 2);
  assert.match(await region(page, "Runs").innerText(), /result\.json.*\sconsistent.*result\.json \(2\).*\sconsistent/s);
});

test("Back closes a panel, and a sample never takes the place of a file", async (t) => {
  const page = await visit(t);
  await pick(page, contract);
  await button(page, "Try a sample run").click();
  await checked(page, "consistent");
  await page.getByText(/Audit: 0 findings in \d+ reports/).waitFor();
  await button(region(page, "Execution"), "dropped").click();
  await showing(page, 2);
  await page.getByRole("link", { name: "Compare" }).click();
  await page.getByRole("link", { name: "Run" }).click();
  await pick(page, { "tuesday.json": tuesday });
  await showing(page, 4);

  await button(page, "b.example").click();
  await page.getByRole("dialog").getByText("First action").waitFor();
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  assert.equal(await page.locator(":focus").innerText(), "b.example");
  await page.goBack();
  await page.waitForURL((url) => url.hash === "#tab=compare&outcome=dropped");
  await region(page, "This run").getByText("tuesday.json").waitFor();
  await button(page, "Files (2)").waitFor();
});

test("logs and events show how little they prove", async (t) => {
  const log = await visit(t);
  await pick(log, fixtures("tests/scenarios/all-seven-counters/captures/console-color.log"));
  await log.getByText("Outcomes are inferred from counters").waitFor();
  await showing(log, 3);
  const failed = (await tableRows(log)).find(([host]) => host === "web2");
  assert.match(failed.join("|"), /^web2\|failed\|.*Be failed\|4\|1\|0\|1\|1\|1\|1/);
  const events = await visit(t);
  await pick(events, { ...contract, ...fixtures(`${captures}/runner-events.jsonl`) });
  await events.getByRole("article").getByText("Weaker than proof").waitFor();
  await button(region(events, "Reports"), "available").waitFor();
});

test("a bare operation_result and a global report are shown", async (t) => {
  const page = await visit(t);
  await pick(page, { "bare.json": tuesday.operation_result });
  await showing(page, 4);
  assert.deepEqual((await tableRows(page))[0].slice(0, 3), ["b.example", "not recorded", "available"]);
  assert.ok(await button(page, "Export CSV").isDisabled());
  const run = resultOf("release", { "z.example": { version: "7.1" } });
  Object.assign(run.operation_result, { scope: "global", global: run.operation_result.hosts["z.example"], hosts: {} });
  await pick(page, { "global.json": run });
  await region(page, "Global report").getByText("7.1").waitFor();
  await removeAll(page);
  await pick(page, { "global.json": run });
  await showing(page, 1);
  const cwd = folder({ "global.json": run });
  const { stdout } = playproof(["report", "global.json", "--format", "csv"], { cwd });
  assert.equal(await exportedCsv(page), `\ufeff${stdout}`);
});

test("the site carries a policy that allows only its own files and WebAssembly", async (t) => {
  const page = await visit(t);
  const policy = await page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute("content");
  assert.match(policy, /^default-src 'none';/);
  const sources = policy.split(";").flatMap((directive) => directive.trim().split(" ").slice(1));
  assert.deepEqual([...new Set(sources)].sort(), ["'none'", "'self'", "'wasm-unsafe-eval'"]);
});

function reportOn(result, ...options) {
  const cwd = folder({ "result.json": result });
  const { status, stdout } = playproof(["report", "result.json", "--format", "html", ...options], { cwd });
  assert.equal(status, 0);
  return stdout;
}

function saved(html) {
  const path = folder();
  writeFiles(path, { "run report.html": html });
  return pathToFileURL(join(path, "run report.html")).href;
}

test("the one-file report opens from disk with no network, and verifies itself", async (t) => {
  const html = reportOn(
    fixtures("tests/compat/result-1.0.json")["result-1.0.json"],
    "-c",
    join(root, "tests/scenarios/catalog.yml"),
  );
  const page = await visit(t, saved(html), { offline: true });
  await checked(page, "consistent");
  await page.getByText("agree with each other and with").waitFor();
  await button(page, "web1").click();
  await page.getByRole("dialog").getByText("First action").waitFor();

  await page.goBack();
  await page.getByRole("link", { name: "Schemas" }).click();
  await region(page, "Backward").waitFor();

  const edited = html.replace(/"cpu_count":\d+/, '"cpu_count":0');
  assert.ok(edited !== html);
  await checked(await visit(t, saved(edited), { offline: true }), "inconsistent");
});

test("the report carries the contract of every run in it", async (t) => {
  const cwd = folder({
    "catalog.yml": sizeCatalog,
    "schemas/size_v1.yml": "type: integer",
    "a.json": resultOf("size", { a: 7 }),
    ...fixtures("tests/compat/result-1.0.json"),
  });
  const { stdout } = playproof(["report", ".", join(root, "tests/compat/contract-1.0.json"), "--format", "html"], {
    cwd,
  });
  const page = await visit(t, saved(stdout), { offline: true });
  assert.deepEqual(
    await page.locator("[data-check]").evaluateAll((marks) => marks.map(({ dataset }) => dataset.check)),
    ["consistent", "consistent"],
  );
});

test("hostile names and strings stay text in the report", async (t) => {
  const page = await visit(t, `${saved(reportOn(hostile))}#list=filesystems`, { offline: true });
  await checked(page, "consistent");
  await showing(page, hostileNames.length);
  const rows = await tableRows(page);
  for (const name of [...hostileNames.slice(0, 6), "\\u{202e}moc.live", "__proto__"]) {
    assert.ok(
      rows.some(([host, , , mount]) => host === name && mount === name),
      name,
    );
  }
  await button(page, "onerror").click();
  await page.getByRole("dialog").getByRole("cell", { name: "onerror" }).waitFor();
  assert.deepEqual(
    [await page.title(), await page.locator("main :is(img, script, a)").count()],
    ["filesystem_usage: succeeded · playproof", 0],
  );
});
