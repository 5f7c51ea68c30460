import { randomUUID } from "node:crypto";
import { accessSync, constants, fchmodSync, fsyncSync, readlinkSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { attempt, systemError } from "./faults.js";
import { Kind, kindOf, withFile, writeAll } from "./files.js";

const MAX_LINKS = 40;

/** Where a chain of symbolic links ends, whether or not a file is there yet. */
function endOfLinks(start: string): string {
  let path = start;
  for (let followed = 0; followed < MAX_LINKS; followed++) {
    const next = attempt(() => readlinkSync(path));
    if (typeof next === "number") break;
    path = resolve(dirname(path), next);
  }
  return path;
}

function writeAndRename(target: string, bytes: Uint8Array): void {
  const draft = join(dirname(target), `.playproof-${randomUUID()}`);
  try {
    withFile(draft, "wx", (descriptor) => {
      const earlier = statSync(target, { throwIfNoEntry: false });
      if (earlier) fchmodSync(descriptor, earlier.mode & 0o777);
      writeAll(descriptor, bytes);
      fsyncSync(descriptor);
    });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** As os::replace: in one step and keeping permissions, except that a pipe or device is written in place. */
export function replace(path: string, bytes: Uint8Array): void {
  const kind = kindOf(path);
  if (path === "") throw systemError("ENOENT");
  if (kind === Kind.folder) throw systemError("EISDIR");
  if (kind !== Kind.absent) accessSync(path, constants.W_OK);
  if (kind === Kind.other || /^\/dev\/(std|fd\/)/.test(path)) {
    withFile(path, constants.O_WRONLY | constants.O_APPEND, (descriptor) => writeAll(descriptor, bytes));
  } else {
    writeAndRename(endOfLinks(path), bytes);
  }
}
