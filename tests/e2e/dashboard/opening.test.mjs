// Getting runs into the page, and the browser's own verdict on them.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { folder, playproof, root, writeFiles } from "../support/cli.mjs";
import { assertAccessible, button, checked, fixtures, pick, region, showing, tableRows, visit } from "./page.mjs";
import { disks, hostile, hostileNames, monday, mount, resultOf, tuesday } from "./results.mjs";

const contract = fixtures("tests/compat/contract-1.0.json");
const captures = "tests/scenarios/happy-path/captures";

test("files are dropped or pasted, and a bad one loses nothing", async (t) => {
  const page = await visit(t);
  const send = (type, text) =>
    page.evaluate(
      ([type, text]) => {
        const data = new DataTransfer();
        if (type === "drop") data.items.add(new File([text], "dropped.json"));
        else data.setData("text/plain", text);
        const options = { dataTransfer: data, clipboardData: data, bubbles: true };
        document.body.dispatchEvent(type === "drop" ? new DragEvent(type, options) : new ClipboardEvent(type, options));
      },
      [type, text],
    );
  await send("drop", `\uFEFF${JSON.stringify(monday, null, "\t").replaceAll("\n", "\r\n")}`);
  await showing(page, 4);
  await pick(page, {
    "notes.txt": "a shopping list",
    "cut.json": JSON.stringify(tuesday).slice(0, 400),
    "bad.yml": "type: nonsense",
    "empty.log": "",
  });
  await page.getByText("Cannot use empty.log").waitFor();
  assert.equal(await page.getByRole("alert").count(), 4);
  await assertAccessible(page);
  await button(page, "Dismiss all 4").click();
  await button(page, "Files (1)").waitFor();
  await showing(page, 4);
  await send("paste", JSON.stringify(tuesday));
  await showing(page, 5);
  assert.equal((await tableRows(page)).find(([host]) => host === "c.example")[1], "unreachable");
});

test("a result is not checked, consistent or under a changed schema, as contracts come and go", async (t) => {
  const page = await visit(t);
  await pick(page, fixtures("tests/compat/result-1.0.json"));
  await checked(page, "unchecked");
  await pick(page, { "mine.yml": "type: object\nadditionalProperties: true\n" });
  await checked(page, "schema_changed");
  await pick(page, contract);
  await checked(page, "consistent");
  await button(page, "Files (3)").click();
  await button(page, "Remove contract-1.0.json").click();
  await checked(page, "schema_changed");
});

test("an inconsistent result says where and why", async (t) => {
  const page = await visit(t);
  const wrongData = structuredClone(tuesday);
  wrongData.operation_result.hosts["b.example"].data.filesystems[0].used_bytes = -1;
  await pick(page, { "data.json": wrongData, "status.json": { ...tuesday, status: "succeeded", stage: null } });
  await checked(page, "inconsistent");
  const [data, status] = await page.getByRole("article").allInnerTexts();
  assert.match(data, /inconsistent.*b\.example\/data\/filesystems\/0\/used_bytes/s);
  assert.match(status, /inconsistent.*\/status.*wrong_verdict/s);
  assert.doesNotMatch(status, /succeeded/);
  await showing(page, 4);
  assert.match((await tableRows(page)).find(([host]) => host === "b.example")[3], /fails this browser's check/);
  assert.match(await page.getByRole("group", { name: "Sum of used_bytes" }).innerText(), /from 2 of 4 hosts/);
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

test("of several schemas, the one named after the reports is used", async (t) => {
  const page = await visit(t);
  await pick(page, {
    "run.json": resultOf("size", { a: 7 }),
    "size_v1.yml": "type: integer",
    "other.yml": "type: string",
  });
  await page.getByText("and with size_v1.yml").waitFor();
  assert.equal(await page.title(), "size: succeeded · playproof");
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

test("a dropped folder gives its catalog, schemas and results", async (t) => {
  const page = await visit(t);
  const project = folder({
    "catalog.yml": `operations:\n  size:\n    result: ${JSON.stringify({
      protocol: "aim_output_v1",
      schema: "size_v1",
      schema_file: "size_v1.yml",
      scope: "per_host",
      required: true,
      sensitivity: "safe",
    })}\n`,
    "schemas/size_v1.yml": "type: integer",
    "runs/today.json": resultOf("size", { a: 7 }),
    ".hidden": "not a run",
  });
  const browser = await page.context().newCDPSession(page);
  const drag = { x: 200, y: 200, data: { items: [], files: [project], dragOperationsMask: 1 } };
  for (const type of ["dragEnter", "dragOver"]) await browser.send("Input.dispatchDragEvent", { type, ...drag });
  await page.getByText("Drop to open").waitFor();
  await browser.send("Input.dispatchDragEvent", { type: "drop", ...drag });
  await page.getByText("and with catalog.yml").waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("logs and events show how little they prove", async (t) => {
  const log = await visit(t);
  await pick(log, fixtures("tests/scenarios/all-seven-counters/captures/console-color.log"));
  await log.getByText("Outcomes are inferred from counters").waitFor();
  await showing(log, 3);
  assert.deepEqual((await tableRows(log))[1], ["web2", "failed", "Be failed", "4", "1", "0", "1", "1", "1", "1"]);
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
  const run = resultOf("release", { "z.example": { version: "7.1" } });
  Object.assign(run.operation_result, { scope: "global", global: run.operation_result.hosts["z.example"], hosts: {} });
  await pick(page, { "global.json": run });
  await region(page, "Global report").getByText("7.1").waitFor();
});

test("a real run replaces the sample", async (t) => {
  const page = await visit(t);
  await button(page, "Try a sample run").click();
  await checked(page, "consistent");
  await page.getByText(/Audit: 0 findings in \d+ reports/).waitFor();
  await button(region(page, "Execution"), "dropped").click();
  await showing(page, 2);
  await pick(page, { "tuesday.json": tuesday });
  await showing(page, 4);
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
  await page.getByText("with the embedded contract").waitFor();
  await button(page, "web1").click();
  await page.getByRole("dialog").getByText("First action").waitFor();

  const edited = html.replace(/"cpu_count":\d+/, '"cpu_count":0');
  assert.ok(edited !== html);
  await checked(await visit(t, saved(edited), { offline: true }), "inconsistent");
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
