// Checks a request against its shape in calls.ts, and converts it to what Embind takes.
import { type PlayproofError, refusal } from "../error.js";
import { ACCEPTANCE_OPTIONS, type Asked, splitAcceptance } from "./acceptance.js";
import { calls } from "./calls.js";
import { tagOf } from "./input.js";
import type { Handle, Shape } from "./shapes.js";

/** The fields that need a WebAssembly instance. */
export interface Placer {
  payload(input: unknown): Handle;
  secrets(values: string[]): Handle;
  time(text: string): number;
  acceptance(asked: Asked): Handle;
  /** Undefined when the value does not stand for a handle of that class. */
  handle(className: string, value: unknown): Handle | undefined;
}

type Members = Record<string, unknown>;

const isText = (value: unknown): value is string => typeof value === "string" && value.isWellFormed();
const isRecord = (value: unknown): value is Members => tagOf(value) === "Object";

type Rule = [expected: string, accepts: (value: unknown) => boolean];

const oneOf = (words: string[]): Rule => [`one of ${words.join(", ")}`, (value) => words.includes(value as string)];

const WORDS: Record<string, Rule> = {
  text: ["a well-formed string", isText],
  flag: ["true or false", (value) => typeof value === "boolean"],
  count: [
    "a whole number from 0 to 2147483647",
    (value) => typeof value === "number" && value >= 0 && (value | 0) === value,
  ],
};

function mustBe(name: string, expected: string): PlayproofError {
  return refusal("invalid_argument", `\`${name}\` must be ${expected}.`);
}

function unknownOption(name: string, known: string[]): PlayproofError {
  const stem = (word: string) => word.toLowerCase().replace(/[_-]|s$/g, "");
  const meant = known.find((word) => stem(word) === stem(name));
  return refusal(
    "invalid_argument",
    `This call has no option \`${name}\`.${meant ? ` Did you mean \`${meant}\`?` : ""}`,
  );
}

/** Those of any call: the core's, and those that the wrapper takes out first. */
const OPTION_NAMES = new Set([
  ...Object.values(calls).flatMap(({ request }) => Object.keys("options" in request ? request.options : {})),
  ...ACCEPTANCE_OPTIONS,
  ...["audit", "expected", "previous", "ignoreAddedProperties", "withData"],
]);

/** An instance of a class may have its options as getters, which copying it would lose. */
function withInherited(options: Members): Members {
  if (Object.getPrototypeOf(options) === Object.prototype) return options;
  const all = { ...options };
  for (const name of OPTION_NAMES) {
    if (options[name] !== undefined && typeof options[name] !== "function") all[name] = options[name];
  }
  return all;
}

/** For a call that has no options, where `secrets` would otherwise be ignored. */
export function refuseOptions(options: unknown): void {
  const given = Object.entries(isRecord(options) ? withInherited(options) : {});
  const [name] = given.find(([, value]) => value !== undefined) ?? [];
  if (name !== undefined) throw unknownOption(name, []);
}

/** A caller's options, for a call that takes some of them out before it hands on the rest. */
export function optionsOf<Options extends object>(options: Options | undefined): Partial<Options> {
  // `inputs.map(schema.validate)` passes an index.
  if (options === undefined || options === null || typeof options === "number") return {};
  if (isRecord(options)) return withInherited(options) as Partial<Options>;
  throw mustBe("options", "an object, such as `{ secrets: [...] }`");
}

function convertRecord(shape: Record<string, Shape>, given: Members, placer: Placer): Members {
  const accepts = "acceptance" in shape;
  const [asked, members]: [Asked | undefined, Members] = accepts ? splitAcceptance(given) : [undefined, given];
  for (const key of Object.keys(members)) {
    if (!Object.hasOwn(shape, key))
      throw unknownOption(key, [...Object.keys(shape), ...(accepts ? ACCEPTANCE_OPTIONS : [])]);
  }
  const converted: Members = {};
  for (const [key, field] of Object.entries(shape)) converted[key] = convert(field, members[key], key, placer);
  if (asked) converted.acceptance = placer.acceptance(asked);
  return converted;
}

function convertList(shape: Shape, items: unknown, name: string, placer: Placer): unknown[] {
  if (!Array.isArray(items)) throw mustBe(name, "an array");
  // An item is never left at a default, so an absent one gets a value that no shape accepts.
  return Array.from(items, (item, index) => convert(shape, item ?? Number.NaN, `${name}[${index}]`, placer));
}

function convertLabels(labels: unknown, name: string): unknown {
  const pairs = isRecord(labels) ? Object.entries(labels).filter(([, label]) => label !== undefined) : undefined;
  if (!pairs?.flat().every(isText)) throw mustBe(name, "an object of strings");
  return pairs;
}

function convertHandle(className: string, value: unknown, placer: Placer): Handle {
  const handle = placer.handle(className, value);
  if (handle) return handle;
  const kind = className.toLowerCase();
  throw refusal("invalid_argument", `Expected a compiled ${kind}. Pass what \`${kind}()\` returns.`);
}

export function convert(shape: Shape, value: unknown, name: string, placer: Placer): unknown {
  if (shape === "bytes") return placer.payload(value);
  if (typeof shape === "string" && /^[A-Z]\w+$/.test(shape)) return convertHandle(shape, value, placer);
  if (value === undefined || value === null) return undefined;
  if (Array.isArray(shape)) return convertList(shape[0], value, name, placer);
  if (typeof shape !== "string") return convertRecord(shape as Record<string, Shape>, optionsOf(value), placer);
  if (shape === "bytes?") return placer.payload(value);
  if (shape === "time") return placer.time(convert("text", value, name, placer) as string);
  if (shape === "labels") return convertLabels(value, name);
  if (shape === "Secrets?") return placer.secrets(convertList("text", value, name, placer) as string[]);
  const word = shape.includes("|") ? oneOf(shape.split("|")) : WORDS[shape];
  if (word === undefined) return convertHandle(shape.slice(0, -1), value, placer);
  if (!word[1](value)) throw mustBe(name, word[0]);
  return value;
}
