// Ajv judges `schema diff` and `schema export` on seeded pairs of schemas. PLAYPROOF_SEED tries other pairs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { folder, playproof } from "../support/cli.mjs";
import { generator, protocol, smallValues, spelledOut } from "./generate.mjs";
import { catalogFiles, newAjv } from "./support.mjs";

const PAIRS = 700;
const make = generator(Number(process.env.PLAYPROOF_SEED ?? 1));
const [before, after] = [{}, {}];
for (let index = 0; index < PAIRS; index++) {
  const depth = index % 3;
  const schema = make.schema(depth);
  before[`s${index}`] = schema;
  after[`s${index}`] = make.chance(0.15) ? make.schema(depth) : make.mutate(make.mutate(schema, depth), depth);
}
const cwd = folder({ ...catalogFiles(before, "old/"), ...catalogFiles(after, "new/") });
const ajv = newAjv().addSchema(protocol);
const judges = (schemas) =>
  Object.fromEntries(Object.entries(schemas).map(([name, schema]) => [name, ajv.compile(spelledOut(schema))]));
const [oldJudges, newJudges] = [judges(before), judges(after)];
const small = smallValues();
const samples = (schema) => Array.from({ length: 150 }, () => make.value(schema));

test("every witness is real, and no small or sampled value refutes a `compatible`", () => {
  const run = playproof(["schema", "diff", "old/catalog.yml", "new/catalog.yml", "--json"], { cwd });
  assert.equal(run.status, 1, run.stderr);
  const { operations, changes } = run.json();
  const seen = { compatible: 0, incompatible: 0 };
  for (const name of Object.keys(before)) {
    const operation = operations.find((each) => each.name === name);
    const directions = [
      ["backward", before[name], oldJudges[name], newJudges[name]],
      ["forward", after[name], newJudges[name], oldJudges[name]],
    ];
    for (const [direction, schema, accepting, rejecting] of directions) {
      const verdict = operation?.[direction] ?? { compatible: true };
      const separates = (value) => accepting(value) && !rejecting(value);
      const context = `${direction} of ${JSON.stringify([before[name], after[name], verdict])}`;
      if (verdict.compatible) {
        assert.deepEqual([...small, ...samples(schema)].filter(separates).slice(0, 1), [], context);
      } else {
        assert.ok("witness" in verdict && separates(verdict.witness), context);
        assert.ok(JSON.stringify(verdict.witness).length < 200, context);
      }
      const blamed = changes.some((change) => change.operation === name && [direction, "both"].includes(change.breaks));
      assert.equal(blamed, !verdict.compatible, context);
      if (operation) seen[verdict.compatible ? "compatible" : "incompatible"]++;
    }
  }
  assert.ok(seen.compatible > PAIRS / 3 && seen.incompatible > PAIRS / 3, JSON.stringify(seen));
});

test("an exported schema accepts the same values, secret names aside", () => {
  const exported = playproof(["schema", "export", "old/catalog.yml"], { cwd }).json();
  const plain = newAjv({ validateSchema: true }).addSchema({ ...exported, anyOf: undefined }, "all");
  for (const name of Object.keys(before).slice(0, 250)) {
    const accepts = plain.getSchema(`all#/$defs/${name}`);
    const values = [...small, ...samples(before[name])].filter((value) => !JSON.stringify(value).includes("token"));
    const disputed = values.filter((value) => accepts(value) !== oldJudges[name](value));
    assert.deepEqual(disputed.slice(0, 1), [], JSON.stringify(before[name]));
  }
});
