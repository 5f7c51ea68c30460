import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { mock, test } from "node:test";
import { load } from "playproof";
import { root } from "../support/cli.mjs";
import { resultContract, runResult } from "./support/fixtures.mjs";
import { watchMemories } from "./support/memories.mjs";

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

test("any number of schemas in use stay compiled", async () => {
  // Compiling a schema encodes its text, and a call on bytes encodes nothing.
  const pp = await load();
  const schemas = Array.from({ length: 100 }, (_, maximum) => pp.schema(`maximum: ${maximum}`));
  const accepted = () => schemas.filter((schema) => schema.validate(Buffer.from("75")).valid).length;
  accepted();
  const encoding = mock.method(TextEncoder.prototype, "encodeInto");
  assert.deepEqual([accepted(), encoding.mock.callCount()], [25, 0]);
  pp.schema("maximum: 1");
  assert.equal(encoding.mock.callCount(), 1);
  encoding.mock.restore();
});

test("a stream of any length takes little memory", async (t) => {
  const memories = watchMemories(t);
  const pp = await load();
  async function* log() {
    const noise = Buffer.from(`${"x".repeat(1023)}\n`.repeat(1024));
    for (let mebibytes = 0; mebibytes < 48; mebibytes++) yield noise;
    yield "PLAY RECAP ***\nweb1 : ok=1 changed=0 unreachable=0 failed=0\n";
  }
  assert.deepEqual(Object.keys((await pp.import(log()))[0].targets.hosts), ["web1"]);
  assert.ok(memories.every((memory) => memory.buffer.byteLength < 40 << 20));
});

test("playproof/verify links no YAML parser, importer or bundled report", () => {
  const [whole, small] = ["playproof", "playproof-verify"].map((name) => readFileSync(join(root, `dist/${name}.wasm`)));
  for (const mark of ["yaml-cpp", "PLAY RECAP", "filesystem_usage_v1"]) {
    assert.deepEqual([mark, whole.includes(mark), small.includes(mark)], [mark, true, false]);
  }
});
