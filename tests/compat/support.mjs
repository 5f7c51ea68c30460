// Assertions that allow what a later release may add, and the inputs that the command line and npm share.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

export const stored = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
export const captures = (name) => stored(`../scenarios/happy-path/captures/${name}`);

export const mounts = { mounts: [{ mount: "/", device: "/dev/a", fstype: "ext4", size_total: 10, size_available: 4 }] };

/** `actual` without the keys that `expected` lacks. Arrays keep their length. */
function narrowed(actual, expected) {
  if (Array.isArray(actual) && Array.isArray(expected)) return actual.map((item, at) => narrowed(item, expected[at]));
  if (actual?.constructor !== Object || expected?.constructor !== Object) return actual;
  return Object.fromEntries(Object.entries(expected).map(([key, value]) => [key, narrowed(actual[key], value)]));
}

/** Like deepEqual, but objects may have further keys. */
export const assertHas = (actual, expected) => assert.deepEqual(narrowed(actual, expected), expected);

export function assertKeys(object, keys) {
  for (const key of keys.split(" ")) assert.ok(key in object, `no ${key} in ${JSON.stringify(object)}`);
}

/** The parts of the triage of result-1.0.json, each with its keys. */
export const triageKeys = [
  [(triage) => triage, "passed hosts counts runs groups reports repeated absent gates diagnostics"],
  [(triage) => triage.runs[0], "operation source evidence basis status stage exit_code check_mode meta hosts"],
  [(triage) => triage.groups[0], "outcome known action hosts tasks"],
  [(triage) => triage.groups[0].tasks[0], "name file line hosts"],
  [(triage) => triage.reports.counts, "available missing withheld invalid not_started indeterminate"],
  [(triage) => triage.reports.problems[0], "status code path help hosts"],
  [(triage) => triage.gates[0], "name passed count help"],
];
