// The page of a real `playproof serve`, over ten nights that end today.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { night, timeOf } from "../history/nights.mjs";
import { browser, region, settled } from "./page.mjs";

/** Silence is measured from the server's clock. */
export const today = 1 + Math.floor((Date.now() - Date.parse(timeOf(1))) / 86_400_000);
export const dateOf = (nightsAgo) => timeOf(today - nightsAgo).slice(0, 10);

/** What each host did so many nights ago, as `night` takes it. Undefined leaves it out of the run. */
const stories = {
  steady: () => 2,
  fresh: (ago) => (ago === 0 ? "disk_full" : 2),
  twice: (ago) => (ago < 2 ? "timeout" : 2),
  lost: (ago) => (ago < 9 ? "no_route" : 2),
  gone: (ago) => (ago === 9 ? 2 : undefined),
  growing: (ago) => (ago === 4 || ago === 5 ? "no_route" : 20 - ago),
};

/** The bytes of each run, newest first. */
export const nights = Array.from({ length: 10 }, (_, ago) => {
  const states = Object.entries(stories).map(([host, story]) => [host, story(ago)]);
  return night(today - ago, Object.fromEntries(states.filter(([, state]) => state)));
});

export const linkOf = ({ url, firstToken }, query = "") => `${url}${query}#token=${firstToken}`;

/** Opens `address`. The test fails if the page throws, or logs more than that a request failed. */
export async function visitServer(t, address, options = {}) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  const [errors, requests] = [[], []];
  page.on("pageerror", ({ message }) => errors.push(message));
  page.on("console", (line) => line.type() === "error" && errors.push(line.text()));
  page.on("request", (each) => each.url().startsWith("http") && requests.push(each));
  t.after(async () => {
    await context.close();
    assert.deepEqual(
      errors.filter((text) => !text.startsWith("Failed to load resource")),
      [],
    );
  });
  await page.goto(address);
  await settled(page);
  return { page, requests };
}

export const link = (scope, name) => scope.getByRole("link", { name, exact: typeof name === "string" });
export const heading = (page, name) => page.getByRole("heading", { level: 1, name }).waitFor();
export const alerted = (page, text) => page.getByRole("alert").filter({ hasText: text }).waitFor();

/** The hosts of a list of those that need attention, each with what is said of it. */
export const listed = (page, title) =>
  region(page, title)
    .getByRole("listitem")
    .evaluateAll((items) => items.map((item) => [...item.children].map(({ textContent }) => textContent)));

/** Each host of the grid with the signs in its row. */
export const gridRows = (page) =>
  page.locator(".grid tbody tr").evaluateAll((rows) =>
    rows.map((row) => {
      const signs = [...row.querySelectorAll("[data-sign]")].map(({ dataset }) => dataset.sign);
      return `${row.cells[0].textContent} ${signs.join("")}`;
    }),
  );

/** The address of a proxy that takes `prefix` off, and passes nothing else on. */
export async function proxyTo(t, server, prefix) {
  const proxy = createServer((incoming, outgoing) => {
    if (!incoming.url.startsWith(prefix)) return outgoing.writeHead(502).end();
    const target = server.url + incoming.url.slice(prefix.length).replace(/^\//, "");
    const pass = (answer) => answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    incoming.pipe(request(target, { headers: incoming.headers }, pass).on("error", () => outgoing.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    proxy.close();
    proxy.closeAllConnections();
  });
  return `http://127.0.0.1:${proxy.address().port}${prefix}`;
}
