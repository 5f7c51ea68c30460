// Random schemas of the supported subset, values that nearly fit them, and the many ways to write a value as JSON.
// No name is a secret's, and every value is within the protocol's limits, so plain JSON Schema can judge them.

const TYPES = ["null", "boolean", "integer", "number", "string", "array", "object"];
const NAMES = ["a", "b", "ab", "abc", "", "0", "10", "é", "名前", "😀", "a/b", "~", 'q"', "\\", "type", "description"];
const LONG_NAMES = [15, 16, 17, 31, 32, 33].map((length) => "n".repeat(length));
const CHARACTERS = [...'abz09 /"\\\n\t\0\x1f\x7féß€\u2028\uffff😀'];
const NUMBERS = [0, 1, -1, 2, 3, 10, 100, 0.5, -0.5, 1.5, 0.1, 1e-7, 5e-324, 2 ** 31, 2 ** 32, 1e15, 2 ** 53 - 1];

const anyName = (random) => random.pick(random.chance(0.9) ? NAMES : LONG_NAMES);
const anyText = (random, most) => random.some(most, () => random.pick(CHARACTERS)).join("");
const unique = (values) => [...new Set(values)];

function anyNumber(random) {
  if (random.chance(0.8)) return random.pick(NUMBERS) * random.pick([1, 1, -1]) + 0;
  return (random.fraction() - 0.5) * 10 ** (random.below(30) - 15);
}

function valueOfType(random, type, depth) {
  const child = () => anyValue(random, depth + 1);
  const makers = {
    null: () => null,
    boolean: () => random.chance(0.5),
    integer: () => Math.trunc(anyNumber(random)) + 0,
    number: () => anyNumber(random),
    string: () => anyText(random, random.chance(0.8) ? 4 : 40),
    array: () => random.some(depth < 3 ? 3 : 0, child),
    object: () => Object.fromEntries(random.some(depth < 3 ? 3 : 0, () => [anyName(random), child()])),
  };
  return makers[type]();
}

export const anyValue = (random, depth = 0) => valueOfType(random, random.pick(TYPES), depth);

function objectKeywords(random, depth) {
  const wide = depth === 0 && random.chance(0.05);
  const names = wide
    ? Array.from({ length: 60 + random.below(80) }, (_, index) => `p${index}`)
    : unique(random.some(depth < 3 ? 4 : 0, () => anyName(random)));
  const open = random.chance(0.3);
  const undeclared = open ? random.some(1, () => anyName(random)) : [];
  return {
    properties: Object.fromEntries(names.map((name) => [name, wide ? {} : anySchema(random, depth + 1)])),
    // Ajv overlooks a missing property whose name is empty.
    required: unique([...names.filter(() => random.chance(0.6)), ...undeclared]).filter(Boolean),
    ...((open || random.chance(0.5)) && { additionalProperties: open }),
  };
}

export function anySchema(random, depth = 0) {
  const types = unique(random.some(2, () => random.pick(depth === 0 ? [...TYPES, "object", "object"] : TYPES)));
  const speaksOf = (...some) => random.chance(some.some((type) => types.includes(type)) ? 0.8 : 0.1);
  const [low, high] = [anyNumber(random), anyNumber(random)].sort((left, right) => left - right);
  const schema = {
    ...(types.length > 0 && { type: types.length === 1 && random.chance(0.8) ? types[0] : types }),
    ...(speaksOf("object") && objectKeywords(random, depth)),
    ...(speaksOf("array") && depth < 3 && { items: anySchema(random, depth + 1) }),
    ...(speaksOf("array") && { maxItems: random.below(4) }),
    ...(speaksOf("string") && { maxLength: random.pick([0, 1, 2, 3, 15, 16, 17, 32]) }),
    ...(speaksOf("integer", "number") && { minimum: low }),
    ...(speaksOf("integer", "number") && { maximum: high }),
  };
  if (random.chance(0.15)) schema.enum = [valueFor(random, schema), ...random.some(3, () => anyValue(random, 2))];
  return schema;
}

function objectFor(random, { properties = {}, required = [] }) {
  const odds = 1 / (8 * (required.length + 1));
  const names = [
    ...required.filter(() => !random.chance(odds)),
    ...Object.keys(properties).filter(() => random.chance(0.5)),
    ...(random.chance(0.15) ? [anyName(random)] : []),
  ];
  const member = (name) => [
    name,
    Object.hasOwn(properties, name) ? valueFor(random, properties[name]) : anyValue(random, 2),
  ];
  return Object.fromEntries(unique(names).map(member));
}

/** A value that often fits the schema, and otherwise misses it narrowly. */
export function valueFor(random, schema) {
  const keywords = Object.keys(schema).length;
  if (keywords === 0) return random.chance(0.99) ? anyNumber(random) : anyValue(random, 2);
  if (random.chance(0.04)) return anyValue(random, 2);
  if (schema.enum && random.chance(0.85)) return random.pick(schema.enum);
  const type = random.pick([schema.type ?? TYPES].flat());
  const around = (limit) => Math.max(0, limit + random.pick([-1, 0, 0, 0, 1]));
  if (type === "object") return objectFor(random, schema);
  if (type === "array") {
    return Array.from({ length: around(schema.maxItems ?? 2) }, () => valueFor(random, schema.items ?? {}));
  }
  if (type === "string" && schema.maxLength !== undefined) {
    return Array.from({ length: around(schema.maxLength) }, () => random.pick(CHARACTERS)).join("");
  }
  if ((type === "integer" || type === "number") && random.chance(0.7)) {
    const edge = (random.pick([schema.minimum, schema.maximum]) ?? 0) + random.pick([-1, 0, 0, 0, 1, 2 ** -40]);
    if (Math.abs(edge) < 2 ** 53) return edge;
  }
  return valueOfType(random, type, 2);
}

function spellText(random, text) {
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const spell = (character) =>
    random.chance(0.1) ? character.split("").map(escaped).join("") : JSON.stringify(character).slice(1, -1);
  return `"${[...text].map(spell).join("")}"`;
}

function spellNumber(random, number) {
  const whole = Number.isInteger(number) ? [`${number}.0`, `${number}E0`] : [];
  return random.pick([`${number}`, `${number}`, number.toExponential(), ...whole, ...(number === 0 ? ["-0"] : [])]);
}

/** JSON text for the value, with random spacing, escapes, number forms and key order. */
export function spell(random, value) {
  const space = () => random.pick(["", "", "", "", " ", "\n  ", "\r\n\t"]);
  const list = (items) => items.map((item) => space() + item + space()).join(",") || space();
  if (typeof value === "string") return spellText(random, value);
  if (typeof value === "number") return spellNumber(random, value);
  if (value === null || typeof value === "boolean") return `${value}`;
  if (Array.isArray(value)) return `[${list(value.map((item) => spell(random, item)))}]`;
  const members = random.chance(0.5) ? Object.entries(value) : random.shuffled(Object.entries(value));
  return `{${list(members.map(([key, item]) => `${spellText(random, key)}${space()}:${space()}${spell(random, item)}`))}}`;
}
