import { type Argument, stringifyExactly, toArgument } from "./input.js";
import { type Bindings, Instance } from "./instance.js";
import { type Glue, instantiate } from "./instantiate.js";

/** A compiled module, and the instances that run it. */
export class Engine {
  readonly #start: () => Bindings;
  readonly #maxInputBytes: number;
  #shared: Instance | undefined;
  #keeper: WeakRef<Instance> | undefined;

  /** `call` is one that tells this module from the package's others. */
  constructor(glue: Glue, module: WebAssembly.Module, call: keyof Bindings) {
    this.#start = () => instantiate<Bindings>(glue, module);
    const core = this.#start();
    if (!core[call]) throw new TypeError("The module is not the one that this script was built with");
    this.#maxInputBytes = core.maxInputBytes;
    this.#share(core);
  }

  /** For work that leaves nothing behind but what a recipe can make again. */
  get shared(): Instance {
    return this.#shared ?? this.#share(this.#start());
  }

  /** Holds the runs of every admission, so that any two can be compared. It lasts while one of them does. */
  get keeper(): Instance {
    const living = this.#keeper?.deref();
    if (living && !living.failed) return living;
    const instance = this.separate();
    this.#keeper = new WeakRef(instance);
    return instance;
  }

  /** For work that must outlast a failure of any other call. */
  separate(): Instance {
    return new Instance(this.#start());
  }

  /** A user's bytes, text or parsed value, as bytes or text. */
  argument(input: unknown): Argument {
    return toArgument(input, this.#maxInputBytes);
  }

  /** The same, safe from later changes to the caller's buffer. */
  copyOf(input: unknown): Argument {
    const argument = this.argument(input);
    return typeof argument === "string" ? argument : new Uint8Array(argument);
  }

  /** The JSON text of a parsed value, even if that is a string. */
  textOf(value: unknown): string {
    return stringifyExactly(value, this.#maxInputBytes);
  }

  #share(core: Bindings): Instance {
    const instance: Instance = new Instance(core, () => {
      if (this.#shared === instance) this.#shared = undefined;
    });
    this.#shared = instance;
    return instance;
  }
}
