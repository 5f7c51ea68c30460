// The three places where a call can run. Each is `{ answer(cases), close() }`, and answers with one string a case.
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle } from "../../../wasm/bundle.mjs";
import { launchChromium, openPage, serve, strictPolicy } from "../../e2e/support/browser.mjs";
import { binary, folder, root } from "../../e2e/support/cli.mjs";
import { answerAll } from "./answer.mjs";
import { joinFrames, splitFrames } from "./frames.mjs";

const runner = join(dirname(binary), "parity_runner");
const wasmBuild = resolve(root, process.env.PLAYPROOF_WASM_BUILD ?? "build/wasm");

// Answers are compared as strings. That is byte for byte, since this decoder refuses what it would have to alter.
const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

const batchOf = (cases) => joinFrames(cases.map(({ call, args }) => joinFrames([Buffer.from(call), ...args])));

export const callNames = () => execFileSync(runner, ["--calls"], { encoding: "utf8" }).trim().split("\n");

export function nativeTarget() {
  return {
    answer(cases) {
      const output = execFileSync(runner, { input: batchOf(cases), maxBuffer: 1 << 30 });
      return splitFrames(output).map((frame) => decoder.decode(frame));
    },
    close() {},
  };
}

async function siteWithEngine() {
  const site = folder({ "index.html": "<!doctype html><title>parity</title>" });
  await bundle("engine/engine.ts", wasmBuild, { platform: "browser", outfile: join(site, "engine.mjs") });
  copyFileSync(join(wasmBuild, "wasm/playproof.wasm"), join(site, "playproof.wasm"));
  for (const name of ["answer.mjs", "frames.mjs"]) copyFileSync(new URL(name, import.meta.url), join(site, name));
  return site;
}

export async function nodeTarget() {
  const site = await siteWithEngine();
  const { Engine } = await import(pathToFileURL(join(site, "engine.mjs")));
  const engine = new Engine(new WebAssembly.Module(readFileSync(join(site, "playproof.wasm"))));
  return { answer: (cases) => answerAll(engine, batchOf(cases)), close() {} };
}

async function answerInPage() {
  const [{ Engine }, { answerAll }] = await Promise.all([import("/engine.mjs"), import("/answer.mjs")]);
  globalThis.engine ??= new Engine(await WebAssembly.compileStreaming(fetch("/playproof.wasm")));
  const batch = await fetch("/batch", { cache: "no-store" });
  return JSON.stringify(answerAll(globalThis.engine, new Uint8Array(await batch.arrayBuffer())));
}

export async function chromiumTarget() {
  const site = await siteWithEngine();
  const browser = await launchChromium();
  const server = await serve(site, { headers: { "content-security-policy": strictPolicy } });
  const { page } = await openPage(browser, server.url);
  return {
    async answer(cases) {
      writeFileSync(join(site, "batch"), batchOf(cases));
      return JSON.parse(await page.evaluate(answerInPage));
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

/** The cases whose answers differ, or in which WebAssembly failed, each with both answers. */
export function differences(cases, expected, actual) {
  return cases
    .map((item, index) => ({ ...item, native: expected[index], wasm: actual[index] }))
    .filter(({ native, wasm }) => native === undefined || native !== wasm);
}
