// `schema convert`. PLAYPROOF_SEED tries other generated schemas.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "playproof";
import { newAjv } from "../revisions/support.mjs";
import { folder, playproof } from "../support/cli.mjs";
import { generator, judge } from "./judge.mjs";

const pp = await load();
const generated = readFileSync(new URL("generated.schema.json", import.meta.url), "utf8");
const droppedOf = (schema) => pp.convert(schema).dropped.map((each) => each.schema_path);

function refusalOf(schema) {
  try {
    pp.convert(schema);
  } catch (error) {
    return error.diagnostics[0];
  }
  assert.fail(`${JSON.stringify(schema)} was converted`);
}

test("a converted schema accepts what Ajv does with the original, and more only for a listed constraint", () => {
  const make = generator(Number(process.env.PLAYPROOF_SEED ?? 1));
  const ajv = newAjv();
  const seen = { exact: 0, widened: 0, accepted: 0 };
  for (let count = 0; count < 400; count++) {
    const original = make.document();
    const text = JSON.stringify(original);
    const values = Array.from({ length: 80 }, () => make.value(original));
    let conversion;
    try {
      conversion = pp.convert(text);
    } catch (error) {
      // Only a schema that takes every value, or none, has no conversion here.
      const takesAll = /only has definitions/.test(error.message);
      assert.deepEqual(new Set(values.map(ajv.compile(original))), new Set([takesAll]), `${error.message}\n${text}`);
      continue;
    }
    const schema = pp.schema(conversion.yaml);
    seen.accepted += judge(original, conversion, (value) => schema.validate(JSON.stringify(value)).valid, values, ajv);
    seen[conversion.dropped.length === 0 ? "exact" : "widened"]++;
  }
  assert.ok(seen.exact > 80 && seen.widened > 80 && seen.accepted > 5000, JSON.stringify(seen));
});

test("what generators write for a nullable field, a reference or a choice is folded with nothing dropped", () => {
  const string = { type: "string" };
  const disk = { type: "object", required: ["gib"], properties: { gib: { type: "integer" } } };
  const closed = { ...disk, additionalProperties: false };
  for (const [original, wanted] of [
    [{ anyOf: [{ ...string, maxLength: 3 }, { type: "null" }] }, { type: ["string", "null"], maxLength: 3 }],
    [
      { oneOf: [{ const: "no" }, { const: "yes" }, { type: "null" }] },
      { type: ["string", "null"], enum: ["no", "yes", null] },
    ],
    [
      { ...string, nullable: true, title: "Kernel" },
      { description: "Kernel", type: ["string", "null"] },
    ],
    [
      { type: "integer", exclusiveMinimum: 0, exclusiveMaximum: 9.5 },
      { type: "integer", minimum: 1, maximum: 9 },
    ],
    [
      { type: "integer", minimum: 0, exclusiveMinimum: true },
      { type: "integer", minimum: 1 },
    ],
    [
      { $ref: "#/definitions/disk", definitions: { disk } },
      { ...disk, additionalProperties: true },
    ],
    [{ allOf: [{ $ref: "#disk" }], $defs: { x: { $anchor: "disk", ...closed } } }, disk],
    [
      { $id: "https://example.com/a/b", $ref: "../c#/$defs/d", $defs: { x: { $id: "/c", $defs: { d: string } } } },
      string,
    ],
    [{ ...disk, unevaluatedProperties: false, propertyNames: string, minProperties: 0, "x-order": 1 }, disk],
  ]) {
    const { schema, dropped } = pp.convert(original);
    assert.deepEqual({ schema, dropped }, { schema: wanted, dropped: [] });
  }
});

test("a list without `items` takes objects at every depth of a report", () => {
  const nested = (depth) => (depth === 1 ? { a: 1 } : [nested(depth - 1)]);
  const schema = pp.schema(pp.convert({ type: "array" }).yaml);
  for (let depth = 2; depth <= 20; depth++) assert.equal(schema.validate(nested(depth)).valid, true, `${depth}`);
});

test("each dropped constraint is listed once, where it was written", () => {
  const $defs = { day: { type: "string", format: "date", maxlength: 10 } };
  const day = { $ref: "#/$defs/day" };
  assert.deepEqual(droppedOf({ $defs, properties: { from: day, to: day, load: { exclusiveMinimum: 0 } } }), [
    "/$defs/day/format",
    "/$defs/day/maxlength",
    "/properties/load/exclusiveMinimum",
  ]);
  const $schema = "http://json-schema.org/draft-07/schema#";
  assert.deepEqual(droppedOf({ $schema, $defs: { a: { type: "string" } }, $ref: "#/$defs/a", maxLength: 1 }), [
    "/maxLength",
  ]);
  assert.deepEqual(droppedOf({ $schema, items: [{ type: "string" }], additionalItems: false }), ["/items"]);
});

test("what has no form in the subset is refused with a remedy", () => {
  const doubling = Object.fromEntries(
    Array.from({ length: 40 }, (_, level) => {
      const next = level === 39 ? { type: "string" } : { $ref: `#/$defs/${level + 1}` };
      return [level, { properties: { a: next, b: next } }];
    }),
  );
  for (const [schema, code, remedy] of [
    [{ properties: { child: { $ref: "#" } } }, "inconvertible_schema", /flat list/],
    [{ items: { $ref: "other.json#/a" } }, "inconvertible_schema", /into `\$defs`/],
    [{ items: { $dynamicRef: "#meta" } }, "inconvertible_schema", /Use `\$ref`/],
    [{ $defs: doubling, $ref: "#/$defs/0" }, "inconvertible_schema", /too large/],
    [{ required: ["a"], type: "object", additionalProperties: false }, "inconvertible_schema", /No value/],
    [{ days_left: 3 }, "inconvertible_schema", /playproof init/],
    [{ $ref: "#/$defs/absent" }, "invalid_schema", /Correct it/],
    [{ type: "str" }, "invalid_schema", /must be object/],
    [{ properties: { api_key: { type: "string" } } }, "secret_name", /report a fact/],
  ]) {
    const refusal = refusalOf(schema);
    assert.deepEqual([refusal.code, refusal.line], [code, 1], refusal.help);
    assert.match(refusal.help, remedy);
  }
});

test("the command writes a file that compiles, lists the rest on standard error, and agrees with the library", () => {
  const cwd = folder({ "host.json": `\ufeff${generated}`, "data.json": { kernel: null, packages: { bash: "5.2" } } });
  for (const name of ["host_v1.yml", "host_v1.json"]) {
    const run = playproof(["schema", "convert", "host.json", "-o", name], { cwd });
    assert.deepEqual([run.status, run.stdout], [0, ""], run.stderr);
    assert.match(run.stderr, /in 1 place:\nhost\.json:1:.*`additionalProperties` is dropped/);
    assert.equal(playproof(["validate", name, "data.json"], { cwd }).status, 0);
  }
  const answer = playproof(["schema", "convert", "-", "--json"], { input: generated }).json();
  const { schema, yaml } = pp.convert(generated);
  assert.deepEqual([answer.schema, answer.yaml], [schema, yaml]);
  assert.deepEqual(JSON.parse(readFileSync(join(cwd, "host_v1.json"), "utf8")), schema);
});

test("a keyword of JSON Schema that the subset lacks is refused with its own remedy", () => {
  const cwd = folder({ "host.json": generated, "map.yml": "patternProperties: {a: {}}", "data.json": "{}" });
  const refusals = ["host.json", "map.yml"].flatMap(
    (name) => playproof(["validate", name, "data.json", "--json"], { cwd }).json().diagnostics,
  );
  const helpAt = (pointer) => refusals.find((each) => each.schema_path === pointer).help;
  assert.match(helpAt("/$id"), /Remove it/);
  for (const pointer of [
    "/properties/packages/propertyNames",
    "/properties/packages/additionalProperties",
    "/patternProperties",
  ])
    assert.match(helpAt(pointer), /list of objects/);
  for (const { help } of refusals) assert.match(help, /playproof schema convert/);
});
