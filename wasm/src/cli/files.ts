import { closeSync, fstatSync, openSync, readSync, statSync, writeSync } from "node:fs";
import { attempt, codeOf, systemError } from "./faults.js";

/** The values of os::Kind. */
export const Kind = { absent: 0, file: 1, folder: 2, other: 3 } as const;

export function kindOf(path: string): number {
  const status = attempt(() => statSync(path));
  if (typeof status === "number") return Kind.absent;
  if (status.isDirectory()) return Kind.folder;
  return status.isFile() ? Kind.file : Kind.other;
}

export function withFile<T>(path: string, flags: string | number, use: (descriptor: number) => T): T {
  const descriptor = openSync(path, flags);
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Another process may have made a shared pipe non-blocking, and Node has no synchronous poll. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

function readToEnd(descriptor: number, maxBytes: number): Uint8Array {
  const { size: expected } = fstatSync(descriptor);
  if (expected > maxBytes) throw systemError("EFBIG");
  let bytes = Buffer.allocUnsafe(expected + (1 << 16));
  let size = 0;
  for (;;) {
    const count = whenReady(() => readSync(descriptor, bytes, size, bytes.length - size, null));
    if (count === 0) return bytes.subarray(0, size);
    size += count;
    if (size > maxBytes) throw systemError("EFBIG");
    if (size === bytes.length) bytes = Buffer.concat([bytes], Math.min(2 * size, maxBytes + 1));
  }
}

export function readAll(path: string, maxBytes: number): Uint8Array {
  return path === "-" ? readToEnd(0, maxBytes) : withFile(path, "r", (descriptor) => readToEnd(descriptor, maxBytes));
}

/** A file, or standard input for `-`, to be read in pieces. */
export function open(path: string): { read(block: Uint8Array): { size: number } | number; close(): void } {
  const descriptor = path === "-" ? 0 : openSync(path, "r");
  return {
    read: (block) => attempt(() => ({ size: whenReady(() => readSync(descriptor, block)) })),
    close() {
      if (path !== "-") closeSync(descriptor);
    },
  };
}

export function writeAll(descriptor: number, bytes: Uint8Array): void {
  let written = 0;
  while (written < bytes.length) written += whenReady(() => writeSync(descriptor, bytes, written));
}
