// What the project's own checks share: its files, text that follows from a table, and the verdict.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

export const read = (path) => (existsSync(path) ? readFileSync(path, "utf8") : "");

/** The files of the repository in the working folder, committed or not, whose paths match. */
export function filesMatching(pattern) {
  const listed = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  return `${listed}`.split("\0").filter((path) => pattern.test(path) && existsSync(path));
}

export const lineAt = (text, offset) => text.slice(0, offset).split("\n").length;

export function fail(place, problem) {
  console.error(`${place}: ${problem}`);
  process.exitCode = 1;
}

/** Requires a file to hold this text. With `--fix` it writes it, unless that would only change the file's time. */
export function generate(path, text) {
  if (read(path) === text) return;
  if (!process.argv.includes("--fix")) return fail(path, "is out of date. Run scripts/lint --fix.");
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

export const markdownTable = (head, rows) =>
  [
    `| ${head.join(" | ")} |`,
    `|${"---|".repeat(head.length)}`,
    ...rows.map((row) => `| ${row.join(" | ")} |`),
    "",
  ].join("\n");
