import { TextDecoder } from "#platform";
import { PlayproofError, refusal } from "../error.js";
import type { DiagnosticCode } from "../types/diagnostic.js";
import type { Answers } from "./answers.js";
import { calls } from "./calls.js";
import { CompiledObjects, Recipe } from "./compiled.js";
import { toArgument } from "./input.js";
import { type Payload, writePayload } from "./payload.js";
import { convert, type Placer } from "./requests.js";
import type { CallName, CallsGiving, Handle, Request } from "./shapes.js";

/** What bindings/bind.hpp binds. Each handle's class is there too, by its name. */
export type Bindings = {
  maxInputBytes: number;
  Payload: new () => Payload;
} & Record<CallName, (request: unknown) => { refused: boolean; content: Uint8Array | Handle }>;

/** WebAssembly memory never shrinks, so an instance whose work has taken more than this is not used for long. */
const LARGEST_KEPT_MEMORY = 64 << 20;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

function failure(cause: unknown): PlayproofError {
  const [code, help]: [DiagnosticCode, string] =
    cause instanceof RangeError
      ? ["out_of_memory", "There is not enough memory for this input. Split it, or use the native program."]
      : ["internal_error", "playproof failed on an input, which is a bug. New calls are not affected."];
  return refusal(code, help, { cause });
}

/** One running copy of the core. A refusal is thrown as a PlayproofError. After a failure inside, so is every call. */
export class Instance {
  readonly #core: Bindings;
  readonly #retire: () => void;
  readonly #finalizer = new FinalizationRegistry<Handle>((handle) => this.release(handle));
  readonly #compiled: CompiledObjects<Instance> = new CompiledObjects<Instance>(this, this.#finalizer);
  #lastSecrets: { values: string[]; recipe: Recipe<Instance> } | undefined;
  #failure: PlayproofError | undefined;
  #depth = 0;
  #memory = 0;
  #memoryInUse = 0;

  /** `retire` is called when this instance has failed or grown large. */
  constructor(core: Bindings, retire: () => void = () => {}) {
    this.#core = core;
    this.#retire = retire;
  }

  get failed(): boolean {
    return this.#failure !== undefined;
  }

  /** A `json` answer is given as its text. */
  text<N extends CallsGiving<"text" | "json">>(name: N, request: Request<N>): string {
    return this.#call(name, request) as string;
  }

  json<N extends CallsGiving<"json">>(name: N, request: Request<N>): Answers[N] {
    return JSON.parse(this.#call(name, request) as string);
  }

  numbers<N extends CallsGiving<"numbers">>(name: N, request: Request<N>): Float64Array {
    return this.#call(name, request) as Float64Array;
  }

  /** Copies an input in, for use in more than one request. The caller owns the payload. */
  place(input: unknown): Payload {
    const argument = toArgument(input, this.#core.maxInputBytes);
    const payload = this.#guard(() => new this.#core.Payload());
    const resize = (size: number) => this.#noteMemory(this.#guard(() => payload.resize(size)));
    try {
      writePayload(argument, resize, this.#core.maxInputBytes);
    } catch (error) {
      this.release(payload);
      throw error;
    }
    return payload;
  }

  /** The caller owns the handle. */
  open<N extends CallsGiving<"handle">>(name: N, request: Request<N>): Handle {
    return this.#call(name, request) as Handle;
  }

  release(handle: Handle): void {
    if (!this.failed) handle.delete();
  }

  /** Releases the handle once `use` has ended. */
  using<T, H extends Handle>(handle: H, use: (handle: H) => T): T {
    try {
      return use(handle);
    } finally {
      this.release(handle);
    }
  }

  /** Releases the handle once nothing refers to `owner`. */
  releaseAfter(owner: object, handle: Handle): void {
    this.#finalizer.register(owner, handle);
  }

  /** The handle stays this instance's. */
  handleOf(recipe: Recipe<Instance>): Handle {
    const [before, wasMade] = [this.#memory, recipe.wasMade];
    const handle = this.#compiled.handleOf(recipe);
    // A new instance would need this memory again.
    if (wasMade) this.#memoryInUse += this.#memory - before;
    return handle;
  }

  #call(name: CallName, request: object): string | Float64Array | Handle {
    const payloads: Handle[] = [];
    this.#depth++;
    try {
      const converted = convert(calls[name].request, request, name, this.#placer(payloads));
      const { refused, content } = this.#guard(() => this.#core[name](converted));
      if ("delete" in content) return content;
      this.#noteMemory(content);
      if (!refused && calls[name].answer === "numbers") return new Float64Array(new Uint8Array(content).buffer);
      const text = this.#guard(() => decoder.decode(content));
      if (refused) throw new PlayproofError(JSON.parse(text));
      return text;
    } finally {
      for (const payload of payloads) this.release(payload);
      if (--this.#depth === 0) for (const handle of this.#compiled.takeExpired()) this.release(handle);
    }
  }

  #placer(payloads: Handle[]): Placer {
    return {
      payload: (input) => {
        if (input instanceof this.#core.Payload) return input;
        const payload = this.place(input);
        payloads.push(payload);
        return payload;
      },
      secrets: (values) => {
        const last = this.#lastSecrets?.values;
        if (!this.#lastSecrets || last?.length !== values.length || values.some((value, at) => value !== last[at])) {
          const make = (instance: Instance) => instance.open("compileSecrets", { values });
          this.#lastSecrets = { values, recipe: new Recipe("Secrets", make) };
        }
        return this.handleOf(this.#lastSecrets.recipe);
      },
      time: (text) => this.json("parseTime", { text }),
      acceptance: (asked) => {
        const acceptance = this.open("compileAcceptance", asked);
        payloads.push(acceptance);
        return acceptance;
      },
      handle: (className, value) => {
        const recipe = Recipe.of<Instance>(value);
        if (recipe) return recipe.className === className ? this.handleOf(recipe) : undefined;
        return value instanceof Reflect.get(this.#core, className) ? (value as Handle) : undefined;
      },
    };
  }

  #noteMemory(view: Uint8Array): Uint8Array {
    this.#memory = view.buffer.byteLength;
    if (this.#memory - this.#memoryInUse > LARGEST_KEPT_MEMORY) this.#retire();
    return view;
  }

  #guard<T>(enter: () => T): T {
    if (this.#failure) throw this.#failure;
    try {
      return enter();
    } catch (error) {
      this.#failure = failure(error);
      this.#retire();
      throw this.#failure;
    }
  }
}
