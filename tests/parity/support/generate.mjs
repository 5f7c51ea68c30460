// Endless cases: random schemas with values, and the corpus with damage.
import { scriptOf } from "./script.mjs";
import { anySchema, spell, valueFor } from "./values.mjs";

const SPLINTERS = [
  '"',
  "\\",
  ",",
  ":",
  "{",
  "}",
  "[",
  "]",
  "\n",
  "\r\n",
  "\0",
  "-",
  "1e309",
  "0.1",
  "4294967296",
  "null",
]
  .concat(["\\ud800", "\\u0000", "é", "😀", "\ufeff", "NaN", "&a ", "*a", "<<: ", "!!str ", "- ", "---\n", "\x1b[0m"])
  .map((text) => Buffer.from(text))
  .concat([Buffer.of(0xff), Buffer.of(0xc3), Buffer.of(0xed, 0xa0, 0x80)]);

const LARGEST_DAMAGED_CASE = 32 << 10;

function damaged(random, bytes) {
  const start = random.below(bytes.length + 1);
  const end = Math.min(bytes.length, start + random.pick([0, 1, 1, 2, 8, 64]));
  const middle = random.pick([
    () => [],
    () => [random.pick(SPLINTERS)],
    () => [Buffer.of(random.below(256))],
    () => [bytes.subarray(start, end), bytes.subarray(start, end)],
  ])();
  return Buffer.concat([bytes.subarray(0, start), ...middle, ...(random.chance(0.95) ? [bytes.subarray(end)] : [])]);
}

function* casesOfOneSchema(random) {
  const schema = anySchema(random);
  const text = Buffer.from(spell(random, schema));
  yield scriptOf("schemaDigest", { schema: text });
  yield scriptOf("showSchema", { schema: text });
  for (let count = 0; count < 8; count++) {
    const secrets = random.pick([null, null, ["ab", "é"], ["😀", "\n"]]);
    const value = Buffer.from(spell(random, valueFor(random, schema)));
    const data = random.chance(0.3) ? damaged(random, value) : value;
    yield scriptOf("validate", { schema: text, data, options: { secrets } });
  }
}

/** The cases of each call that are small enough to be repeated often. */
export function smallCasesByCall(corpus) {
  const byCall = new Map();
  for (const item of corpus) {
    const size = item.args.reduce((total, bytes) => total + bytes.length, 0);
    if (size > 0 && size <= LARGEST_DAMAGED_CASE) byCall.set(item.call, [...(byCall.get(item.call) ?? []), item]);
  }
  return [...byCall.values()];
}

export function* generate(random, corpus) {
  const groups = smallCasesByCall(corpus);
  for (;;) {
    yield* casesOfOneSchema(random);
    for (let count = 0; count < 10; count++) {
      const { call, steps, args } = random.pick(random.pick(groups));
      const place = random.chance(0.7) ? args.length - 1 : random.below(args.length);
      yield { call, steps, args: args.with(place, damaged(random, args[place])) };
    }
  }
}

/** The next `count` items, or fewer when there are no more. */
export function take(items, count) {
  return Array.from({ length: count }, () => items.next().value).filter(Boolean);
}
