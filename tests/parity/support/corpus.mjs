// Reads cases/*.yml, whose format README.md gives, into `{ name, call, steps, args, expect }`.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { parse } from "yaml";
import { root } from "../../e2e/support/cli.mjs";
import { scriptOf } from "./script.mjs";

const casesFolder = join(root, "tests/parity/cases");

/** The files that match a path in which a step may start with `*`. */
function matching(pattern) {
  if (!pattern.includes("*")) return existsSync(pattern) ? [pattern] : [];
  const step = basename(pattern);
  return matching(dirname(pattern)).flatMap((folder) => {
    if (!step.startsWith("*")) return matching(join(folder, step));
    const names = readdirSync(folder).filter((name) => name.endsWith(step.slice(1)));
    return names.sort().map((name) => join(folder, name));
  });
}

const combinations = (lists) =>
  lists.reduce((heads, list) => heads.flatMap((head) => list.map((item) => [...head, item])), [[]]);

/** Every value that a part of a request stands for. */
function choicesOf(part) {
  if (part === null || typeof part !== "object") return [part];
  if (Array.isArray(part)) return combinations(part.map(choicesOf));
  if (part.each) return part.each.flatMap(choicesOf);
  if (part.hex) return [Buffer.from(part.hex, "hex")];
  if (part.repeat) return [part.repeat.map(([text, times]) => text.repeat(times)).join("")];
  if ("json" in part) return [JSON.stringify(part.json)];
  if (part.files) {
    const files = matching(join(root, part.files));
    if (files.length === 0) throw new Error(`No file matches ${part.files}`);
    return files.map((file) => readFileSync(file));
  }
  const names = Object.keys(part);
  return choicesOf(Object.values(part)).map((values) => Object.fromEntries(names.map((key, at) => [key, values[at]])));
}

function casesOf({ name, call, request = {}, expect, expectEach }) {
  const requests = choicesOf(request);
  if (expectEach ? expectEach.length !== requests.length : expect === undefined) {
    throw new Error(`"${name}" needs an expected answer for each of its ${requests.length} requests`);
  }
  return requests.map((one, at) => ({
    name: `${name} #${at}`,
    ...scriptOf(call, one),
    expect: expectEach?.[at] ?? expect,
  }));
}

export const readCorpus = () =>
  matching(join(casesFolder, "*.yml")).flatMap((file) =>
    parse(readFileSync(file, "utf8"), { merge: true, maxAliasCount: -1 }).cases.flatMap(casesOf),
  );
