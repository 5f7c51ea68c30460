// Valid results of every kind, and every way to spoil one field of them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { playproof, root } from "../support/cli.mjs";

export const project = "tests/scenarios";
export const resultSchema = JSON.parse(readFileSync(join(root, "json-schemas/run-result.schema.json")));

function imported(operation, capture, exitCode) {
  const words = ["import", capture, "--operation", operation, "--exit-code", exitCode, "--meta", "job=42"];
  const done = playproof(words, { cwd: join(root, project) });
  assert.equal(done.status, 0, done.stderr);
  return { name: capture, operation, result: done.json() };
}

export const validResults = [
  {
    name: "a result of format 1.0",
    operation: "host_summary",
    result: JSON.parse(readFileSync(join(root, "tests/compat/result-1.0.json"))),
  },
  imported("host_summary", "all-seven-counters/captures/runner-events.jsonl", "4"),
  imported("host_summary", "happy-path/captures/console.log", "0"),
  imported("release_summary", "global-serial-run-once/captures/posix.json", "0"),
];

const isContainer = (value) => typeof value === "object" && value !== null;

/** `[path, value]` of every value inside this one. */
export const fieldsOf = (value, path = []) =>
  Object.entries(isContainer(value) ? value : {}).flatMap(([key, inner]) => [
    [[...path, key], inner],
    ...fieldsOf(inner, [...path, key]),
  ]);

/** The JSON of a copy in which `edit(parent, key)` has changed the field at `path`. */
export function edited(result, path, edit) {
  const copy = structuredClone(result);
  edit(
    path.slice(0, -1).reduce((parent, key) => parent[key], copy),
    path.at(-1),
  );
  return JSON.stringify(copy);
}

export const set = (value) => (parent, key) => Object.assign(parent, { [key]: value });
const remove = (parent, key) => (Array.isArray(parent) ? parent.splice(key, 1) : delete parent[key]);

/** No door may print it from a report that is rejected. */
export const stray = "strayvalue";

const enumerations = fieldsOf(resultSchema).flatMap(([path, members]) => (path.at(-1) === "enum" ? [members] : []));

/** A value of the right type, which only the rest of the result can rule out. */
function plausible(value, random) {
  if (typeof value === "boolean") return !value;
  if (typeof value === "number") return random.pick([value + 1, value === 0 ? 2 : 0]);
  if (isContainer(value)) return Array.isArray(value) ? [...value, ...value] : { ...value, [stray]: stray };
  const others = enumerations.filter((members) => members.includes(value)).flat();
  return random.pick([...others.filter((other) => other !== value), stray]);
}

/** `{ field, name, text }` for each field: without it, with a plausible value, and with one of another type. */
export const spoilt = (result, random) =>
  fieldsOf(result).flatMap(([path, value]) => {
    const field = path.join("/");
    const mistyped = random.pick([null, -1, 0.5, true, stray, [stray], {}].filter((other) => other !== value));
    return [
      { field, name: `${field} removed`, text: edited(result, path, remove) },
      ...[plausible(value, random), mistyped].map((other) => ({
        field,
        name: `${field} = ${JSON.stringify(other).slice(0, 40)}`,
        text: edited(result, path, set(other)),
      })),
    ];
  });
