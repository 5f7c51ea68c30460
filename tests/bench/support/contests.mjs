// The three workloads as the documents that contenders are given.
import { generate } from "../workloads.mjs";

function shuffled(value, random) {
  if (Array.isArray(value)) return value.map((item) => shuffled(item, random));
  if (value === null || typeof value !== "object") return value;
  const ranked = Object.entries(value).map(([key, member]) => [random(), key, shuffled(member, random)]);
  return Object.fromEntries(ranked.sort((left, right) => left[0] - right[0]).map(([, key, member]) => [key, member]));
}

export const layouts = {
  compact: (result) => JSON.stringify(result),
  "pretty-printed": (result) => JSON.stringify(result, null, 2),
  "Python-spaced": (result) => JSON.stringify(result, null, 1).replace(/,\n */g, ", ").replace(/\n */g, ""),
  // Every object gets an order of its own, which is the worst case for a scanner that guesses the next key.
  "key-shuffled": (result) => {
    let state = 1;
    const random = () => {
      state = (state * 48271) % 2147483647;
      return state;
    };
    return JSON.stringify(shuffled(result, random));
  },
};

function withFault(result) {
  const [host, entry] = Object.entries(result.hosts).findLast(([, { status }]) => status === "available");
  const [key] = Object.keys(entry.data);
  return { ...result, hosts: { ...result.hosts, [host]: { ...entry, data: { ...entry.data, [key]: 7 } } } };
}

/** For each workload: its contract, its schema for peers, two valid documents and a faulty one, as bytes. */
export function contests(layout = layouts.compact) {
  const encode = (result) => new TextEncoder().encode(layout(result));
  const others = generate(2);
  return generate(1).map(({ result, ...workload }, index) => ({
    ...workload,
    inputs: [encode(result), encode(others[index].result)],
    faulty: encode(withFault(result)),
  }));
}
