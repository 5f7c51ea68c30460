// Runs clang-tidy on the units of a build that hold the given sources:
// node scripts/lib/tidy.mjs CLANG_TIDY JOBS BUILD_FOLDER SOURCE...
import { exec, execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";

const [tidy, jobs, build, ...names] = process.argv.slice(2);
const sources = names.map((name) => resolve(name));

function holdsSource({ file }) {
  const text = readFileSync(file, "utf8");
  return sources.some((source) => source === file || text.includes(`#include "${source}"`));
}

/** The flags of a compile command that decide what its source means, as words for a shell. */
function flagsOf(command) {
  const [compiler] = command.split(" ");
  const flags = command.match(/(?<= )(-isystem |-[DI]|-std=|-msimd|-fwasm-)("(\\.|[^"\\])*"|\\.|[^\s"\\])*/g).join(" ");
  // Emscripten tells its own Clang of the target and the system's headers.
  if (!compiler.endsWith("em++")) return flags;
  // Options for its code generator mean nothing to a linter, and a newer Clang refuses some.
  return `${`${execSync(`${compiler} --cflags`)}`.replace(/-mllvm \S+/g, "").trim()} ${flags}`;
}

const units = JSON.parse(readFileSync(join(build, "compile_commands.json"), "utf8")).filter(holdsSource);
if (units.length === 0) throw new Error(`No unit of ${build} holds ${names.join(" ")}`);

async function work() {
  for (let unit = units.pop(); unit; unit = units.pop()) {
    const env = { ...process.env, TIDY: tidy, UNIT: unit.file };
    const command = `"$TIDY" --quiet --config-file=.clang-tidy "$UNIT" -- -w ${flagsOf(unit.command)}`;
    await promisify(exec)(command, { env, maxBuffer: 1 << 26 }).catch(({ stdout, stderr }) => {
      console.error(stdout + stderr);
      process.exitCode = 1;
    });
  }
}
await Promise.all(Array.from({ length: Number(jobs) }, work));
