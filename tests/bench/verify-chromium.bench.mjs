// UTF-8 bytes to a verdict in headless Chromium: `contract.verify` against Ajv.
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { launchChromium, openPage, serve } from "../e2e/support/browser.mjs";
import { writeContests } from "./support/on-disk.mjs";
import { printHeading, printRow } from "./support/race.mjs";

const script = `
import { load } from "playproof";
import { contenders } from "./support/against-ajv.mjs";
import { race } from "./support/race.mjs";

export async function time(name) {
  const get = async (kind) => fetch(name + "." + kind + ".json");
  const bytes = async (kind) => new Uint8Array(await (await get(kind)).arrayBuffer());
  const rules = { contract: await (await get("contract")).json(), peerSchema: await (await get("peer-schema")).json() };
  const documents = { inputs: [await bytes(0), await bytes(1)], faulty: await bytes("faulty") };
  return race(contenders(await load({ wasm: "playproof.wasm" }), rules), documents, { warmUp: 10 });
}`;

const { folder, names } = writeContests();
await build({
  stdin: { contents: script, resolveDir: fileURLToPath(new URL(".", import.meta.url)) },
  bundle: true,
  format: "esm",
  outfile: join(folder, "page.mjs"),
});
copyFileSync(fileURLToPath(import.meta.resolve("playproof/playproof.wasm")), join(folder, "playproof.wasm"));
writeFileSync(join(folder, "index.html"), "<!doctype html><title>Benchmark</title>");

// Only an isolated page gets a fine clock.
const headers = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
const server = await serve(folder, { headers });
const browser = await launchChromium();
try {
  const { page } = await openPage(browser, server.url);
  const ratios = [];
  for (const name of names) {
    const time = await page.evaluate(async (workload) => (await import("./page.mjs")).time(workload), name);
    ratios.push(time.ajv / time.playproof);
  }
  printHeading(`How many times faster playproof is, in Chromium ${browser.version().split(".")[0]}`);
  printRow("than TextDecoder + JSON.parse + Ajv", ratios);
} finally {
  await browser.close();
  server.close();
}
