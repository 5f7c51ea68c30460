// The main paths through the dashboard, in Firefox.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launchFirefox, serve, strictPolicy } from "../support/browser.mjs";
import { folder, playproof, root } from "../support/cli.mjs";
import { disks, monday, mount, tuesday } from "./results.mjs";

const manyHosts = Object.fromEntries(Array.from({ length: 200 }, (_, index) => [`h${100 + index}`, []]));
const cwd = folder({
  "monday.json": monday,
  "tuesday.json": tuesday,
  "spoilt.json": disks({ ...manyHosts, bad: [{ ...mount("/", 1, 2), used_bytes: -5 }] }),
});
const browser = await launchFirefox();
const site = await serve(join(root, "web/dist"), { headers: { "content-security-policy": strictPolicy } });
after(async () => {
  await browser.close();
  site.close();
});

/** The test fails if the page throws, logs an error or breaks its policy. */
async function visit(t, address) {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.setViewport({ width: 1280, height: 900 });
  await page.goto(new URL(address, site.url).href);
  await page.evaluate(() =>
    document.addEventListener("securitypolicyviolation", (event) => console.error(event.violatedDirective)),
  );
  await page.waitForSelector('main[aria-busy="false"] h1');
  return page;
}

const showing = (page, text) => page.waitForFunction((part) => document.body.textContent.includes(part), {}, text);
const pick = async (page, scope, name) => (await page.$(`${scope} [type=file]`)).uploadFile(join(cwd, name));
const focusOn = (page, text) => page.waitForFunction((name) => document.activeElement.textContent === name, {}, text);

test("a run is verified, walked through with the keyboard, and kept on Back", async (t) => {
  const page = await visit(t, "#sort=host&list=-");
  await pick(page, "header", "spoilt.json");
  await page.waitForSelector('[data-check="inconsistent"]');
  await page.waitForSelector('[data-shown="201"]');
  assert.doesNotMatch(await page.$eval("main", ({ textContent }) => textContent), /-5/);
  await page.focus(".hosts tbody button");
  await page.keyboard.press("End");
  await focusOn(page, "h299");
  await page.keyboard.press("Enter");
  await showing(page, "First action");
  await page.evaluate(() => history.back());
  await focusOn(page, "h299");
  await page.type('[type="search"]', "invalid");
  await page.waitForSelector('[data-shown="1"]');
});

test("two runs are compared", async (t) => {
  const page = await visit(t, "#tab=compare");
  await pick(page, ".drop-zone:first-child", "monday.json");
  await showing(page, "monday.json");
  await pick(page, ".drop-zone:last-child", "tuesday.json");
  await showing(page, "2.0 GiB → 9.0 GiB");
  await showing(page, "Not compared");
});

test("the editor works under the policy, and keeps its draft across a reload", async (t) => {
  const page = await visit(t, "#tab=schemas");
  await page.click(".drop-zone:last-child >>> .cm-line");
  await page.keyboard.press("Home");
  await page.keyboard.type("maxlength: 3\n");
  await showing(page, "Did you mean maxLength?");
  await page.reload();
  const mark = await page.waitForSelector(".drop-zone:last-child >>> .cm-lintRange-error");
  assert.deepEqual(await mark.evaluate((span) => [span.textContent, getComputedStyle(span).textDecorationStyle]), [
    "maxlength: 3",
    "wavy",
  ]);
});

test("the one-file report verifies itself from disk", async (t) => {
  assert.equal(playproof(["report", "tuesday.json", "-o", "run.html"], { cwd }).status, 0);
  const page = await visit(t, pathToFileURL(join(cwd, "run.html")).href);
  await page.waitForSelector('[data-check="consistent"]');
  await page.waitForSelector('[data-shown="4"]');
});
