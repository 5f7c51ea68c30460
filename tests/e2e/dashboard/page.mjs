// The dashboard in Chromium, and what a user does with it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { after } from "node:test";
import axe from "axe-core";
import { launchChromium, openPage, serve, strictPolicy } from "../support/browser.mjs";
import { root } from "../support/cli.mjs";

export const browser = await launchChromium();
const site = await serve(join(root, "web/dist"), { headers: { "content-security-policy": strictPolicy } });
after(async () => {
  await browser.close();
  site.close();
});

/** Opens `address`, by default on the hosted site. The test fails if the page logs an error or asks another site. */
export async function visit(t, address = "", options = {}) {
  const { page, errors } = await openPage(browser, new URL(address, site.url).href, {
    reducedMotion: "reduce",
    ...options,
  });
  page.on("request", (request) => {
    if (/^https?:/.test(request.url()) && !request.url().startsWith(site.url)) errors.push(request.url());
  });
  t.after(async () => {
    await page.context().close();
    assert.deepEqual(errors, []);
  });
  await settled(page);
  return page;
}

export const settled = (page) => page.locator('main[aria-busy="false"] h1').waitFor({ state: "attached" });

/** Files of the repository, as `pick` takes them. */
export const fixtures = (...paths) =>
  Object.fromEntries(paths.map((path) => [basename(path), readFileSync(join(root, path))]));

/** Picks `{ name: content }` with the button of that label. Content that is not text or bytes is written as JSON. */
export async function pick(page, files, label = "Open…") {
  const bytesOf = (content) =>
    Buffer.from(typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  const payloads = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: "text/plain",
    buffer: bytesOf(content),
  }));
  await page.getByLabel(label, { exact: true }).setInputFiles(payloads);
  await settled(page);
}

/** Drops `{ name: text or JSON value }` on the middle of `target`. */
export const drop = (target, files) =>
  target.evaluate(
    (element, texts) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of texts) dataTransfer.items.add(new File([text], name));
      const { x, y, width, height } = element.getBoundingClientRect();
      const place = { clientX: x + width / 2, clientY: y + height / 2 };
      element.dispatchEvent(
        new DragEvent("drop", { dataTransfer, ...place, bubbles: true, composed: true, cancelable: true }),
      );
    },
    Object.entries(files).map(([name, value]) => [name, typeof value === "string" ? value : JSON.stringify(value)]),
  );

/** Drags files or folders from the disk to a point of the page, as the system would. */
export async function dropFromDisk(page, paths, { x = 200, y = 200 } = {}) {
  const input = await page.context().newCDPSession(page);
  const drag = { x, y, data: { items: [], files: paths, dragOperationsMask: 1 } };
  for (const type of ["dragEnter", "dragOver"]) await input.send("Input.dispatchDragEvent", { type, ...drag });
  await page.locator(".drop-cover").waitFor();
  await input.send("Input.dispatchDragEvent", { type: "drop", ...drag });
}

/** Pastes into whatever has the focus. */
export async function paste(page, text) {
  await page.evaluate((data) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", data);
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
  await settled(page);
}

/** Cheaper than a new page. */
export async function removeAll(page) {
  await button(page, /^Files/).click();
  await button(page.getByRole("dialog"), /^Remove/)
    .last()
    .click();
  await button(page, "Files (0)").waitFor();
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

export async function exportedCsv(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export CSV").click()]);
  return readFileSync(await download.path(), "utf8");
}

export const checked = (page, state) => page.locator(`[data-check="${state}"]`).first().waitFor();
export const showing = (page, hosts) => page.locator(`[data-shown="${hosts}"]`).waitFor();
export const button = (scope, name) => scope.getByRole("button", { name });
export const region = (page, name) => page.getByRole("region", { name, exact: true });

/** The text of the table's cells, without the signs on badges. */
export const tableRows = (page) =>
  page
    .locator(".hosts tbody tr[aria-rowindex]")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.cells].map((cell) => (cell.querySelector(".badge")?.lastChild ?? cell).textContent)),
    );

export const hostsIn = async (page) => (await tableRows(page)).map(([host]) => host);

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run({ preload: false, resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}
