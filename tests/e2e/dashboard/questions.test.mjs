// Expressions and checks on the page, by pointer and by keyboard.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { folder, playproof } from "../support/cli.mjs";
import { assertAccessible, button, drop, hostsIn, pick, region, showing, tableRows, visit } from "./page.mjs";
import { disks, hostileNames, mount, tuesday } from "./results.mjs";

const share = "used_bytes / (used_bytes + available_bytes)";
const checks = `
- name: Disks have room
  schema: filesystem_usage_v1
  rows: filesystems
  that: ${share} <= 0.85
- name: Most are up
  that: host.outcome != 'unreachable'
  allow: 1
- name: Certificates
  schema: certificates_v1
  that: days_left > 14
`;

const field = (page) => page.getByRole("combobox", { name: "Expression" });
const offers = (page) => page.locator('[role="option"] code').allTextContents();
const says = (page, text) => page.locator(".expression-answer", { hasText: text }).waitFor();
const sortedHosts = async (page) => [...new Set(await hostsIn(page))].sort();

async function opened(t, files = { "tuesday.json": tuesday }) {
  const page = await visit(t);
  await pick(page, files);
  await field(page).waitFor();
  return page;
}

test("an expression leaves the items that match, and the unknown hosts are a click away", async (t) => {
  const page = await opened(t);

  await field(page).fill(`${share} >= 0.5`);
  await says(page, "2 hosts unknown: null field (1), report missing (1).");
  assert.deepEqual(await hostsIn(page), ["b.example", "new.example"]);

  await button(page, "Show the unknown").click();
  await page.getByText("/nfs").waitFor();
  assert.deepEqual(await hostsIn(page), ["a.example", "c.example"]);

  await button(page, "A row per host").click();
  await says(page, "It is a field of the items of filesystems");
  await field(page).fill("filesystems | length > 1");
  await says(page, "1 host unknown");
  assert.deepEqual(await hostsIn(page), ["a.example"]);

  await page.reload();
  await pick(page, { "tuesday.json": tuesday });
  await showing(page, 1);
  await button(page, "Clear filters").click();
  await showing(page, 4);
  assert.equal(await field(page).inputValue(), "");
});

test("names and members are completed from the keyboard", async (t) => {
  const page = await opened(t);
  const { keyboard } = page;
  await field(page).press("ArrowDown");
  await page.getByRole("option", { name: /^inventory_hostname/ }).waitFor();
  await assertAccessible(page);
  await keyboard.press("Escape");
  assert.equal(await field(page).getAttribute("aria-expanded"), "false");

  await keyboard.type("host.");
  assert.deepEqual(await offers(page), ["host.outcome", "host.cause", "host.impact", "host.report_status"]);
  for (const key of ["ArrowUp", "ArrowDown", "Tab"]) await keyboard.press(key);
  await keyboard.type(" == 'unr");
  assert.deepEqual(await offers(page), ["'unreachable'"]);
  await keyboard.press("Enter");
  await keyboard.type(" or mou");
  await page.getByRole("option", { name: /^mount/ }).click();
  await keyboard.type(" == 'mou");
  assert.deepEqual(await offers(page), []);
  await keyboard.type("'");

  assert.equal(await field(page).inputValue(), "host.outcome == 'unreachable' or mount == 'mou'");
  await says(page, "1 host unknown");
  await keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Show the unknown");
});

test("a mistake is marked where it is, and nothing is exported as if it had filtered", async (t) => {
  const page = await opened(t);

  await field(page).fill("mount == '😀' or usd_bytes > 1");
  await says(page, /Not applied.*Did you mean used_bytes\?/);
  assert.equal(await page.locator(".marks mark").textContent(), "usd_bytes");
  assert.equal(await field(page).getAttribute("aria-invalid"), "true");
  assert.ok(await button(page, "Copy --limit list").isDisabled());
  assert.ok(await button(page, "Export CSV").isDisabled());
  await assertAccessible(page);

  await field(page).fill("mount == '/nfs'");
  await showing(page, 1);
  assert.equal(await page.locator(".marks").count(), 0);
});

test("a log's hosts can be asked about", async (t) => {
  const log =
    "PLAY RECAP ***\nweb : ok=1 changed=0 unreachable=0 failed=0\ndb : ok=0 changed=0 unreachable=0 failed=1\n";
  const page = await opened(t, { "run.log": log });
  await field(page).fill("host.outcome == 'failed'");
  await says(page, "0 hosts unknown");
  assert.deepEqual(await hostsIn(page), ["db"]);
  await field(page).fill("'prod' in group_names");
  await says(page, "2 hosts unknown: not recorded");
});

const verdicts = (page) =>
  page.locator(".check").evaluateAll((items) => items.map((item) => item.querySelector(".badge").lastChild.data));

test("a dropped checks file shows each check's hosts, which filter the table", async (t) => {
  const page = await opened(t);
  await drop(page.locator("main"), { "rules.yml": checks });
  const card = region(page, "Checks");
  await card.getByText("1 of 3 pass").waitFor();
  assert.deepEqual(await verdicts(page), ["fail", "fail", "pass"]);
  await card.getByText("No run has reports of certificates_v1").waitFor();
  assert.equal(await page.getByText("not used").count(), 0);

  for (const [name, hosts] of [
    ["1 failed: Disks have room", ["b.example"]],
    ["2 unknown: Disks have room", ["a.example", "c.example"]],
    ["1 passed: Disks have room", ["new.example"]],
    [/^Disks have room$/, ["a.example", "b.example", "c.example"]],
    ["1 failed: Most are up", ["c.example"]],
  ]) {
    await button(card, name).press("Enter");
    await showing(page, hosts.length);
    assert.deepEqual(await sortedHosts(page), hosts);
  }
  await card.getByText("Values and reasons").first().press("Enter");
  await card.getByText("b.example: mount = /, used_bytes = 9").waitFor();
  await assertAccessible(page);
  await button(page, "Remove the filter Most are up: failed").click();
  await showing(page, 4);
});

test("a checks file with a mistake says where, and its next version takes its place", async (t) => {
  const page = await visit(t);
  await pick(page, { "checks.yml": checks.replace("available_bytes", "availble_bytes") });
  await page.getByText("waiting for a run: the checks checks.yml").waitFor();
  await pick(page, { "tuesday.json": tuesday });
  assert.match(await page.getByRole("alert").textContent(), /Cannot run checks.yml.*line 2.*Did you mean available_b/);

  await pick(page, { "checks.yml": checks });
  await button(page, "1 failed: Disks have room").click();
  await showing(page, 1);
  await pick(page, { "checks.yml": checks.replace("0.85", "0.4") });
  await showing(page, 2);
  await button(page, "Files (2)").waitFor();
});

test("an HTML report carries its checks, and gives the verdicts of triage", async (t) => {
  const named = hostileNames.map((name) => ({ name, rows: "filesystems", that: "used_bytes > 0" }));
  const cwd = folder({
    "run.json": disks({ full: [mount("/", 9, 10)], roomy: [mount("/", 1, 10)] }),
    "checks.json": named,
  });
  const options = ["--checks", "checks.json", "--rows", "filesystems", "--fail-if", `${share} > 0.85`];
  assert.equal(playproof(["report", "run.json", ...options, "-o", "run.html"], { cwd }).status, 0);
  const expected = playproof(["triage", "run.json", ...options, "--json"], { cwd }).json().checks;

  const page = await visit(t, pathToFileURL(join(cwd, "run.html")).href);

  await region(page, "Checks").getByText(`${named.length} of ${expected.length} pass`).waitFor();
  await button(page, "1 failed: fail if used_bytes").click();
  await showing(page, 1);
  assert.equal((await tableRows(page))[0][0], expected.at(-1).failed[0].host);
  assert.notEqual(await page.title(), "ran");
});

test("a report does not carry a secret in a check", () => {
  const cwd = folder({ "run.json": tuesday, "secrets.txt": "hunter2-secret\n" });
  const options = ["--secrets-file", "secrets.txt", "--fail-if", "inventory_hostname == 'hunter2-secret'"];
  const done = playproof(["report", "run.json", ...options, "--format", "html"], { cwd });
  assert.deepEqual([done.status, done.stdout, done.stderr.includes("hunter2")], [2, "", false]);
});
