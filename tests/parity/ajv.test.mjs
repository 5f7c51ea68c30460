// Parity cannot reveal a bug that both targets share. Here Ajv judges the verdicts.
import assert from "node:assert/strict";
import { test } from "node:test";
import Ajv from "ajv";
import { load } from "playproof";
import { randomSource } from "./support/random.mjs";
import { anySchema, spell, valueFor } from "./support/values.mjs";

const SCHEMAS = Number(process.env.PLAYPROOF_PROPERTY_SCHEMAS ?? 600);
const VALUES_PER_SCHEMA = 30;

/** Plain JSON Schema with the same meaning: objects are closed at any depth, except under an undeclared key. */
function plain({ properties = {}, items, enum: members, ...keywords }) {
  return {
    additionalProperties: false,
    ...keywords,
    properties: Object.fromEntries(Object.entries(properties).map(([name, schema]) => [name, plain(schema)])),
    items: items ? plain(items) : { $ref: "closed" },
    ...(members && { anyOf: members.map((member) => ({ const: member })) }),
  };
}

const ajv = new Ajv({ strict: false, ownProperties: true, validateSchema: false, code: { optimize: false } });
ajv.addSchema({ $id: "closed", additionalProperties: false, items: { $ref: "#" } });
const pp = await load();

test("validate agrees with Ajv, however the value is written", () => {
  const random = randomSource(2);
  let accepted = 0;
  for (let count = 0; count < SCHEMAS; count++) {
    const source = anySchema(random);
    const schema = pp.schema(spell(random, source));
    const judge = ajv.compile(plain(source));
    for (let index = 0; index < VALUES_PER_SCHEMA; index++) {
      const value = valueFor(random, source);
      const expected = judge(value);
      accepted += Number(expected);
      for (const text of [JSON.stringify(value), spell(random, value)]) {
        const { valid, diagnostics } = schema.validate(text);
        if (valid === expected && valid === (diagnostics.length === 0)) continue;
        assert.fail(`Ajv says ${expected} of ${text} under ${JSON.stringify(source)}: ${JSON.stringify(diagnostics)}`);
      }
    }
  }
  const share = accepted / (SCHEMAS * VALUES_PER_SCHEMA);
  assert.ok(share > 0.2 && share < 0.8, `both verdicts must be common, but ${share} were valid`);
});

test("a digest does not depend on how the schema is written", () => {
  const random = randomSource(3);
  for (let count = 0; count < 200; count++) {
    const source = anySchema(random);
    assert.equal(pp.schema(spell(random, { ...source, description: "x" })).digest, pp.schema(source).digest);
  }
});
