// The Compare and Schemas tabs.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { folder, playproof } from "../support/cli.mjs";
import { assertAccessible, button, checked, drop, dropFromDisk, pick, region, visit } from "./page.mjs";
import { disks, hostile, monday, resultOf, tuesday } from "./results.mjs";

test("two runs are compared", async (t) => {
  const page = await visit(t, "#tab=compare");
  await pick(page, { "monday.json": monday }, "Add to earlier run…");
  await pick(page, { "tuesday.json": tuesday }, "Add to this run…");
  assert.match(await region(page, "Came").innerText(), /new\.example/);
  assert.match(await region(page, "Went").innerText(), /old\.example/);
  assert.match(
    await region(page, "Other report data").innerText(),
    /filesystems\[\/\]\.used_bytes 2\.0 GiB → 9\.0 GiB/,
  );
  const lost = await region(page, "Another outcome or report status").innerText();
  assert.match(lost, /c\.example.*missing/s);
  assert.doesNotMatch(lost, /_bytes/);
  await assertAccessible(page);

  await button(page, "/filesystems/*/used_bytes 1").click();
  await region(page, "Came").waitFor({ state: "detached" });
  assert.match(
    await region(page, "Other report data").innerText(),
    /1 host\s+b\.example\s+\S+used_bytes .* \(\+7\.0 GiB\)$/,
  );
  await button(page, "b.example").click();
  await page.getByRole("dialog").getByText("9.0 GiB").waitFor();
});

test("a run is dropped on its side of the comparison, moved across or removed", async (t) => {
  const page = await visit(t, "#tab=compare", { viewport: { width: 390, height: 800 } });
  await drop(region(page, "Earlier run"), { "monday.json": monday });
  await drop(region(page, "This run"), { "hostile.json": hostile, "also.json": monday });
  await region(page, "Came").getByText("10 hosts").waitFor();
  assert.equal(await page.locator("main :is(img, script, a)").count(), 0);
  await button(page, "Move hostile.json to earlier run").click();
  await region(page, "Went").getByText("10 hosts").waitFor();
  await button(page, "Remove hostile.json").click();
  await page.getByText("No difference in 4 hosts").waitFor();
});

test("what is not known is not the same, and no change looks like none", async (t) => {
  const runOf = (data) => resultOf("settings", { a: data, b: null });
  const files = {
    "old.json": runOf({ port: "1", tls: "yes", motd: "hello there", size: 5 }),
    "new.json": runOf({ port: 1, tls: true, motd: "hello  there ", size: null }),
  };
  const page = await visit(t, "#tab=compare");
  await pick(page, { "old.json": files["old.json"] }, "Add to earlier run…");
  await pick(page, { "new.json": files["new.json"] }, "Add to this run…");
  const { headline } = playproof(["compare", "old.json", "new.json", "--json"], { cwd: folder(files) }).json();
  assert.match(headline, /1 host could not be compared/);
  await page.getByText(headline).waitFor();
  assert.match(await region(page, "Not compared").innerText(), /not available 1\s+b$/);
  const fields = () => region(page, "Other report data").locator("li p").allInnerTexts();
  assert.deepEqual((await fields()).sort(), [
    'motd "hello there" → "hello␣␣there␣"',
    'port "1" → 1',
    "size no longer known was 5",
    'tls "yes" → true',
  ]);
  await page.getByLabel("Search differences").fill("A  /motd hello");
  await region(page, "Not compared").waitFor({ state: "detached" });
  assert.equal((await fields()).length, 1);
});

const editor = (page, side) => page.getByLabel(`${side} schema text`);
const lines = (page, side) => editor(page, side).locator(".cm-line").allInnerTexts();

async function type(page, side, text) {
  await editor(page, side).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

test("a file goes to the editor that it is dropped on, and changes no run's verdict", async (t) => {
  const page = await visit(t);
  const scripts = [];
  page.on("request", (request) => request.url().endsWith(".js") && scripts.push(request.url()));
  await pick(page, { "run.json": { ...disks({ a: [] }), operation: null } });
  await checked(page, "consistent");
  assert.deepEqual(scripts, []);
  await page.getByRole("link", { name: "Schemas" }).click();
  await drop(editor(page, "New"), { "filesystem_usage_v1.yml": "enum: [web]" });
  await drop(editor(page, "Old"), { "filesystem_usage_v1.yml": "enum: [web, db]" });
  await region(page, "Changes")
    .getByText(/lost "db"/)
    .waitFor();
  assert.equal(scripts.length, 1, "the editor is loaded for this tab alone");
  assert.deepEqual([await lines(page, "Old"), await lines(page, "New")], [["enum: [web, db]"], ["enum: [web]"]]);
  assert.equal(await page.getByLabel("Backward witness").inputValue(), '"db"');
  assert.match(await region(page, "Backward").innerText(), /incompatible.*protects stored results/s);
  assert.match(await region(page, "Forward").innerText(), /\scompatible.*protects readers/s);
  await assertAccessible(page);
  await page.getByRole("link", { name: "Run" }).click();
  await checked(page, "consistent");
  await button(page, "Files (1)").waitFor();
});

test("a draft outlasts the source list and a reload, and its errors are marked in order", async (t) => {
  const page = await visit(t, "#tab=schemas");
  const side = region(page, "New schema");
  const padding = Array.from({ length: 226 }, (_, index) => `  p${index}: {type: string}\n`).join("");
  await type(page, "New", `required: [absent]\ntype: object\nproperties:\n${padding}  last: {type: null}\n`);
  await button(side, "line 230").click();
  assert.match(await side.getByRole("alert").innerText(), /^line 1 .*\nline 230 .*type: "null"/s);
  await side.locator(".cm-activeLineGutter", { hasText: "230" }).waitFor();
  assert.equal(await side.locator(".cm-lintRange-error").last().innerText(), "type: null}");
  await side.locator(".cm-lint-marker-error").last().hover();
  await side.locator(".cm-tooltip").waitFor();

  for (const [text, cause] of [
    ['description: "open\ntype: [string, "null"]\n', /line 1 A quote is opened/],
    ["description: Note: this\n", /line 1 A colon/],
    ["type: string\nenum: [yes, no]\n", /line 2 .*YAML reads yes/],
  ]) {
    await type(page, "New", text);
    await side.getByRole("alert").getByText(cause).waitFor();
  }
  const source = page.getByLabel("New schema source");
  await source.press("ArrowDown");
  await side.getByRole("alert").waitFor({ state: "detached" });
  await type(page, "New", "type: integer");
  await page.reload();
  await side.getByText("type: integer").waitFor();
  await source.selectOption({ index: 0 });
  await side.getByText("enum: [yes, no]").first().waitFor();
});

test("two catalogs are compared", async (t) => {
  const catalog =
    "operations:\n  size:\n    result: {protocol: aim_output_v1, schema: size_v1, schema_file: size_v1.yml, scope: per_host, required: true, sensitivity: safe}\n";
  const project = folder({
    "old/catalog.yml": catalog,
    "old/schemas/size_v1.yml": "enum: [1, 2]",
    "old/site.yml": "- hosts: all\n",
  });
  const page = await visit(t, "#tab=schemas");
  const { x, y } = await editor(page, "Old").boundingBox();
  await dropFromDisk(page, [join(project, "old")], { x: x + 20, y: y + 20 });
  await page.getByText("Choose two of a kind").waitFor();
  await type(page, "New", catalog);
  await region(page, "New schema").getByRole("alert").waitFor();
  await drop(editor(page, "New"), { "size_v1.yml": "enum: [1]" });
  assert.equal(await page.getByLabel("Backward witness for size").inputValue(), "2");
});
