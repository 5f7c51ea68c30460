// The TypeScript types that follow from calls.ts.
import type { AcceptanceOptions } from "../types/acceptance.js";
import type { Input } from "../types/checking.js";
import type { calls } from "./calls.js";

/** A word such as `text`, a choice `a|b`, a handle's class (with `?` if it is optional), a list, or a record. */
export type Shape = string | readonly [Shape] | { readonly [name: string]: Shape };

/** An instance of an Embind class. */
export interface Handle {
  delete(): void;
}

export type CallName = keyof typeof calls;

/** The calls that answer with `json`, `text`, `numbers` or a `handle`. */
export type CallsGiving<Kind> = { [N in CallName]: (typeof calls)[N]["answer"] extends Kind ? N : never }[CallName];

interface Words {
  bytes: Input;
  "bytes?": Input;
  text: string;
  time: string;
  flag: boolean;
  count: number;
  labels: Readonly<Record<string, string>>;
  "Secrets?": readonly string[];
}

type Choice<S> = S extends `${infer First}|${infer Rest}` ? First | Choice<Rest> : S;

type ValueOf<S> = S extends keyof Words
  ? Words[S]
  : S extends `${string}|${string}`
    ? Choice<S>
    : S extends string
      ? object
      : S extends readonly [infer Item]
        ? readonly ValueOf<Item>[]
        : RecordOf<S>;

type IsRequired<S> = S extends `${string}?` | `${string}|${string}`
  ? false
  : S extends "bytes" | Capitalize<S & string>
    ? true
    : false;

type RecordOf<S> = { [K in keyof S as IsRequired<S[K]> extends true ? K : never]: ValueOf<S[K]> } & {
  [K in keyof S as IsRequired<S[K]> extends true ? never : K]?: ValueOf<S[K]> | null | undefined;
} & (S extends { acceptance: string } ? { [K in keyof AcceptanceOptions]?: unknown } : unknown);

export type Request<N extends CallName> = RecordOf<(typeof calls)[N]["request"]>;

/** The names in the `options` of a request. */
export type OptionName<N extends CallName> = { [K in N]: NamesIn<(typeof calls)[K]["request"]> }[N];
type NamesIn<S> = S extends { options: infer Options } ? Spread<keyof Options> : never;
type Spread<Name> = Name extends "acceptance" ? keyof AcceptanceOptions : Name;
