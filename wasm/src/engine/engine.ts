import start from "glue:library";
import { PlayproofError, refusal } from "../error.js";
import { type Argument, toArgument } from "./input.js";
import { instantiate } from "./instantiate.js";
import { RequestBuffer, type RequestMemory } from "./request.js";

/** What bindings/library.cpp binds. */
interface Bindings extends RequestMemory {
  call(size: number): boolean;
  answer(): Uint8Array;
}

/** WebAssembly memory never shrinks, so the instance that took a larger request than this is not kept. */
const LARGEST_KEPT_REQUEST = 64 << 20;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

function failure(cause: unknown): PlayproofError {
  return cause instanceof RangeError
    ? refusal("out_of_memory", "There is not enough memory for this input. Split it, or use the native program.", {
        cause,
      })
    : refusal("internal_error", "playproof failed on this input, which is a bug. Later calls are not affected.", {
        cause,
      });
}

/**
 * Carries calls to the core. An instance keeps nothing but caches, so after any failure inside it the next call
 * simply starts a new one.
 */
export class Engine {
  readonly #module: WebAssembly.Module;
  readonly #maxInputBytes: number;
  #instance: { bindings: Bindings; request: RequestBuffer } | undefined;

  constructor(module: WebAssembly.Module) {
    this.#module = module;
    this.#maxInputBytes = this.#running().bindings.maxInputBytes;
    if (!this.#maxInputBytes) throw new TypeError("The module is not playproof.wasm");
  }

  /** A user's bytes, text or parsed value, ready to be passed to `text` or `json`. */
  argument(input: unknown): Argument {
    return toArgument(input, this.#maxInputBytes);
  }

  /** Makes the call named first, from the tables in calls/. A refusal is thrown as a PlayproofError. */
  text(...request: Argument[]): string {
    const { answered, text } = this.#exchange(request);
    if (!answered) throw new PlayproofError(JSON.parse(text));
    return text;
  }

  json<T>(...request: Argument[]): T {
    return JSON.parse(this.text(...request));
  }

  #running(): { bindings: Bindings; request: RequestBuffer } {
    if (this.#instance === undefined) {
      const bindings = instantiate<Bindings>(start, this.#module);
      this.#instance = { bindings, request: new RequestBuffer(bindings) };
    }
    return this.#instance;
  }

  #exchange(parts: Argument[]): { answered: boolean; text: string } {
    try {
      const { bindings, request } = this.#running();
      const answered = bindings.call(request.write(parts));
      if (request.capacity > LARGEST_KEPT_REQUEST) this.#instance = undefined;
      return { answered, text: decoder.decode(bindings.answer()) };
    } catch (error) {
      this.#instance = undefined;
      throw error instanceof PlayproofError ? error : failure(error);
    }
  }
}
