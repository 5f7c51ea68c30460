// Signatures on the hosted page, and in a one-file report.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { contract } from "../history/nights.mjs";
import { makeKey } from "../signatures/keys.mjs";
import { forged, place, run } from "../signatures/runs.mjs";
import { folder } from "../support/cli.mjs";
import { assertAccessible, button, checked, dropFromDisk, paste, pick, removeAll, showing, visit } from "./page.mjs";

const [key, stranger] = [makeKey(), makeKey()];
const result = run();
const signed = { "r.json": result, "r.json.sig": key.sign(result), "contract.json": contract };

async function signature(page, status) {
  const badge = page.locator(`[data-signature="${status}"] .badge`).first();
  return {
    text: await badge.evaluate(({ lastChild }) => lastChild.textContent),
    isGreen: (await badge.getAttribute("class")).includes("good"),
  };
}

test("each run says who signed it, apart from its consistency, and only an accepted one is shown", async (t) => {
  const page = await visit(t);
  await paste(page, key.signers);
  await button(page, "Signers (1)").waitFor();
  const cases = [
    [signed, "trusted", "signed by ci@example"],
    [{ ...signed, "r.json.sig": stranger.sign(result) }, "untrusted", "signed by an unknown key"],
    [{ ...signed, "r.json": forged(result) }, "invalid", "signature does not match"],
    [{ "r.json": result, "contract.json": contract }, "absent", "not signed"],
  ];
  for (const [files, status, text] of cases) {
    await pick(page, files);
    assert.deepEqual(await signature(page, status), { text, isGreen: status === "trusted" });
    await checked(page, "consistent");
    if (status === "trusted") await showing(page, 1);
    else assert.doesNotMatch(await page.locator("main").textContent(), /web1/);
    if (status === "untrusted") await page.getByText(stranger.fingerprint, { exact: true }).waitFor();
    if (status === "invalid") await assertAccessible(page);
    await removeAll(page);
  }
});

test("signers are remembered only on request, and can be set aside", async (t) => {
  const page = await visit(t);
  await pick(page, { allowed_signers: key.signers });
  await button(page, "Signers (1)").waitFor();
  await page.reload();
  await button(page, /^Signers$/).click();
  await page.getByLabel("Allowed signers").fill(`${key.signers}ops@example cert-authority ${stranger.line}`);
  await button(page, "Use these signers").click();
  await page.getByText("trusts nobody").waitFor();
  await page.getByLabel("Remember them").check();
  await assertAccessible(page);
  await page.reload();
  await button(page, "Signers (1)").waitFor();
  await pick(page, { "r.json": result, "contract.json": contract });
  await page.locator('[data-accepted="false"]').waitFor();
  await button(page, "Signers (1)").click();
  await button(page, "Set aside").click();
  await showing(page, 1);
});

test("signers that come with a result do not count, and each of two namesakes keeps its signature", async (t) => {
  const page = await visit(t);
  const bundle = { "r.json": result, "r.json.sig": stranger.sign(result), allowed_signers: stranger.signers };
  await dropFromDisk(page, [folder(bundle)]);
  await signature(page, "untrusted");
  await removeAll(page);
  await pick(page, { mine: key.signers });
  await pick(page, bundle);
  await signature(page, "untrusted");
  await pick(page, { "r.json.sig": signed["r.json.sig"], "r.json": result });
  await page.getByText("signed by ci@example").first().waitFor();
  await page.getByText("signed by an unknown key").first().waitFor();
});

test("a report hands back the exact bytes, and the hosted page checks it without running it", async (t) => {
  const bytes = `\uFEFF${result.trim()}\r\n`;
  const files = { "result.json": bytes, "result.json.sig": key.sign(bytes) };
  const cli = place(files);
  assert.equal(cli("report result.json -o r.html").status, 0);
  const report = await visit(t, pathToFileURL(join(cli.cwd, "r.html")).href);
  await report.getByText("cannot vouch for itself").waitFor();
  await signature(report, "untrusted");
  for (const name of ["Save the result", "Save its signature"]) {
    const [download] = await Promise.all([report.waitForEvent("download"), button(report, name).click()]);
    assert.equal(readFileSync(await download.path(), "utf8"), files[download.suggestedFilename()]);
  }
  const page = await visit(t);
  await pick(page, { allowed_signers: key.signers });
  const hostile = readFileSync(join(cli.cwd, "r.html"), "utf8").replace(
    "<body>",
    "<body><script>console.error(1)</script>",
  );
  await pick(page, { "r.html": hostile });
  assert.equal((await signature(page, "trusted")).text, "signed by ci@example");
  await checked(page, "consistent");
});
