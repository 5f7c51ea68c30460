// Keeps the text behind a view, so that a view needs no freeing and a loop that opens results leaves memory flat.
// The text stays where it was verified until another result is opened, and is then moved to JavaScript's own heap,
// where the garbage collector sees it. If its view is used again after that, it is opened again.
import type { Engine } from "./engine.js";
import type { Instance } from "./instance.js";
import type { Payload } from "./payload.js";
import type { Handle } from "./shapes.js";

/** Of the results that were opened again, so many stay in an instance. */
const MOST_KEPT = 16;
const MOST_KEPT_BYTES = 48 << 20;

/** The results in each instance, the most recently used last. */
const residents = new WeakMap<Instance, Set<OpenedResult>>();

type Open = (instance: Instance, text: Payload) => Handle;

export class OpenedResult {
  readonly #engine: Engine;
  readonly #open: Open;
  #home: { instance: Instance; text: Payload; view: Handle } | undefined;
  #copy: Uint8Array | undefined;

  /** Throws what `open` throws. */
  constructor(engine: Engine, input: unknown, open: Open) {
    this.#engine = engine;
    this.#open = open;
    this.#enter(input);
  }

  use<T>(ask: (instance: Instance, view: Handle) => T): T {
    if (this.#home?.instance.failed) this.#leave();
    const { instance, view } = this.#home ?? this.#enter(this.#copy);
    const others = residents.get(instance);
    others?.delete(this);
    others?.add(this);
    return ask(instance, view);
  }

  #enter(input: unknown) {
    const instance = this.#engine.shared;
    const others = residents.get(instance) ?? new Set();
    residents.set(instance, others);
    let [count, bytes] = [1, this.#copy?.length ?? 0];
    for (const other of [...others].reverse()) {
      bytes += other.#copy?.length ?? 0;
      if (!other.#copy || ++count > MOST_KEPT || bytes > MOST_KEPT_BYTES) other.#leave();
    }
    const text = instance.place(input);
    try {
      this.#home = { instance, text, view: this.#open(instance, text) };
    } catch (error) {
      instance.release(text);
      throw error;
    }
    others.add(this);
    return this.#home;
  }

  #leave(): void {
    if (!this.#home) return;
    const { instance, text, view } = this.#home;
    this.#copy ??= new Uint8Array(text.bytes());
    this.#home = undefined;
    residents.get(instance)?.delete(this);
    instance.release(view);
    instance.release(text);
  }
}
