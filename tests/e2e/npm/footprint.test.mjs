import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { load } from "playproof";
import { root } from "../support/cli.mjs";
import { resultContract, runResult } from "./support/fixtures.mjs";

/** Collects the memory of each instance that is made from now on. */
function watchMemories(t) {
  const memories = [];
  const { Instance } = WebAssembly;
  WebAssembly.Instance = class extends Instance {
    constructor(module, imports) {
      super(module, imports);
      memories.push(Object.values(this.exports).find((item) => item instanceof WebAssembly.Memory));
    }
  };
  t.after(() => Object.assign(WebAssembly, { Instance }));
  return memories;
}

test("10,000 calls leave memory flat, with no help from the garbage collector", async (t) => {
  const memories = watchMemories(t);
  const pp = await load();
  const contract = pp.contract(resultContract);
  const texts = [runResult(), runResult({ role: "mail" })].map((result) => JSON.stringify(result));
  const description = "d".repeat(1000);
  const round = (index) => {
    assert.equal(contract.read(texts[index % 2], { secrets: [`secret ${index}`] }).ok, index % 2 === 0);
    if (index % 4 > 0) return;
    assert.equal(pp.schema({ description, maximum: index }).validate(index).valid, true);
    assert.throws(() => pp.schema("type: ["));
  };
  for (let index = 0; index < 200; index++) round(index);
  const settled = memories[0].buffer.byteLength;
  for (let index = 0; index < 10_000; index++) round(index);
  assert.deepEqual(
    memories.map((memory) => memory.buffer.byteLength),
    [settled],
  );
});

test("the memory that a very large input took is let go", async (t) => {
  const memories = watchMemories(t);
  const contract = (await load()).contract(resultContract);
  assert.equal(contract.verify(JSON.stringify(runResult()).padEnd(70 << 20)).consistent, true);
  assert.equal(contract.verify(runResult()).consistent, true);
  assert.ok(memories.at(-1).buffer.byteLength <= 16 << 20);
});

test("a page downloads less than 250 kB", () => {
  const gzipped = (name) => gzipSync(readFileSync(join(root, "dist", name))).length;
  const size = gzipped("playproof.wasm") + gzipped("playproof.js");
  assert.ok(size < 250_000, `${size} bytes gzipped`);
});
