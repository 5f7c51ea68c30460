import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { load } from "playproof";
import { root } from "../support/cli.mjs";
import { resultContract, runResult } from "./support/fixtures.mjs";

const pp = await load();
const contract = pp.contract(resultContract);
const open = pp.schema({ type: "object", additionalProperties: true });
const codeOf = (verdict) => verdict.diagnostics[0]?.code;

test("a lone surrogate is malformed, and the replacement character is not", () => {
  for (const text of ["\ud800", "\udc00", "é😀\ud83d", "\ude00\ud83d€"]) {
    assert.equal(codeOf(open.validate(`{"a":"${text}"}`)), "malformed_json");
    assert.equal(codeOf(open.validate({ a: text })), "malformed_json");
    assert.equal(codeOf(open.validate({ [text]: 1 })), "malformed_json");
  }
  assert.equal(open.validate('{"a":"\ufffd"}').valid, true);
});

test("text that outgrows the input buffer arrives whole", async () => {
  const schema = (await load()).schema({ type: "array", items: { enum: ["€".repeat(1000), "😀"] } });
  const items = Array.from({ length: 300 }, () => "€".repeat(1000));
  assert.equal(schema.validate([...items, "😀"]).valid, true);
  assert.equal(schema.validate([...items, "😁"]).diagnostics[0].path, "/300");
});

test("a value that JSON.stringify would alter is rejected", () => {
  const cycle = {};
  cycle.again = [cycle, cycle];
  const numbers = [Number.NaN, Number.NEGATIVE_INFINITY, 1n];
  const objects = [new Date(0), new Map(), new Uint8Array(1), new Array(1), cycle, { toJSON: () => null }];
  for (const value of [...numbers, ...objects, undefined, Symbol(), () => {}]) {
    assert.equal(codeOf(open.validate({ a: value })), "malformed_json");
    const result = runResult({ role: "web", cpu_count: 1, load: value });
    const { consistent, complete, counts } = contract.verify(result);
    assert.deepEqual([consistent, complete, counts.available], [false, false, 0]);
    assert.equal(codeOf(contract.read(result)), "malformed_json");
    assert.throws(() => pp.schema({ enum: [value] }), { name: "PlayproofError", code: "malformed_json" });
  }
  assert.equal(codeOf(open.validate(undefined)), "malformed_json");
});

test("shared references and values of another realm are ordinary data", () => {
  const shared = { n: 1 };
  assert.equal(open.validate({ a: shared, b: shared, c: Object.create(null) }).valid, true);
  assert.equal(open.validate(runInNewContext("({ a: [1] })")).valid, true);
  assert.equal(open.validate(runInNewContext("Uint8Array.of(123, 125)")).valid, true);
});

test("secrets are never ignored, be they inherited or given to a call without options", () => {
  const secrets = ["größer"];
  class Settings {
    get secrets() {
      return secrets;
    }
    get count() {
      return 1;
    }
  }
  for (const options of [new Settings(), Object.create({ secrets }), runInNewContext("({ secrets })", { secrets })]) {
    for (const call of [contract.verify, contract.read, contract.open])
      assert.equal(codeOf(call(runResult(), options)), "supplied_secret");
  }
  const [run] = pp.intake([{ name: "run", content: runResult() }]).runs;
  for (const call of [pp.audit, pp.view]) assert.throws(() => call(run, { secrets }), { code: "invalid_argument" });
});

test("inputs with names are for intake, and other calls say so", () => {
  const named = { name: "run", content: Buffer.from(JSON.stringify(runResult())) };
  for (const runs of [named, [named]])
    assert.throws(() => pp.triage(runs), { code: "invalid_argument", message: /intake/ });
});

test("a compressed result is read through intake, and a contract's calls name the cause", () => {
  const packed = gzipSync(JSON.stringify(runResult()));
  assert.equal(pp.read(packed, { contract }).result.operation_result.hosts.web1.data.cpu_count, 4);
  for (const call of [contract.verify, contract.read, contract.open])
    assert.match(call(packed).diagnostics[0].help, /gzip/);
});

test("deep nesting is refused wherever it occurs", () => {
  const deep = `${"[".repeat(200_000)}${"]".repeat(200_000)}`;
  assert.equal(open.validate(`{"a":${deep}}`).valid, false);
  assert.equal(open.validate({ a: JSON.parse(deep) }).valid, false);
  assert.equal(contract.verify(deep).consistent, false);
  for (const source of [`{"enum":${deep}}`, `enum: ${deep}`, `enum:\n${"- ".repeat(200_000)}1`]) {
    assert.throws(
      () => pp.schema(source),
      ({ name, code }) => name === "PlayproofError" && !/memory|internal/.test(code),
    );
  }
});

test("input past the limit is refused, and the next call works", () => {
  const text = "x".repeat(1 << 20);
  for (const input of [new Uint8Array((256 << 20) + 1), Array(300).fill(text)]) {
    assert.equal(codeOf(contract.verify(input)), "input_too_large");
    assert.equal(contract.verify(runResult()).consistent, true);
  }
});

test("running out of memory is a clear error, after which everything still works", () => {
  const script = `
    const pp = await (await import("playproof")).load();
    const schema = pp.schema("type: integer");
    const members = Array.from({ length: 400_000 }, (_, index) => "member " + index);
    for (const exhaust of [() => schema.validate(new Uint8Array(40 << 20)), () => pp.schema({ enum: members })]) {
      try { exhaust(); } catch (error) { console.log(error.name, error.code); }
      console.log(schema.validate(1).valid, schema.validate(0.5).valid);
    }`;
  const flags = ["--wasm-max-mem-pages=512", "--input-type=module", "--eval", script];
  const output = execFileSync(process.execPath, flags, { cwd: root, encoding: "utf8" });
  assert.equal(output, "PlayproofError out_of_memory\ntrue false\n".repeat(2));
});
