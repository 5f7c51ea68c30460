// The three workloads as the documents that contenders are given.
import { generate } from "../workloads.mjs";
import { peerSchemaOfRun, runOf } from "./runs.mjs";

export const versions = ["1.0", "1.1"];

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

/** A report without the middle item of its list or, if it has none, with its first flag turned. */
function altered(value) {
  if (Array.isArray(value)) return value.toSpliced(value.length >> 1, 1);
  const key = Object.keys(value).find((name) => Array.isArray(value[name])) ?? Object.keys(value)[0];
  return { ...value, [key]: Array.isArray(value[key]) ? altered(value[key]) : !value[key] };
}

/** The report of one host in a hundred changes, and at least one does. */
function withChanges(result) {
  const hosts = Object.entries(result.hosts).map(([host, entry], index) => [
    host,
    index % 100 === 0 && entry.data ? { ...entry, data: altered(entry.data) } : entry,
  ]);
  return { ...result, hosts: Object.fromEntries(hosts) };
}

/**
 * For each workload: its contract, its schema for peers, two valid documents, a faulty one, and the first with a few
 * changes, as bytes. They are RunResults of `version`, or for null a bare `operation_result`.
 */
export function contests({ layout = layouts.compact, version = "1.1" } = {}) {
  const encode = (result) => new TextEncoder().encode(layout(version ? runOf(result, version) : result));
  const others = generate(2);
  return generate(1).map(({ result, peerSchema, ...workload }, index) => ({
    ...workload,
    peerSchema: version ? peerSchemaOfRun(peerSchema, version) : peerSchema,
    inputs: [encode(result), encode(others[index].result)],
    faulty: encode(withFault(result)),
    changed: encode(withChanges(result)),
  }));
}
