// Standard Schema, version 1: the interface through which form and RPC libraries take a validator.
import type { Validation } from "./types/checking.js";

interface Issue {
  readonly message: string;
  readonly path: readonly (string | number)[];
}

export interface StandardProperties<T> {
  readonly version: 1;
  readonly vendor: "playproof";
  /** Takes a parsed value: here a string is a string, and not the text of a document. */
  readonly validate: (
    value: unknown,
  ) => { readonly value: T; readonly issues?: undefined } | { readonly issues: readonly Issue[] };
  /** Never set: it only carries the type. */
  readonly types?: { readonly input: T; readonly output: T } | undefined;
}

/** Only the value tells an index from a key that is made of digits. */
function stepsOf(pointer: string, root: unknown): (string | number)[] {
  let value = root;
  return pointer
    .split("/")
    .slice(1)
    .map((written) => {
      const step = Array.isArray(value) ? Number(written) : written.replaceAll("~1", "/").replaceAll("~0", "~");
      value = Object(value)[step];
      return step;
    });
}

/** @internal */
export function standardProperties(check: (value: unknown) => Validation): StandardProperties<unknown> {
  return Object.freeze({
    version: 1,
    vendor: "playproof",
    validate(value: unknown) {
      const { valid, diagnostics } = check(value);
      if (valid) return { value };
      return { issues: diagnostics.map(({ help, path }) => ({ message: help, path: stepsOf(path ?? "", value) })) };
    },
  });
}
