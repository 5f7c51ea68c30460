import assert from "node:assert/strict";
import { test } from "node:test";
import { readCorpus } from "./support/corpus.mjs";
import { generate, take } from "./support/generate.mjs";
import { randomSource } from "./support/random.mjs";
import { callNames, chromiumTarget, differences, nativeTarget, nodeTarget } from "./support/targets.mjs";

const corpus = readCorpus();
const cases = [...corpus, ...take(generate(randomSource(1), corpus), 4000)];
const native = nativeTarget().answer(cases);

test("every call has a case that it answers", () => {
  const answered = new Set(corpus.filter((_, index) => native[index].startsWith("+")).map(({ call }) => call));
  assert.deepEqual([...answered].sort(), callNames().sort());
});

// Agreement between two refusals for an unrelated reason would prove nothing.
test("each case reaches the behaviour that it is about", () => {
  const astray = corpus
    .map(({ name, expect }, index) => ({ name, expect, answer: native[index] }))
    .filter(({ expect, answer }) => !new RegExp(expect ?? "^\\+").test(answer))
    .map(({ name, expect, answer }) => `${name}: expected ${expect ?? "an answer"}, got ${answer.slice(0, 300)}`);
  assert.deepEqual(astray, []);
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
