import { refusal } from "../error.js";
import type { Engine } from "./engine.js";
import type { Argument } from "./input.js";

/** The text behind each schema, contract or catalog that was handed out. Every call sends it, in place of a handle. */
export class Sources<Compiled extends object> {
  readonly #texts = new WeakMap<Compiled, Argument>();
  readonly #kind: string;

  constructor(kind: string) {
    this.#kind = kind;
  }

  keep(compiled: Compiled, text: Argument): Compiled {
    this.#texts.set(compiled, text);
    return Object.freeze(compiled);
  }

  has(value: unknown): value is Compiled {
    return this.#texts.has(value as Compiled);
  }

  of(compiled: Compiled): Argument {
    const text = this.#texts.get(compiled);
    if (text !== undefined) return text;
    throw refusal("invalid_argument", `Expected a compiled ${this.#kind}. Pass what \`${this.#kind}()\` returns.`);
  }

  /** Empty for a missing one, which is how an optional argument travels. */
  ofOptional(compiled: Compiled | null | undefined): Argument {
    return compiled ? this.of(compiled) : "";
  }
}

/** A document's text, safe from later changes to the caller's buffer. */
export function ownText(engine: Engine, source: unknown): Argument {
  const text = engine.argument(source);
  return typeof text === "string" ? text : new Uint8Array(text);
}
