import { type PlayproofError, refusal } from "../error.js";

/** What crosses into WebAssembly: bytes, or text that becomes UTF-8. */
export type Argument = Uint8Array | string;

/** Far past any depth that the core accepts, and well within the stack of JSON.stringify. */
const MAX_DEPTH = 1000;

// Unlike instanceof, the tag is also right for values of another realm, such as an iframe or a test runner's sandbox.
export const tagOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

function notData(what: string): PlayproofError {
  return refusal("malformed_json", `The value holds ${what}, which is not JSON data. Replace it, or pass JSON text.`);
}

export function tooLarge(maxBytes: number): PlayproofError {
  return refusal("input_too_large", `The input is too large: the limit is ${maxBytes / 2 ** 20} MiB. Split it.`);
}

/** Refuses all that JSON.stringify would drop or change, since the verdict would then be about another value. */
export function stringifyExactly(root: unknown, maxBytes: number): string {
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

const BUFFERS = ["ArrayBuffer", "SharedArrayBuffer"];

export function isBytesOrText(input: unknown): boolean {
  return typeof input === "string" || tagOf(input) === "Uint8Array" || BUFFERS.includes(tagOf(input));
}

export function isStream(input: unknown): boolean {
  return typeof Object(input).getReader === "function" || Symbol.asyncIterator in Object(input);
}

function remedyForUnread(input: unknown): string | undefined {
  if (typeof (input as PromiseLike<unknown> | null)?.then === "function") return "a Promise. Put `await` before it.";
  if (tagOf(input) === "Response") return "a Response. Pass `await response.arrayBuffer()`.";
  if (["Blob", "File"].includes(tagOf(input))) return "a Blob or a File. Pass `await file.arrayBuffer()`.";
  return isStream(input) ? "a stream, which only `import` and `intake` take. Read it into bytes first." : undefined;
}

/** Bytes that are still to come are a mistake in the program, and say nothing about the data. */
export function refuseUnread(input: unknown): void {
  const remedy = remedyForUnread(input);
  if (remedy) throw Object.assign(new TypeError(`The input is ${remedy}`), { code: "invalid_argument" });
}

/** Bytes and text as they are, and any other value as its JSON text. */
export function toArgument(input: unknown, maxBytes: number): Argument {
  if (typeof input === "string") return input;
  const tag = tagOf(input);
  if (tag === "Uint8Array") return input as Uint8Array;
  if (BUFFERS.includes(tag)) return new Uint8Array(input as ArrayBuffer);
  refuseUnread(input);
  return stringifyExactly(input, maxBytes);
}
