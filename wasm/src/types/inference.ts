// The type of a report, from a schema that is written `as const`. It follows what `playproof schema types` writes.
import type { JsonType } from "./checking.js";

/** A schema as a TypeScript value, which may be read-only. */
export interface SchemaLiteral {
  readonly $schema?: string;
  readonly description?: string;
  readonly type?: JsonType | readonly (JsonType | null)[];
  readonly properties?: { readonly [name: string]: SchemaLiteral };
  readonly required?: readonly string[];
  readonly additionalProperties?: boolean;
  readonly items?: SchemaLiteral;
  readonly enum?: readonly unknown[];
  readonly maxItems?: number;
  readonly maxLength?: number;
  readonly minimum?: number;
  readonly maximum?: number;
}

type Flat<T> = { [K in keyof T]: T[K] } & {};

type Writable<T> = { -readonly [K in keyof T]: Writable<T[K]> };

/** A list of types may have a bare null for the name. */
type Named<Type> = Type extends null ? "null" : Type;

type TypeNames<S> = S extends { type: infer Names }
  ? Named<Names extends readonly (infer Name)[] ? Name : Names>
  : JsonType;

/** Only of a list that was written `as const` is it known which names are in it. */
type RequiredNames<S> = S extends { required: infer Names extends readonly string[] }
  ? number extends Names["length"]
    ? never
    : string extends Names[number]
      ? never
      : Names[number]
  : never;

/** A key may be written as a number. */
type TextOf<Key> = Key extends number ? `${Key}` : Key;

type Declared<S> = S extends { properties: infer Properties } ? Properties : Record<never, never>;

type ObjectOf<S, P = Declared<S>> = Flat<
  { -readonly [K in keyof P as TextOf<K> extends RequiredNames<S> ? K : never]: ReportOf<P[K]> } & {
    -readonly [K in keyof P as TextOf<K> extends RequiredNames<S> ? never : K]?: ReportOf<P[K]>;
  } & (S extends { additionalProperties: true } ? Record<string, unknown> : unknown)
>;

interface Scalars {
  null: null;
  boolean: boolean;
  integer: number;
  number: number;
  string: string;
}

type ValueOf<S, Name> = Name extends keyof Scalars
  ? Scalars[Name]
  : Name extends "array"
    ? (S extends { items: infer Items } ? ReportOf<Items> : unknown)[]
    : ObjectOf<S>;

type MembersOf<S, Member> = Member extends object
  ? Writable<Member>
  : Extract<Member, Scalars[TypeNames<S> & keyof Scalars]>;

/** `type Usage = ReportOf<typeof schema>`. It is `unknown` for a schema whose keywords TypeScript cannot see. */
export type ReportOf<S> = 0 extends 1 & S
  ? unknown
  : S extends { enum: readonly (infer Member)[] }
    ? unknown extends Member
      ? unknown
      : MembersOf<S, Member>
    : S extends { type: unknown } | { properties: unknown } | { items: unknown }
      ? ValueOf<S, TypeNames<S>>
      : unknown;
