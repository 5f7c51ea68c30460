// What the server's page shows of a history.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { history, idOf, night } from "../history/nights.mjs";
import { serve } from "../history/served.mjs";
import { assertAccessible, button, checked, region, settled } from "./page.mjs";
import { hostileNames } from "./results.mjs";
import {
  alerted,
  dateOf,
  gridRows,
  heading,
  link,
  linkOf,
  listed,
  nights,
  proxyTo,
  today,
  visitServer,
} from "./served.mjs";

const server = await serve({ after }, history(...nights));

test("it opens on the hosts that need attention, as the server's word", async (t) => {
  const { page } = await visitServer(t, linkOf(server));
  await heading(page, "4 hosts need attention");
  assert.match(await page.getByRole("note").textContent(), /the server's word/);
  assert.deepEqual(await listed(page, "Newly broken"), [["fresh", dateOf(0)]]);
  assert.match(await region(page, "Newly broken").textContent(), /failed disk full/);
  const lost = ["lost", `9 runs since ${dateOf(8)}`];
  assert.deepEqual(await listed(page, "Failing"), [lost, ["twice", `2 runs since ${dateOf(1)}`]]);
  assert.deepEqual(await listed(page, "Silent"), [
    ["gone", `last heard ${dateOf(9)}`],
    ["lost", `last heard ${dateOf(9)}`],
  ]);
  assert.deepEqual(await gridRows(page), [
    "twice ✓✓✓✓✓✓✓✓××",
    "fresh ✓✓✓✓✓✓✓✓✓×",
    "lost ✓ØØØØØØØØØ",
    "growing ✓✓✓✓ØØ✓✓✓✓",
    "gone ✓·········",
    "steady ✓✓✓✓✓✓✓✓✓✓",
  ]);
  const [one, two] = await page
    .locator("rect.is-failed")
    .evaluateAll((bars) => bars.map((bar) => bar.getBBox().height));
  assert.equal((two / one).toFixed(3), "2.000");
  await assertAccessible(page);

  await page.getByLabel("Shortest streak").selectOption("3");
  await page.getByLabel("Shortest silence").selectOption("30d");
  await page.reload();
  await heading(page, "3 hosts need attention");
  assert.deepEqual([await listed(page, "Failing"), await listed(page, "Silent")], [[lost], []]);
  await page.getByText("Not listed: 1 host with a shorter streak.").waitFor();
});

test("one click opens a run under the contract that it was stored with, or compares it", async (t) => {
  const { page } = await visitServer(t, linkOf(server));
  await link(region(page, "Runs"), /^Compare/)
    .first()
    .click();
  await page.getByText("Hosts: 0 added, 0 removed, 2 different").waitFor();
  await page.goBack();

  await link(page, new RegExp(`^growing, ${dateOf(4)}`)).click();
  await page.getByRole("dialog", { name: "growing" }).getByText("no route").first().waitFor();
  await page.keyboard.press("Escape");
  await checked(page, "consistent");
  assert.equal(new URL(page.url()).search, `?run=${idOf(nights[4])}`);
  await page.getByText("id matches").waitFor();
  await page.getByText("with the server's contract for").waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);

  await link(page, "Open the run before").click();
  await page.getByText(`Began ${dateOf(5)}`).waitFor();
  await button(page, "Files (4)").waitFor();
});

test("a host's line leaves gaps as gaps", async (t) => {
  const { page } = await visitServer(t, linkOf(server, "?host=growing"));
  const lines = () =>
    page.locator("polyline").evaluateAll((all) => all.map(({ points }) => [...points].map(({ y }) => y)));
  const values = () => page.locator("tbody td.number").allTextContents();
  const gap = "report missing";
  assert.deepEqual(await values(), ["20", "19", "18", "17", gap, gap, "14", "13", "12", "11"]);
  const [before, since, ...others] = await lines();
  assert.deepEqual([before.length, since.length, others], [4, 4, []]);
  assert.equal(((before[3] - since[0]) / (before[0] - before[1])).toFixed(2), "3.00");
  await assertAccessible(page);

  const draw = async (expression) => {
    await page.getByLabel("Expression").fill(expression);
    await page.keyboard.press("Enter");
  };
  await draw("cpu_cuont");
  await alerted(page, "cpu_count");
  await draw("role");
  await page.getByText("it has no line").waitFor();
  await page.getByLabel("Only where something changed").check();
  assert.deepEqual(await values(), ["web", gap, "web"]);
});

test("a line ends at a long pause, and leaves out what check mode predicted", async (t) => {
  const runs = [1, 2, 3, 20, 21].map((day) => night(day, { a: day }));
  const own = await serve(t, history(...runs, night(22, { a: 99 }, { checkMode: true })));
  const { page } = await visitServer(t, linkOf(own, "?host=a"));
  assert.deepEqual(await page.locator("polyline").evaluateAll((all) => all.map(({ points }) => points.length)), [3, 2]);
  assert.equal(await page.locator("circle.hollow").count(), 1);
});

test("under a prefix, on a phone and by keyboard alone", async (t) => {
  const url = await proxyTo(t, server, "/tools/playproof");
  const phone = { viewport: { width: 360, height: 700 }, colorScheme: "dark" };
  const { page, requests } = await visitServer(t, linkOf({ ...server, url }), phone);
  const assertFits = async () => assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (selector) => {
    for (let presses = 0; (await page.locator(`${selector}:focus`).count()) === 0; presses++) {
      assert.ok(presses < 40, `Tab does not reach ${selector}`);
      await press("Tab");
    }
  };
  await assertFits();
  await assertAccessible(page);

  await tabTo(".plot");
  await press("ArrowLeft", "ArrowLeft", "Enter");
  await page.getByText(`Began ${dateOf(2)}`).waitFor();
  await assertFits();
  await tabTo(".receipt a");
  await press("Enter");
  await heading(page, /attention/);

  await tabTo(".grid a");
  await press("ArrowDown", "End", "ArrowLeft");
  assert.match(await page.locator(":focus").getAttribute("aria-label"), new RegExp(`^fresh, ${dateOf(1)}.*unchanged`));
  await press("Home", "Enter");
  await heading(page, "fresh");
  await settled(page);
  await assertFits();
  assert.deepEqual(
    requests.map((each) => each.url()).filter((address) => !address.startsWith(url)),
    [],
  );
});

test("each work has its own chart and grid, in pages, and names stay text", async (t) => {
  const many = Object.fromEntries(Array.from({ length: 25 }, (_, index) => [`h${index + 1}`, 1]));
  const names = [...hostileNames, "a/b?c#d%2F e+f"];
  const odd = night(today - 40, Object.fromEntries(names.map((name) => [name, "timeout"])), { operation: null });
  const own = await serve(t, history(odd, ...Array.from({ length: 32 }, (_, ago) => night(today - ago, many))));
  const { page } = await visitServer(t, linkOf(own));
  await button(page, "Next hosts").click();
  await button(page, "Earlier").click();
  await page.getByText(`${dateOf(31)} to ${dateOf(30)}`).waitFor();
  assert.deepEqual(await gridRows(page), ["h21 ✓✓", "h22 ✓✓", "h23 ✓✓", "h24 ✓✓", "h25 ✓✓"]);

  await page.getByLabel("Operation").selectOption({ label: "Nightly" });
  await page.getByText("1 to 11 of 11 hosts").waitFor();
  assert.ok((await gridRows(page)).includes("\\u{202e}moc.live ×"));
  await page.getByLabel("Find a host").fill("B?C");
  assert.deepEqual(await gridRows(page), [`${names.at(-1)} ×`]);
  await link(page.locator(".grid"), names.at(-1)).click();
  await page.getByText("when last run,").waitFor();
  assert.equal(await page.title(), `${names.at(-1)} · playproof`);
});

test("an empty history says how to fill it, and a run that failed without a failing host is not calm", async (t) => {
  const place = history();
  const { page } = await visitServer(t, linkOf(await serve(t, place)));
  await heading(page, "No runs yet");
  place.add(night(today - 1, { a: 1 }));
  await button(page, "Refresh").click();
  await heading(page, "No host is failing or silent");
  place.add(night(today, { a: null }));
  await button(page, "Refresh").click();
  await heading(page, "1 run needs attention");
});
