// The dashboard in Chromium, and what a user does with it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { after } from "node:test";
import axe from "axe-core";
import { launchChromium, openPage, serve, strictPolicy } from "../support/browser.mjs";
import { root } from "../support/cli.mjs";

const browser = await launchChromium();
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

/** Drops `{ name: JSON value }` on the page, `clientX` pixels from its left edge. */
export const drop = (page, files, clientX = 0) =>
  page.evaluate(
    ([texts, clientX]) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of texts) dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, clientX, bubbles: true }));
    },
    [Object.entries(files).map(([name, value]) => [name, JSON.stringify(value)]), clientX],
  );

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

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run({ preload: false, resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}
