import { type PlayproofError, refusal } from "../error.js";

/** What crosses into WebAssembly: bytes, or text that becomes UTF-8. */
export type Argument = Uint8Array | string;

/** Far past any depth that the core accepts, and well within the stack of JSON.stringify. */
const MAX_DEPTH = 1000;

// Unlike instanceof, the tag is also right for values of another realm, such as an iframe or a test runner's sandbox.
const tagOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

function notData(what: string): PlayproofError {
  return refusal("malformed_json", `The value holds ${what}, which is not JSON data. Replace it, or pass JSON text.`);
}

export function tooLarge(maxBytes: number): PlayproofError {
  return refusal("input_too_large", `The input is too large: the limit is ${maxBytes / 2 ** 20} MiB. Split it.`);
}

/** Refuses all that JSON.stringify would drop or change, since the verdict would then be about another value. */
function stringifyExactly(root: unknown, maxBytes: number): string {
  // A lower bound on the size of the text. Shared references can make it far larger than the value.
  let bytes = 0;

  function visitMembers(value: object, depth: number): void {
    if (depth > MAX_DEPTH) throw notData(`a cycle, or more than ${MAX_DEPTH} levels`);
    if (typeof (value as { toJSON?: unknown }).toJSON === "function")
      throw notData("a Date or another converted object");
    if (Array.isArray(value)) {
      for (const item of value) visit(item, depth + 1);
      return;
    }
    if (tagOf(value) !== "Object") throw notData("a Map, a Set, bytes or another built-in object");
    for (const key of Object.keys(value)) {
      bytes += key.length + 3;
      visit((value as Record<string, unknown>)[key], depth + 1);
    }
  }

  function visit(value: unknown, depth: number): void {
    bytes += typeof value === "string" ? value.length + 2 : 2;
    if (bytes > maxBytes) throw tooLarge(maxBytes);
    if (value === null || typeof value === "string" || typeof value === "boolean") return;
    if (typeof value === "object") visitMembers(value, depth);
    else if (typeof value !== "number") throw notData(value === undefined ? "undefined" : `a ${typeof value}`);
    else if (!Number.isFinite(value)) throw notData("NaN or an infinity");
  }

  visit(root, 1);
  return JSON.stringify(root);
}

export function isBytesOrText(input: unknown): boolean {
  return typeof input === "string" || ["Uint8Array", "ArrayBuffer"].includes(tagOf(input));
}

/** Bytes and text as they are, and any other value as its JSON text. */
export function toArgument(input: unknown, maxBytes: number): Argument {
  if (typeof input === "string") return input;
  const tag = tagOf(input);
  if (tag === "Uint8Array") return input as Uint8Array;
  if (tag === "ArrayBuffer") return new Uint8Array(input as ArrayBuffer);
  return stringifyExactly(input, maxBytes);
}

/**
 * UTF-8 in which each lone surrogate takes the three bytes that its number would. TextEncoder writes U+FFFD for it,
 * and the core would then accept text that it must refuse.
 */
export function encodeIllFormed(text: string): Uint8Array {
  const encoder = new TextEncoder();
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
