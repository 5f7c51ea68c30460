// Ajv's opinion of a conversion, and seeded JSON Schemas and values to ask it about.
import assert from "node:assert/strict";
import { newAjv } from "../revisions/support.mjs";

const NAMES = ["a", "b", "c"];
const TYPES = ["null", "boolean", "integer", "number", "string", "array", "object"];
const BOUNDS = [-1, 0, 0.5, 1, 2];
const SCALARS = [null, true, false, -2, -1, 0, 0.25, 0.5, 1, 1.5, 2, 3, "", "a", "no", "ab", "é\u2028:"];
const MEMBERS = [...SCALARS, [], [{ a: 1 }], {}, { a: [[{ b: null }]] }];

export function generator(seed) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const chance = (probability) => random() < probability;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const several = (most, make) => Array.from({ length: 1 + Math.floor(random() * most) }, make);
  const some = (list, most) => [...new Set(several(most, () => pick(list)))];

  function schema(depth, references) {
    if (chance(0.05)) return chance(0.7);
    const inner = () => schema(depth - 1, references);
    const rare = 0.03;
    const keywords = [
      ["type", 0.7, () => some(depth > 0 && chance(0.5) ? ["array", "object"] : TYPES, 2)],
      ["enum", 0.12, () => some(MEMBERS, 9)],
      ["const", rare, () => pick(MEMBERS)],
      ...["minimum", "maximum"].map((name) => [name, 0.15, () => pick(BOUNDS)]),
      ...["exclusiveMinimum", "exclusiveMaximum"].map((name) => [name, 0.05, () => pick(BOUNDS)]),
      ...["maxLength", "maxItems"].map((name) => [name, 0.15, () => pick([0, 1, 2])]),
      ...["minLength", "minItems", "minProperties"].map((name) => [name, rare, () => pick([0, 0, 1])]),
      ["pattern", rare, () => "^a"],
      ["title", 0.1, () => "A title"],
      ["required", 0.2, () => some(NAMES, 2)],
      ["additionalProperties", 0.2, () => (depth > 0 && chance(0.2) ? inner() : chance(0.2))],
      ["$ref", references.length > 0 ? 0.15 : 0, () => pick(references)],
    ];
    if (depth > 0) {
      keywords.push(
        ["properties", 0.5, () => Object.fromEntries(some(NAMES, 3).map((name) => [name, inner()]))],
        ["items", 0.35, inner],
        ...["allOf", "anyOf", "oneOf"].map((name) => [name, 0.15, () => several(3, inner)]),
        ["prefixItems", rare, () => several(2, inner)],
        ["patternProperties", rare, () => ({ "^[bo]": inner() })],
        ["not", rare, inner],
      );
    }
    const chosen = keywords.filter(([, probability]) => chance(probability));
    return Object.fromEntries(chosen.map(([name, , make]) => [name, make()]));
  }

  function document() {
    const $defs = { "a/b c": schema(1, []) };
    const references = ["#/$defs/a~1b%20c"];
    $defs.second = schema(1, references);
    return { $defs, ...schema(2, [...references, "#/$defs/second"]) };
  }

  /** A value that often follows `rule`, which is a part of `root`. */
  function value(root, rule = root, depth = 5) {
    const parts = [rule.allOf, rule.anyOf, rule.oneOf].flat().filter(Boolean);
    if (rule.$ref) parts.push(at(root, decodeURIComponent(rule.$ref.slice(1))) ?? {});
    if (parts.length > 0 && chance(rule.properties ? 0.3 : 0.8)) return value(root, pick(parts), depth);
    if (rule.enum && chance(0.9)) return pick(rule.enum);
    if (rule.const !== undefined && chance(0.9)) return rule.const;
    const type = pick([rule.type ?? TYPES].flat());
    const below = (child) => value(root, child ?? {}, depth - 1);
    if (type === "array" && depth > 0) return Array.from({ length: pick([0, 1, 1, 2, 3]) }, () => below(rule.items));
    if (type !== "object" || depth === 0) {
      const fitting = SCALARS.filter((each) => typeof each === type.replace("integer", "number"));
      return pick(fitting.length > 0 && chance(0.9) ? fitting : SCALARS);
    }
    const declared = Object.keys(rule.properties ?? {});
    const names = [...new Set([...declared, ...NAMES, "other"])].filter(
      (name) => rule.required?.includes(name) || chance(declared.includes(name) ? 2 / (declared.length + 2) : 0.12),
    );
    return Object.fromEntries(names.map((name) => [name, below(rule.properties?.[name])]));
  }

  return { document, value };
}

const stepsOf = (pointer) =>
  pointer
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
const at = (root, pointer) => stepsOf(pointer).reduce((value, step) => value?.[step], root);

/** The schema without the listed keywords. Alternatives that lost a keyword may overlap, so `oneOf` asks for any. */
function without(original, dropped) {
  const copy = structuredClone(original);
  for (const { schema_path: pointer } of dropped) {
    const owner = at(copy, pointer.slice(0, pointer.lastIndexOf("/")));
    const keyword = stepsOf(pointer).at(-1);
    if (keyword === "prefixItems") delete owner?.items;
    delete owner?.[keyword];
  }
  const relax = (_, part) => {
    if (!Array.isArray(part?.oneOf)) return part;
    const { oneOf, ...rest } = part;
    return { ...rest, allOf: [...(rest.allOf ?? []), { anyOf: oneOf }] };
  };
  return dropped.length === 0 ? copy : JSON.parse(JSON.stringify(copy), relax);
}

/**
 * Asserts that `accepts` takes each value that the original does, and none that the original refuses for a constraint
 * outside `dropped`. Gives how many the original accepted.
 */
export function judge(original, { dropped, yaml }, accepts, values, ajv = newAjv()) {
  const [strict, relaxed] = [original, without(original, dropped)].map((schema) => {
    const check = ajv.compile(schema);
    ajv.removeSchema(schema);
    return check;
  });
  const blame = (what, value) =>
    assert.fail(`${what} ${JSON.stringify(value)}\n${JSON.stringify(original)}\n${yaml}${JSON.stringify(dropped)}`);
  let accepted = 0;
  for (const value of values) {
    const [wanted, given] = [strict(value), accepts(value)];
    if (wanted && !given) blame("It refuses", value);
    if (given && !relaxed(value)) blame("No dropped constraint explains that it accepts", value);
    if (wanted) accepted++;
  }
  return accepted;
}
