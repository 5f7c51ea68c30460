// The server's page when the token, the server or what it stored is at fault.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { history, idOf, night } from "../history/nights.mjs";
import { serve, tokenFor } from "../history/served.mjs";
import { assertAccessible, button, checked } from "./page.mjs";
import { alerted, gridRows, heading, link, linkOf, nights, visitServer } from "./served.mjs";

const alter = ({ database }, statement) => execFileSync("sqlite3", [database, statement]);

test("the token leaves the address, and travels only as a header", async (t) => {
  const server = await serve(t, history(nights[0]));
  const { page, requests } = await visitServer(t, linkOf(server));
  assert.equal(page.url(), server.url);
  const [, ...questions] = requests;
  assert.ok(questions.length > 0);
  for (const question of questions) {
    const { authorization, ...others } = await question.allHeaders();
    assert.equal(authorization, `Bearer ${server.firstToken}`);
    assert.ok(!JSON.stringify([question.url(), others]).includes(server.firstToken));
  }
  assert.deepEqual(await page.context().cookies(), []);

  const other = await page.context().newPage();
  await other.goto(server.url);
  await heading(other, "needs a read token");
  await page.getByLabel("Keep the token").check();
  await other.reload();
  await heading(other, /attention/);
  await button(page, "Sign out").click();
  assert.deepEqual(await page.evaluate(() => [localStorage.length, sessionStorage.length]), [0, 0]);
});

test("a token that is missing, wrong, for writing or revoked leads to the form, and then back", async (t) => {
  const place = history(nights[0]);
  const server = await serve(t, place);
  const { page } = await visitServer(t, `${server.url}?host=steady`);
  const signIn = async (text) => {
    await page.getByLabel("Token", { exact: true }).fill(text);
    await page.keyboard.press("Enter");
  };
  await heading(page, "needs a read token");
  assert.equal(await page.getByRole("alert").count(), 0);
  await signIn("…");
  await alerted(page, "does not know that token");
  await assertAccessible(page);
  await signIn(tokenFor(place, "ci", "write"));
  await alerted(page, "may not read");
  await signIn(` ${linkOf(server)} `);
  await page.getByText("when last run,").waitFor();

  place.run(["token", "revoke", "first"]);
  await button(page, "Refresh").click();
  await alerted(page, "was revoked");
  assert.equal(await page.getByText("steady").count(), 0);
  await page.goto(`${server.url}?host=steady#token=${tokenFor(place, "second", "read")}`);
  await page.getByText("when last run,").waitFor();
  assert.equal(page.url(), `${server.url}?host=steady`);
});

test("when the server goes away its last word stays, marked as such, until it is back", async (t) => {
  const place = history(nights[1]);
  const server = await serve(t, place);
  const { page } = await visitServer(t, linkOf(server));
  const before = await gridRows(page);
  await server.stop();
  await button(page, "Refresh").click();
  await alerted(page, /does not answer.*may be out of date/);
  assert.deepEqual(await gridRows(page), before);
  await link(page, /^steady, /).click();
  await alerted(page, "does not answer");

  const again = { listen: new URL(server.url).host };
  await serve(t, place, [], again);
  await button(page, "Try again").click();
  await checked(page, "consistent");
});

test("a run whose bytes were changed shows as altered, and is not compared", async (t) => {
  const [stored, forged, next] = [night(1, { a: 4 }), night(1, { a: 5 }), night(2, { a: 4 })];
  const place = history(stored, next);
  alter(place, `UPDATE result SET data = '${forged}', size = ${forged.length} WHERE id = '${idOf(stored)}'`);
  alter(place, "UPDATE sighting SET outcome = 'changed'");
  const { page } = await visitServer(t, linkOf(await serve(t, place), `?run=${idOf(next)}`));
  await alerted(page, "The run before this one is altered");
  await alerted(page, "The server's summary counts other outcomes");
  await link(page, "Compare").click();
  await page.getByText("Add or drop a run on each side").waitFor();

  await link(page, "Open the run before").click();
  await alerted(page, new RegExp(`altered.*${idOf(stored)}.*${idOf(forged)}`));
  assert.equal(await page.locator("[data-check]").count(), 0);
  await assertAccessible(page);
});

test("what is sent as a contract is used as nothing else", async (t) => {
  const stored = night(1, { a: 4 }, { operation: null });
  const { page } = await visitServer(t, linkOf(await serve(t, history(stored))));
  await page.route("**/contract", (route) => route.fulfill({ body: night(1, { smuggled: 4 }) }));
  await link(page, /^a, /).click();
  await page.keyboard.press("Escape");
  await alerted(page, "is something else, and was left out");
  assert.equal(await page.getByText("smuggled").count(), 0);
});
