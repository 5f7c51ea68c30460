// Seeded schemas over few names and constants, so that two of them often nearly agree, and the values to try on them.

const NAMES = ["a", "b", "token"];
const TYPES = ["null", "boolean", "integer", "number", "string", "array", "object"];
const BOUNDS = [-1, 0, 0.5, 1, 2];
const SCALARS = [null, true, false, -2, -1, -0.5, 0, 0.25, 0.5, 1, 1.5, 2, 3, "", "a", "é", "ab", "abc", "[REDACTED]"];
const MEMBERS = [
  null,
  true,
  false,
  0,
  1,
  2,
  0.5,
  "",
  "a",
  "ab",
  [],
  [null],
  [true],
  [false],
  {},
  { a: null },
  { a: true },
  { token: "[REDACTED]" },
];

export function generator(seed) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const chance = (probability) => random() < probability;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const some = (list, most) => [...new Set(Array.from({ length: 1 + Math.floor(random() * most) }, () => pick(list)))];

  function schema(depth) {
    const made = {};
    if (chance(0.85)) made.type = some(depth > 0 && chance(0.6) ? ["array", "object"] : TYPES, 2);
    if (chance(0.2)) made.enum = some(MEMBERS, 8);
    const [low, high] = [pick(BOUNDS), pick(BOUNDS)].sort((left, right) => left - right);
    if (chance(0.5)) made.minimum = low;
    if (chance(0.5)) made.maximum = high;
    if (chance(0.4)) made.maxLength = pick([0, 1, 2]);
    if (chance(0.5)) made.maxItems = pick([0, 1, 2]);
    if (chance(0.3)) made.additionalProperties = true;
    if (depth === 0) return made;
    if (chance(0.6)) made.items = schema(depth - 1);
    const names = NAMES.filter(() => chance(0.45));
    made.properties = Object.fromEntries(
      names.map((name) => [name, name === "token" ? { type: "boolean" } : schema(depth - 1)]),
    );
    made.required = (made.additionalProperties ? NAMES : names).filter(() => chance(0.25));
    return made;
  }

  /** A copy with one keyword, somewhere, taken from another schema. */
  function mutate(original, depth) {
    const copy = structuredClone(original);
    const name = pick(["a", "b"]);
    if (copy.items && chance(0.3)) return { ...copy, items: mutate(copy.items, depth - 1) };
    if (copy.properties?.[name] && chance(0.5)) {
      copy.properties[name] = mutate(copy.properties[name], depth - 1);
      return copy;
    }
    const donor = schema(depth);
    const keyword = pick(Object.keys({ type: 0, ...copy, ...donor }));
    copy[keyword] = donor[keyword];
    if (copy.minimum > copy.maximum) copy.maximum = copy.minimum;
    if (!copy.additionalProperties) copy.required = copy.required?.filter((key) => copy.properties?.[key]);
    return JSON.parse(JSON.stringify(copy));
  }

  /** A value that often follows `rule`. */
  function value(rule = {}, depth = 3) {
    if (rule.enum && chance(0.9)) return pick(rule.enum);
    const type = pick([rule.type ?? TYPES].flat());
    if (type === "array" && depth > 0)
      return Array.from({ length: pick([0, 1, 1, 2, 3]) }, () => value(rule.items, depth - 1));
    if (type !== "object" || depth === 0) return pick(SCALARS);
    const keys = [...NAMES, "other"].filter(
      (key) => rule.required?.includes(key) || chance(rule.properties?.[key] ? 0.5 : 0.15),
    );
    const member = (key) => (key === "token" ? pick([true, "[REDACTED]"]) : value(rule.properties?.[key], depth - 1));
    return Object.fromEntries(keys.map((key) => [key, member(key)]));
  }

  return { schema, mutate, value, chance };
}

/** Every scalar, every array of up to two of them or three equal ones, and every object of up to two members. */
export function smallValues() {
  const parts = [...SCALARS, [], {}, [null], { other: null }];
  const keys = [...NAMES, "other"];
  const pairs = parts.flatMap((first) => parts.map((second) => [first, second]));
  return [
    ...parts,
    ...parts.flatMap((part) => [[part], [part, part, part], ...keys.map((key) => ({ [key]: part }))]),
    ...pairs,
    ...keys.flatMap((one, index) =>
      keys.slice(index + 1).flatMap((other) => pairs.map(([x, y]) => ({ [one]: x, [other]: y }))),
    ),
  ];
}

/** The schema with the protocol's rules spelt out for Ajv: closed objects, and `token` as the one secret name. */
export function spelledOut(schema) {
  const marker = { const: "[REDACTED]" };
  const [closed, open] = [{ $ref: "protocol#/$defs/closed" }, { $ref: "protocol#/$defs/open" }];
  const properties = Object.entries(schema.properties ?? {}).map(([name, inner]) => [name, spelledOut(inner)]);
  return {
    ...schema,
    items: schema.items ? spelledOut(schema.items) : closed,
    properties: { ...(schema.additionalProperties && { token: marker }), ...Object.fromEntries(properties) },
    additionalProperties: schema.additionalProperties ? open : false,
  };
}

export const protocol = {
  $id: "protocol",
  $defs: {
    closed: { additionalProperties: false, items: { $ref: "#/$defs/closed" } },
    open: {
      properties: { token: { const: "[REDACTED]" } },
      additionalProperties: { $ref: "#/$defs/open" },
      items: { $ref: "#/$defs/open" },
    },
  },
};
