import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { folder, root } from "../e2e/support/cli.mjs";
import { readCorpus } from "./support/corpus.mjs";
import { generate, take } from "./support/generate.mjs";
import { randomSource } from "./support/random.mjs";
import { calls, callsSource } from "./support/script.mjs";
import { chromiumTarget, describedCalls, differences, nativeTarget, nodeTarget } from "./support/targets.mjs";

const corpus = readCorpus();
const cases = [...corpus, ...take(generate(randomSource(1), corpus), 4000)];
const native = nativeTarget().answer(cases);
const repliesTo = (index) => native[index].split("\x1e").slice(0, -1);
const answersOf = ({ steps }, index) =>
  repliesTo(index).flatMap((reply, step) => (reply[0] === "+" ? { call: steps[step].call, text: reply.slice(1) } : []));

/** An object may have further members. An array has just these items. */
function holds(actual, expected) {
  if (expected === null || typeof expected !== "object") return actual === expected;
  if (Array.isArray(expected) && actual?.length !== expected.length) return false;
  return typeof actual === "object" && Object.entries(expected).every(([key, part]) => holds(actual?.[key], part));
}

function meets(reply, expect) {
  if (typeof expect === "string") return new RegExp(expect).test(reply);
  if ("refused" in expect) return reply[0] === "-" && JSON.parse(reply.slice(1))[0].code === expect.refused;
  if ("text" in expect) return reply === `+${expect.text}`;
  return reply[0] === "+" && holds(JSON.parse(reply.slice(1)), expect);
}

test("the package's description of the calls is the core's", () => {
  assert.equal(callsSource, describedCalls(), "Run `parity_runner --calls > wasm/src/engine/calls.ts`.");
});

test("every call has a case that it answers", () => {
  const answered = new Set(corpus.flatMap(answersOf).map(({ call }) => call));
  assert.deepEqual([...answered].sort(), Object.keys(calls).sort());
});

// Agreement alone would not show a mistake that both targets make.
test("each case gets its expected answer", () => {
  const astray = corpus
    .map(({ name, expect }, index) => ({ name, expect, reply: repliesTo(index).at(-1) }))
    .filter(({ expect, reply }) => !meets(reply, expect))
    .map(({ name, expect, reply }) => `${name}: expected ${JSON.stringify(expect)}, got ${reply.slice(0, 1000)}`);
  assert.deepEqual(astray, []);
});

// In a literal, the compiler refuses a key that the type lacks, as well as one that is missing or of another type.
test("every JSON answer has exactly the type that the package declares", () => {
  const answers = cases.flatMap(answersOf).filter(({ call }) => calls[call].answer === "json");
  const outline = ({ call, text }) => call + [...new Set(text.match(/"\w+":("[a-z_]+"|\D?)/g))].sort();
  const distinct = new Map(answers.filter(({ text }) => text.length < 20_000).map((item) => [outline(item), item]));
  const lines = [...distinct.values()].map(({ call, text }) => `check<"${call}">(${text});`);
  const cwd = folder({
    "answers.ts": `import type { Answers } from ${JSON.stringify(join(root, "wasm/src/engine/answers.js"))};
      declare function check<N extends keyof Answers>(answer: Answers[N]): void;\n${lines.join("\n")}`,
  });
  const words = ["--strict", "--exactOptionalPropertyTypes", "--noEmit", "--module", "preserve", "--types", ""];
  const { status, stdout } = spawnSync(join(root, "node_modules/.bin/tsc"), [...words, "answers.ts"], { cwd });
  assert.equal(status, 0, `${stdout}`.slice(0, 4000));
});

for (const [name, start] of Object.entries({ Node: nodeTarget, Chromium: chromiumTarget })) {
  test(`${name} gives the native bytes`, async (t) => {
    const target = await start();
    t.after(() => target.close());
    const found = differences(cases, native, await target.answer(cases));
    const shown = found.slice(0, 3).map((item) => ({ ...item, args: item.args.map((bytes) => `${bytes}`) }));
    assert.deepEqual(shown, [], `${found.length} of ${cases.length} cases differ: ${JSON.stringify(shown, null, 2)}`);
  });
}
