// Prints the translation units of a build that hold the given sources: node units.mjs BUILD_FOLDER SOURCE...
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";

const [build, ...names] = process.argv.slice(2);
const sources = names.map((name) => resolve(name));
const commands = JSON.parse(readFileSync(join(build, "compile_commands.json"), "utf8"));

for (const unit of new Set(commands.map((command) => command.file))) {
  const text = readFileSync(unit, "utf8");
  if (sources.some((source) => source === unit || text.includes(`#include "${source}"`))) console.log(unit);
}
