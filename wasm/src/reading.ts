import { acceptingRead, acceptingVerify } from "./accepting.js";
import { Recipe } from "./engine/compiled.js";
import type { Engine } from "./engine/engine.js";
import type { Argument } from "./engine/input.js";
import type { Instance } from "./engine/instance.js";
import { optionsOf } from "./engine/requests.js";
import { PlayproofError } from "./error.js";
import { compileSchema, type Schema, schemaOf } from "./schema.js";
import type { Input, ResultContract, ResultOptions, SchemaDocument, Verification } from "./types/checking.js";
import type { Diagnostic } from "./types/diagnostic.js";
import type { ExpectedSchema, SchemaMatch } from "./types/evolution.js";
import type { RunResult } from "./types/run-result.js";
import { verifyWith } from "./verdicts.js";

/** A result that passed every check, or the reasons why it did not. */
export type Reading<T = unknown> =
  | { ok: true; result: RunResult<T>; match?: "same" | "compatible" }
  | { ok: false; diagnostics: Diagnostic[]; match?: SchemaMatch };

export interface ReadOptions<T = unknown> extends ResultOptions {
  /** The schema that the reader was written for: a constant from `schema types`, a compiled schema, or a document. */
  expected?: ExpectedSchema<T> | Schema | SchemaDocument | undefined;
}

/** A compiled result contract, as far as `playproof/verify` has it. It is immutable and needs no freeing. */
export interface ReadingContract {
  /** The schema of each report's data. */
  readonly schema: Schema;

  /** Rechecks everything that a RunResult or a bare `operation_result` claims: `playproof verify`. */
  verify(input: Input, options?: ResultOptions): Verification;

  /**
   * Verifies a RunResult and gives it with typed data. With `expected`, `T` is inferred and `match` tells whether the
   * contract's schema is the `same`, `compatible` or `breaking`; a breaking one gives no data.
   *
   * ```ts
   * const reading = contract.read(bytes, { expected: HostSummaryV1 });
   * const entry = reading.ok ? reading.result.operation_result?.hosts.web1 : undefined;
   * if (entry?.status === "available") show(entry.data);
   * ```
   */
  read<T = unknown>(input: Input, options?: ReadOptions<T>): Reading<T>;

  /** The `result_contract`, with its digest. */
  toJSON(): ResultContract;
}

/** The errors that say nothing about the result. */
const FAILURES = ["invalid_argument", "out_of_memory", "internal_error"];

/** @internal */
export function readingOf<T>(read: () => RunResult): Reading<T> {
  try {
    return { ok: true, result: read() as RunResult<T> };
  } catch (error) {
    if (!(error instanceof PlayproofError) || FAILURES.includes(error.code)) throw error;
    return { ok: false, diagnostics: error.diagnostics };
  }
}

/** What each `expected` object was compiled to, while its text stays the same. */
const compiledFor = new WeakMap<object, { text: Argument; schema: Schema }>();

function expectationOf(engine: Engine, given: object): { expected: object; digest?: string | undefined } {
  if (Recipe.of(given)) return { expected: given };
  const key = Object(given);
  const { schema: source = given, digest } = key as Partial<ExpectedSchema>;
  const text = engine.copyOf(source);
  const known = compiledFor.get(key);
  const schema = known?.text === text ? known.schema : compileSchema(engine, text);
  compiledFor.set(key, { text, schema });
  return { expected: schema, digest };
}

/** @internal */
export function contractRecipe(engine: Engine, input: Input): Recipe<Instance> {
  const source = engine.copyOf(input);
  return new Recipe("Contract", (instance: Instance) => instance.open("compileContract", { source }));
}

/** @internal It compiles the contract, and throws when that fails. */
export function readingContract(engine: Engine, contract: Recipe<Instance>): ReadingContract {
  const json = engine.shared.text("showContract", { contract });
  const unasked: ReadingContract = {
    schema: schemaOf(engine, (instance) => instance.open("contractSchema", { contract })),
    verify: (input, options) =>
      verifyWith(input, (result) => engine.shared.json("verifyByContract", { contract, result, options })),
    read<T>(result: Input, given?: ReadOptions<T>): Reading<T> {
      const { expected, ...options } = optionsOf(given);
      const read = () => readingOf<T>(() => engine.shared.json("readByContract", { contract, result, options }));
      if (expected === undefined) return read();
      const { match, diagnostics } = engine.shared.json("checkExpected", {
        contract,
        ...expectationOf(engine, expected),
      });
      return match === "breaking" ? { ok: false, diagnostics, match } : { ...read(), match };
    },
    toJSON: () => JSON.parse(json),
  };
  return {
    ...unasked,
    verify: acceptingVerify(engine, unasked.verify),
    read: acceptingRead(engine, unasked.read) as ReadingContract["read"],
  };
}
