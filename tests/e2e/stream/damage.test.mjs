// A recording of a real run, damaged in every simple way: the result is refused, indeterminate or unchanged.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load, PlayproofError } from "playproof";

const fixture = (name) => readFileSync(new URL(`../../compat/${name}`, import.meta.url));
const recording = fixture("run-1.0.recording");
const frames = recording.toString().split(/(?<=\n)/);
const contract = (await load()).contract(fixture("contract-1.0.json"));
const intact = contract.reconcile(recording);

function fate(damaged) {
  let result;
  try {
    result = contract.reconcile(damaged);
  } catch (error) {
    assert.ok(error instanceof PlayproofError && error.diagnostics[0].code !== "internal_error", error);
    return "refused";
  }
  if (JSON.stringify(result) === JSON.stringify(intact)) return "unchanged";
  assert.notEqual(result.status, "succeeded");
  assert.equal(contract.verify(result).consistent, true);
  for (const { status } of Object.values(result.operation_result.hosts)) assert.equal(status, "indeterminate");
  return "indeterminate";
}

function assertMostlyIndeterminate(variants) {
  const fates = variants.map(fate);
  assert.ok(fates.filter((name) => name === "indeterminate").length > fates.length / 2);
}

test("the intact recording has an available report", () => {
  assert.equal(intact.operation_result.hosts.web1.status, "available");
});

test("cut at every byte", () => {
  assertMostlyIndeterminate(Array.from(recording, (_, size) => recording.subarray(0, size)));
});

test("every byte corrupted", () => {
  assertMostlyIndeterminate(Array.from(recording, (byte, at) => recording.with(at, byte ^ 1)));
});

test("each frame dropped, repeated, or swapped with any other", () => {
  const variants = frames.flatMap((frame, at) => [
    frames.toSpliced(at, 1),
    frames.toSpliced(at, 0, frame),
    ...frames.slice(0, at).map((other, earlier) => frames.with(at, other).with(earlier, frame)),
  ]);
  assertMostlyIndeterminate(variants.map((variant) => variant.join("")));
});
