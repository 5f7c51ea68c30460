// The three places where a call can run. Each is `{ answer(cases), close() }`, and answers with one string a case.
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { bundle } from "../../../wasm/bundle.mjs";
import { launchChromium, openPage, serve, strictPolicy } from "../../e2e/support/browser.mjs";
import { binary, folder, root } from "../../e2e/support/cli.mjs";
import { joinFrames, splitFrames } from "./frames.mjs";

const runner = join(dirname(binary), "parity_runner");
const wasmBuild = resolve(root, process.env.PLAYPROOF_WASM_BUILD ?? "build/wasm");

// Answers are compared as strings. That is byte for byte, since this decoder refuses what it would have to alter.
const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

const framesOf = ({ steps, args }) => [Buffer.from(JSON.stringify({ steps, payloads: args.length })), ...args];
const batchOf = (cases) => joinFrames(cases.flatMap(framesOf));

export const describedCalls = () => execFileSync(runner, ["--calls"], { encoding: "utf8" });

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
  const entry = fileURLToPath(new URL("answer.mjs", import.meta.url));
  await bundle(entry, wasmBuild, { platform: "browser", outfile: join(site, "answer.mjs") });
  copyFileSync(join(wasmBuild, "wasm/playproof.wasm"), join(site, "playproof.wasm"));
  return site;
}

export async function nodeTarget() {
  const site = await siteWithEngine();
  const { answerer } = await import(pathToFileURL(join(site, "answer.mjs")));
  const answerAll = answerer(new WebAssembly.Module(readFileSync(join(site, "playproof.wasm"))));
  return { answer: (cases) => answerAll(batchOf(cases)), close() {} };
}

async function answerInPage() {
  const { answerer } = await import("/answer.mjs");
  globalThis.answerAll ??= answerer(await WebAssembly.compileStreaming(fetch("/playproof.wasm")));
  const batch = await fetch("/batch", { cache: "no-store" });
  return JSON.stringify(globalThis.answerAll(new Uint8Array(await batch.arrayBuffer())));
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
