import { TextEncoder } from "#platform";
import { type Argument, tooLarge } from "./input.js";
import type { Handle } from "./shapes.js";

/** The class Payload of bindings/bind.hpp. */
export interface Payload extends Handle {
  resize(size: number): Uint8Array;
  bytes(): Uint8Array;
}

const encoder = new TextEncoder();

/**
 * UTF-8 in which each lone surrogate takes the three bytes that its number would. TextEncoder writes U+FFFD for it,
 * and the core would then accept text that it must refuse.
 */
function encodeIllFormed(text: string): Uint8Array {
  const bytes = encoder.encode(text);
  let offset = 0;
  for (let index = 0; index < text.length; index++) {
    const point = text.codePointAt(index) as number;
    if (point >= 0xd800 && point <= 0xdfff) bytes.set([0xed, 0x80 | ((point >> 6) & 63), 0x80 | (point & 63)], offset);
    if (point > 0xffff) index++;
    offset += 1 + Number(point > 0x7f) + Number(point > 0x7ff) + Number(point > 0xffff);
  }
  return bytes;
}

/** Most text is nearly all ASCII, so room is made for one byte a character, and again for what did not fit. */
function writeText(text: string, resize: Payload["resize"], maxBytes: number): void {
  let size = 0;
  for (let rest = text; rest; ) {
    const { read, written } = encoder.encodeInto(rest, resize(size + rest.length + 4).subarray(size));
    size += written;
    if (size > maxBytes) throw tooLarge(maxBytes);
    rest = rest.slice(read);
  }
  resize(size);
}

export function writePayload(argument: Argument, resize: Payload["resize"], maxBytes: number): void {
  if (argument.length > maxBytes) throw tooLarge(maxBytes);
  if (typeof argument !== "string") resize(argument.length).set(argument);
  else if (argument.isWellFormed()) writeText(argument, resize, maxBytes);
  else writePayload(encodeIllFormed(argument), resize, maxBytes);
}
