// Working with a run that is open.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  button,
  exportedCsv,
  hostsIn,
  pick,
  region,
  removeAll,
  showing,
  tableRows,
  visit,
} from "./page.mjs";
import { contractOf, disks, mount, resultOf, tuesday } from "./results.mjs";

test("filesystems are sorted by use, and what is not known is never a number", async (t) => {
  const page = await visit(t);
  await pick(page, { "tuesday.json": tuesday });
  await showing(page, 4);
  const known = ["unchanged", "available"];
  assert.deepEqual(await tableRows(page), [
    ["b.example", ...known, "/", "90%", "/dev/vda", "ext4", "10.0 GiB", "9.0 GiB", "1.0 GiB"],
    ["new.example", ...known, "/", "50%", "/dev/vda", "ext4", "100.0 GiB", "50.0 GiB", "50.0 GiB"],
    ["a.example", ...known, "/", "10%", "/dev/vda", "ext4", "10.0 GiB", "1.0 GiB", "9.0 GiB"],
    ["a.example", ...known, "/nfs", "no value", "/dev/vda", "ext4", "no value", "no value", "no value"],
    [
      "c.example",
      "unreachable",
      "missing",
      "Not known whether it has any. The run finished without publishing this report.",
    ],
  ]);
  const total = await page.getByRole("group", { name: "Sum of used_bytes" }).innerText();
  assert.match(total, /60\.0 GiB\s+from 3 of 4 hosts, without 1 null/);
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
  assert.match(await exportedCsv(page), /^\uFEFFhost,.*\r\nc\.example,unreachable,.*\r\n$/);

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
    "contract.json": contractOf("roles", {
      type: "object",
      properties: { backup: { type: "boolean" }, tier: { enum: ["gold", "tin", null] } },
    }),
  };
  const page = await visit(t);
  await pick(page, files);
  const counts = (name) => page.getByRole("group", { name }).getByRole("button");
  await showing(page, 4);
  assert.deepEqual(await counts("backup").allInnerTexts(), ["yes 2", "no 1"]);
  assert.deepEqual(await counts("tier").allInnerTexts(), ["gold 2", "no value 1"]);
  await counts("backup").last().click();
  await showing(page, 1);
  await page.reload();
  await page.getByText("Choose files").waitFor();
  await pick(page, files);
  await showing(page, 1);
  assert.deepEqual(await hostsIn(page), ["b"]);

  await page.getByLabel("Search", { exact: true }).fill("gold c");
  await showing(page, 0);
  await button(page, "Remove the filter backup is false").waitFor();
  await removeAll(page);
  await pick(page, { "tuesday.json": tuesday });
  await showing(page, 4);
});

test("the keyboard reaches a host through the map, and its panel has the audit's findings", async (t) => {
  const page = await visit(t);
  await pick(page, {
    "run.json": disks({ "fine.example": [], "overfull.example": [{ ...mount("/", 1, 2), total_bytes: 1 }] }),
  });
  await button(page, "Host map").focus();
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await showing(page, 1);
  await button(page, /^overfull/).press("Enter");
  await page.getByRole("dialog").getByText("/filesystems/0/used_bytes").waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  assert.equal(await page.locator(":focus").innerText(), "overfull.example");
});

test("a list's tab keeps every host, and what is copied is what the filter says", async (t) => {
  const page = await visit(t, "#list=errors", { permissions: ["clipboard-read", "clipboard-write"] });
  const report = (...errors) => ({ name: "x", errors: errors.map((text) => ({ text })) });
  await pick(page, { "run.json": resultOf("checks", { calm: report(), gone: null, loud: report("one", "two") }) });
  await page.getByText("3 of 3 hosts, with 2 items").waitFor();
  assert.deepEqual(
    (await tableRows(page)).map((row) => [row[0], row[3]]),
    [
      ["loud", "one"],
      ["loud", "two"],
      ["gone", "Not known whether it has any. The run finished without publishing this report."],
      ["calm", "No errors."],
    ],
  );
  await page.getByLabel("Search", { exact: true }).fill("unchanged");
  await showing(page, 2);
  await button(page, "Copy --limit list").click();
  await page.getByText("Copied 2 hosts").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "loud\ncalm\n");
  assert.deepEqual((await exportedCsv(page)).match(/(?<=\n)\w+/g), ["loud", "loud", "calm"]);
  await button(page, "some 1").click();
  await showing(page, 1);
});

test("use is what df says, and versions and lists sort as people order them", async (t) => {
  const page = await visit(t);
  const full = { ...mount("/", 95, 100), available_bytes: 0 };
  await pick(page, { "run.json": disks({ full: [full], third: [mount("/", 1, 3)] }) });
  await showing(page, 2);
  assert.deepEqual(
    (await tableRows(page)).map((row) => row[4]),
    ["100%", "34%"],
  );
  assert.equal(
    await page.getByRole("cell", { name: "34%" }).getAttribute("title"),
    "33.3333%: 1,073,741,824 of 3,221,225,472",
  );
  await removeAll(page);
  const reports = {
    a: { version: "1.10.0", tags: ["web"] },
    b: { version: "1.9.2", tags: ["db", "eu"] },
    c: { version: "1.100", tags: ["app", "eu", "x", "y"] },
  };
  await pick(page, { "run.json": resultOf("versions", reports) });
  for (const [column, hosts] of [
    ["version", "b a c"],
    ["tags", "c b a"],
  ]) {
    await button(page.locator("thead"), column).click();
    await page.locator("[aria-sort]", { hasText: column }).waitFor();
    assert.equal((await hostsIn(page)).join(" "), hosts);
  }
});

test("a long table keeps few rows in the page, and the keyboard reaches every one", async (t) => {
  const page = await visit(t);
  await pick(page, {
    "run.json": disks(Object.fromEntries(Array.from({ length: 3000 }, (_, index) => [`h${1000 + index}`, []]))),
  });
  const focusOn = (host) => page.locator("button:focus", { hasText: host }).waitFor();
  await button(page, "h1000").focus();
  for (let row = 0; row < 45; row++) await page.keyboard.press("ArrowDown");
  await focusOn("h1045");
  for (const key of ["PageDown", "PageUp"]) for (let count = 0; count < 5; count++) await page.keyboard.press(key);
  await focusOn("h1045");
  await page.keyboard.press("End");
  await focusOn("h3999");
  assert.ok((await tableRows(page)).length < 100);
  await region(page, "Host table").evaluate((table) => table.scrollTo(0, 0));
  await button(page, "h1000").waitFor();
  await page.keyboard.press("ArrowUp");
  await focusOn("h3998");
});

test("no number is cut, and nothing overlaps, at the browser's own font size", async (t) => {
  const page = await visit(t);
  const settings = await page.context().newCDPSession(page);
  const wide = Object.fromEntries(Array.from({ length: 9 }, (_, index) => [`n${index}`, 9007199254740990 - index]));
  for (const size of [16, 28]) {
    await settings.send("Page.setFontSizes", { fontSizes: { standard: size } });
    await pick(page, { "run.json": resultOf("wide", { a: wide, b: null }) });
    await showing(page, 2);
    const faults = await page.evaluate(() => {
      const edge = document.querySelector(".scroller").getBoundingClientRect().right - 1;
      const box = (element) => element.getBoundingClientRect();
      const isCut = (text) =>
        box(text).width > text.parentElement.clientWidth || (box(text).left < edge && box(text).right > edge);
      return {
        font: getComputedStyle(document.body).fontSize,
        cut: [...document.querySelectorAll("td.number > span")].filter(isCut).length,
        overlaps: [...document.querySelectorAll(".bar")].filter(
          ({ children }) =>
            box(children[0].firstChild).right > box(children[1]).left ||
            children[0].scrollWidth > children[0].clientWidth,
        ).length,
      };
    });
    assert.deepEqual(faults, { font: `${size * 0.875}px`, cut: 0, overlaps: 0 });
    await removeAll(page);
  }
});

test("a filter brings the table into sight, and the theme is remembered", async (t) => {
  const page = await visit(t, "#sample=patching", { viewport: { width: 390, height: 700 } });
  await button(region(page, "Execution"), "failed").click();
  await showing(page, 5);
  await page.waitForFunction(
    () => document.querySelector(".hosts tbody th").getBoundingClientRect().bottom < innerHeight,
  );
  assert.deepEqual((await tableRows(page))[0].slice(1, 6), [
    "failed",
    "package locked",
    "possible",
    "Upgrade packages",
    "missing",
  ]);
  await region(page, "Host table").evaluate((table) => table.scrollTo(table.scrollWidth, 0));
  const host = await page.locator(".hosts tbody th").first().boundingBox();
  assert.ok(host.x > 0 && host.width < 390 / 2, "the host stays in sight, beside its values");
  await button(page, "Switch between light and dark").click();
  await page.reload();
  await showing(page, 5);
  assert.equal(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme), "dark");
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
