// Working with a run that is open.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, button, drop, pick, region, showing, tableRows, visit } from "./page.mjs";
import { disks, hostile, monday, mount, resultOf, tuesday } from "./results.mjs";

const hostsIn = async (page) => (await tableRows(page)).map(([host]) => host);

test("filesystems are sorted by use, and what is not known is never a number", async (t) => {
  const page = await visit(t);
  await pick(page, { "tuesday.json": tuesday });
  await showing(page, 4);
  const known = ["unchanged", "available"];
  assert.deepEqual(await tableRows(page), [
    ["b.example", ...known, "/", "90%", "/dev/vda", "ext4", "10.0 GiB", "9.0 GiB", "1.0 GiB"],
    ["new.example", ...known, "/", "50%", "/dev/vda", "ext4", "100.0 GiB", "50.0 GiB", "50.0 GiB"],
    ["a.example", ...known, "/", "10%", "/dev/vda", "ext4", "10.0 GiB", "1.0 GiB", "9.0 GiB"],
    ["a.example", ...known, "/nfs", "unknown", "/dev/vda", "ext4", "unknown", "unknown", "unknown"],
    ["c.example", "unreachable", "missing", "Nothing was published."],
  ]);
  const total = await page.getByRole("group", { name: "Sum of used_bytes" }).innerText();
  assert.match(total, /60\.0 GiB\s+from 3 of 4 hosts, without 1 unknown/);
  assert.equal(await button(page, "total_bytes").getAttribute("title"), "Capacity.");
  await button(page, "used_bytes").click();
  await page.locator('[aria-sort="descending"]', { hasText: "used_bytes" }).waitFor();
  assert.deepEqual(await hostsIn(page), ["new.example", "b.example", "a.example", "a.example", "c.example"]);
  await button(page, "A row per host").click();
  await page.getByRole("cell", { name: "2 items" }).waitFor();
  assert.deepEqual(await hostsIn(page), ["c.example", "a.example", "b.example", "new.example"]);
});

test("the chart, the map and the search filter the table, whose hosts can be copied and exported", async (t) => {
  const page = await visit(t, "", { permissions: ["clipboard-read", "clipboard-write"] });
  await pick(page, { "tuesday.json": tuesday });
  await button(region(page, "Execution"), "unchanged").click();
  await showing(page, 3);
  await button(page, "Copy --limit list").click();
  await page.getByText("Copied 3 hosts").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "b.example\nnew.example\na.example\n");

  await page.locator("canvas").click({ position: { x: 3, y: 3 } });
  await showing(page, 1);
  assert.deepEqual(await hostsIn(page), ["c.example"]);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export CSV").click()]);
  assert.match(readFileSync(await download.path(), "utf8"), /^\uFEFFhost,.*\r\nc\.example,unreachable,.*\r\n$/);

  await page.getByLabel("Search", { exact: true }).fill("NFS");
  await showing(page, 0);
  assert.ok(await button(page, "Copy --limit list").isDisabled());
  await button(page, "Clear filters").click();
  await showing(page, 4);
});

test("a new report gets its columns and counts from its schema, and the view survives in the URL", async (t) => {
  const files = {
    "roles.json": resultOf("roles", {
      a: { backup: true, tier: "gold" },
      b: { backup: false, tier: "gold" },
      c: { backup: true, tier: null },
      d: null,
    }),
    "roles_v1.yml": "type: object\nproperties:\n  backup: {type: boolean}\n  tier: {enum: [gold, tin, null]}\n",
  };
  const page = await visit(t);
  await pick(page, files);
  const counts = (name) => page.getByRole("group", { name }).getByRole("button");
  await showing(page, 4);
  assert.deepEqual(await counts("backup").allInnerTexts(), ["yes 2", "no 1"]);
  assert.deepEqual(await counts("tier").allInnerTexts(), ["gold 2", "unknown 1"]);
  await counts("backup").last().click();
  await showing(page, 1);
  await page.reload();
  await page.getByText("Choose files").waitFor();
  await pick(page, files);
  await showing(page, 1);
  assert.deepEqual(await hostsIn(page), ["b"]);
});

test("the keyboard reaches a host through the map, and its panel has the audit's findings", async (t) => {
  const page = await visit(t);
  await pick(page, {
    "run.json": disks({ "fine.example": [], "overfull.example": [{ ...mount("/", 1, 2), total_bytes: 1 }] }),
  });
  await button(page, "Host map").focus();
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await showing(page, 1);
  await button(page, "overfull.example").press("Enter");
  await page.getByRole("dialog").getByText("/filesystems/0/used_bytes").waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  assert.equal(await page.locator(":focus").innerText(), "overfull.example");
});

test("a long table keeps few rows in the page, and scrolls to its last", async (t) => {
  const page = await visit(t);
  await pick(page, {
    "run.json": disks(Object.fromEntries(Array.from({ length: 3000 }, (_, index) => [`h${1000 + index}`, []]))),
  });
  await showing(page, 3000);
  await region(page, "Host table").evaluate((table) => table.scrollTo(0, table.scrollHeight));
  await button(page, "h3999").waitFor();
  assert.ok((await tableRows(page)).length < 100);
});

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

test("a run is dropped on its side of the comparison, or moved there", async (t) => {
  const page = await visit(t, "#tab=compare");
  await drop(page, { "monday.json": monday }, 10);
  await drop(page, { "hostile.json": hostile, "also.json": monday }, 1200);
  await page.getByText("10 came, 0 went, 0 different, 4 the same").waitFor();
  assert.equal(await page.locator("main :is(img, script, a)").count(), 0);
  await button(page, "Move hostile.json to earlier run").click();
  await page.getByText("0 came, 10 went").waitFor();
});

test("a filter brings the table into sight, and the theme is remembered", async (t) => {
  const page = await visit(t, "#sample=patching", { viewport: { width: 390, height: 700 } });
  await button(region(page, "Execution"), "failed").click();
  await showing(page, 5);
  await page.waitForFunction(
    () => document.querySelector(".hosts tbody th").getBoundingClientRect().bottom < innerHeight,
  );
  assert.deepEqual((await tableRows(page))[0].slice(1, 4), ["failed", "Upgrade packages", "missing"]);
  await button(page, "Switch between light and dark").click();
  await page.reload();
  await showing(page, 5);
  assert.equal(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme), "dark");
});

test("two schemas get a verdict each way, with changes and a witness", async (t) => {
  const page = await visit(t, "#tab=schemas");
  await pick(page, { "old.yml": "enum: [web, db]", "new.yml": "enum: [web]" });
  assert.equal(await page.getByLabel("Backward witness").inputValue(), '"db"');
  assert.match(await region(page, "Forward").innerText(), /\scompatible/);
  assert.match(await region(page, "Changes").innerText(), /breaks backward/);
  await assertAccessible(page);
  await page.getByLabel("New schema text").fill("type: nonsense");
  await region(page, "New schema").getByRole("alert").waitFor();
  await page.getByRole("link", { name: "Run" }).click();
  await page.getByText("Choose files").waitFor();
  await page.goBack();
  assert.equal(await page.getByLabel("New schema text").inputValue(), "type: nonsense");
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
]) {
  test(`no serious accessibility violation in ${colorScheme} at ${width} pixels`, async (t) => {
    const page = await visit(t, "", { colorScheme, viewport: { width, height: 800 } });
    await assertAccessible(page);
    await button(page, "Try a sample run").click();
    await page.locator("[data-shown]").waitFor();
    await assertAccessible(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    await button(page, "api-02.ams.example").click();
    await page.getByRole("dialog").getByText("First action").waitFor();
    await assertAccessible(page);
    await page.keyboard.press("Escape");
    for (const [name, sign] of [
      ["Compare", "Came"],
      ["Schemas", "Backward"],
    ]) {
      await page.getByRole("link", { name }).click();
      await region(page, sign).waitFor();
      await assertAccessible(page);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
  });
}
