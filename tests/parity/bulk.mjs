// Compares native and WebAssembly on many cases. README.md has the options. Exits 1 when any differs.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { readCorpus } from "./support/corpus.mjs";
import { generate, smallCasesByCall, take } from "./support/generate.mjs";
import { randomSource } from "./support/random.mjs";
import { chromiumTarget, differences, nativeTarget, nodeTarget } from "./support/targets.mjs";

const BATCH = 5000;

const { values: options, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: {
    cases: { type: "string" },
    seed: { type: "string", default: "1" },
    chromium: { type: "boolean", default: false },
    output: { type: "string", default: "build/parity-differences.json" },
  },
});

/** Each file takes the place of the first and of the last payload, in one case of every call. */
function* casesFromFiles(corpus) {
  const models = smallCasesByCall(corpus).map(([first]) => first);
  for (const folder of folders) {
    for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
      if (!entry.isFile()) continue;
      const bytes = readFileSync(join(entry.parentPath, entry.name));
      for (const { call, steps, args } of models) {
        for (const place of new Set([0, args.length - 1])) yield { call, steps, args: args.with(place, bytes) };
      }
    }
  }
}

const corpus = readCorpus();
const source = folders.length > 0 ? casesFromFiles(corpus) : generate(randomSource(Number(options.seed)), corpus);
const wanted = Number(options.cases ?? (folders.length > 0 ? Number.POSITIVE_INFINITY : 100_000));
const native = nativeTarget();
const wasm = await (options.chromium ? chromiumTarget() : nodeTarget());
const found = [];
let compared = 0;
try {
  for (;;) {
    const cases = take(source, Math.min(BATCH, wanted - compared));
    if (cases.length === 0) break;
    found.push(...differences(cases, native.answer(cases), await wasm.answer(cases)));
    compared += cases.length;
  }
} finally {
  await wasm.close();
}

console.log(`${compared} cases compared, ${found.length} differ`);
if (found.length > 0) {
  const asCase = (item) => ({ ...item, args: item.args.map((bytes) => ({ hex: bytes.toString("hex") })) });
  writeFileSync(options.output, JSON.stringify({ cases: found.slice(0, 100).map(asCase) }, null, 2));
  console.log(`The first of them are in ${options.output}`);
}
process.exitCode = compared > 0 && found.length === 0 ? 0 : 1;
