#!/usr/bin/env node
import start from "glue:playproof-cli";
import { readFileSync } from "node:fs";
import { instantiate } from "../engine/instantiate.js";
import { system } from "./system.js";

/** What bindings/command_line.cpp binds. */
interface Bindings {
  run(words: string[], operatingSystem: typeof system): number;
}

const COULD_NOT_CHECK = 2;

try {
  const module = new WebAssembly.Module(readFileSync(new URL("./playproof-cli.wasm", import.meta.url)));
  process.exitCode = instantiate<Bindings>(start, module).run(process.argv.slice(2), system);
} catch {
  // Left to Node, this would exit with 1, which means that the input was checked and rejected.
  process.stderr.write("playproof: WebAssembly stopped, most likely for lack of memory. Use the native program.\n");
  process.exitCode = COULD_NOT_CHECK;
}
