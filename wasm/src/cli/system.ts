// native/src/files/os.hpp over Node, as bindings/command_line.cpp calls it. A failure is the number of a Fault.
import { mkdirSync, readdirSync, realpathSync, unlinkSync } from "node:fs";
import { isatty } from "node:tty";
import { fileURLToPath } from "node:url";
import { attempt } from "./faults.js";
import { kindOf, open, readAll, writeAll } from "./files.js";
import { replace } from "./replace.js";

export const system = {
  read: (path: string, maxBytes: number) => attempt(() => readAll(path, maxBytes)),
  open: (path: string) => attempt(() => open(path)),
  replace: (path: string, bytes: Uint8Array) => attempt(() => replace(path, bytes)),
  makeFolders: (path: string) => attempt(() => mkdirSync(path, { recursive: true })),
  remove: (path: string) => attempt(() => unlinkSync(path)),
  write: (descriptor: number, bytes: Uint8Array) => attempt(() => writeAll(descriptor, bytes)),
  isTerminal: isatty,
  kindOf,
  list: (folder: string) => attempt(() => readdirSync(folder)),
  realPath: (path: string) => attempt(() => realpathSync.native(path)),
  environment: (name: string) => process.env[name],
  bundledFolder: fileURLToPath(new URL("..", import.meta.url)).replace(/[\\/]$/, ""),
};
