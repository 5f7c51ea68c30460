// Reads cases/*.yml, whose format README.md gives, into `{ name, call, args, expect }` with each argument as bytes.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { parse } from "yaml";
import { root } from "../../e2e/support/cli.mjs";
import { joinFrames } from "./frames.mjs";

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

/** Every byte string that an argument stands for. */
function choicesOf(argument) {
  if (typeof argument === "string") return [Buffer.from(argument)];
  if (argument.each) return argument.each.flatMap(choicesOf);
  if (argument.parts) return combinations(argument.parts.map(choicesOf)).map((parts) => Buffer.from(joinFrames(parts)));
  if (argument.hex) return [Buffer.from(argument.hex, "hex")];
  if (argument.repeat) return [Buffer.from(argument.repeat.map(([text, times]) => text.repeat(times)).join(""))];
  if ("json" in argument) return [Buffer.from(JSON.stringify(argument.json))];
  const files = matching(join(root, argument.files));
  if (files.length === 0) throw new Error(`No file matches ${argument.files}`);
  return files.map((file) => readFileSync(file));
}

const combinations = (lists) =>
  lists.reduce((heads, list) => heads.flatMap((head) => list.map((item) => [...head, item])), [[]]);

export function readCorpus() {
  return matching(join(casesFolder, "*.yml")).flatMap((file) => {
    const { cases } = parse(readFileSync(file, "utf8"), { merge: true, maxAliasCount: -1 });
    return cases.flatMap(({ name, call, args = [], expect }) =>
      combinations(args.map(choicesOf)).map((bytes, index) => ({
        name: `${name} #${index}`,
        call,
        args: bytes,
        expect,
      })),
    );
  });
}
