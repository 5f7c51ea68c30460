import { type Argument, encodeIllFormed, tooLarge } from "./input.js";

/** The part of bindings/library.cpp that holds a request. */
export interface RequestMemory {
  readonly maxInputBytes: number;
  reserve(size: number): Uint8Array | null;
}

const LENGTH_BYTES = 4;
const GROWTH_STEP = 1 << 16;
const encoder = new TextEncoder();

/** Several parts as one argument, laid out as the parts of a request are. */
export function joinParts(parts: readonly Argument[]): Uint8Array {
  const encoded = parts.map((part) => (typeof part === "string" ? encodeIllFormed(part) : part));
  const joined = new Uint8Array(encoded.reduce((size, bytes) => size + LENGTH_BYTES + bytes.length, 0));
  let offset = 0;
  for (const bytes of encoded) {
    new DataView(joined.buffer).setUint32(offset, bytes.length, true);
    joined.set(bytes, offset + LENGTH_BYTES);
    offset += LENGTH_BYTES + bytes.length;
  }
  return joined;
}

/** Writes requests, as calls/session.hpp reads them, into one buffer inside WebAssembly memory. */
export class RequestBuffer {
  readonly #memory: RequestMemory;
  #view: Uint8Array = new Uint8Array(0);
  #capacity = 0;
  #size = 0;

  constructor(memory: RequestMemory) {
    this.#memory = memory;
  }

  get capacity(): number {
    return this.#capacity;
  }

  /** Gives the size of the request. Throws a RangeError when memory is short. */
  write(parts: readonly Argument[]): number {
    this.#size = 0;
    for (const part of parts) this.#append(part);
    return this.#size;
  }

  #append(part: Argument): void {
    const limit = this.#memory.maxInputBytes;
    if (part.length > limit) throw tooLarge(limit);
    const header = this.#size;
    this.#size += LENGTH_BYTES;
    if (typeof part !== "string") this.#appendBytes(part);
    else if (part.isWellFormed()) this.#appendText(part);
    else this.#appendBytes(encodeIllFormed(part));

    const length = this.#size - header - LENGTH_BYTES;
    if (length > limit) throw tooLarge(limit);
    for (let index = 0; index < LENGTH_BYTES; index++) this.#view[header + index] = length >>> (8 * index);
  }

  #appendBytes(bytes: Uint8Array): void {
    this.#makeRoom(bytes.length);
    this.#view.set(bytes, this.#size);
    this.#size += bytes.length;
  }

  /** Most text is nearly all ASCII, so room is made for one byte a character, and again for what did not fit. */
  #appendText(text: string): void {
    const limit = this.#size + this.#memory.maxInputBytes;
    let rest = text;
    do {
      this.#makeRoom(rest.length + 4);
      const { read, written } = encoder.encodeInto(rest, this.#view.subarray(this.#size));
      this.#size += written;
      rest = rest.slice(read);
    } while (rest && this.#size <= limit);
  }

  #makeRoom(bytes: number): void {
    const needed = this.#size + bytes;
    // The view is empty when the memory has grown since it was made.
    if (needed <= this.#view.length) return;
    if (needed > this.#capacity) this.#capacity = needed + GROWTH_STEP;
    const view = this.#memory.reserve(this.#capacity);
    if (view === null) throw new RangeError("WebAssembly memory cannot grow");
    this.#view = view;
  }
}
