import { acceptingRead, acceptingVerify } from "./accepting.js";
import { Recipe } from "./engine/compiled.js";
import type { Engine } from "./engine/engine.js";
import type { Argument } from "./engine/input.js";
import type { Instance } from "./engine/instance.js";
import { OpenedResult } from "./engine/opened.js";
import { optionsOf } from "./engine/requests.js";
import { PlayproofError, refusal } from "./error.js";
import { compileSchema, type Schema, schemaOf } from "./schema.js";
import type { Input, ResultContract, ResultOptions, SecretsOption, Verification } from "./types/checking.js";
import type { Diagnostic } from "./types/diagnostic.js";
import type { ExpectedSchema, SchemaMatch } from "./types/evolution.js";
import type { ReportOf, SchemaLiteral } from "./types/inference.js";
import type { RunResult, RunWithReports } from "./types/run-result.js";
import { verdictOn, verifyWith } from "./verdicts.js";
import { type View, viewOf } from "./view.js";

interface Rejection {
  ok: false;
  diagnostics: Diagnostic[];
  match?: SchemaMatch;
}

type Checked<Content> = (Content & { ok: true; match?: "same" | "compatible" }) | Rejection;

/** A result that passed every check, or the reasons why it did not. */
export type Reading<T = unknown, Result = RunResult<T>> =
  { ok: true; result: Result; match?: "same" | "compatible" } | Rejection;

/** The same, with a view in place of the result. */
export type Opening<T = unknown> = { ok: true; view: View<T>; match?: "same" | "compatible" } | Rejection;

export interface VerifyOptions extends ResultOptions {
  /** Earlier contracts that are still accepted, compiled or not. A result is checked against the one it was made under. */
  previous?: readonly (ReadingContract | Input)[] | undefined;
}

export interface ReadOptions<T = unknown> extends VerifyOptions {
  /**
   * The schema that the reader was written for: a constant from `schema types`, a compiled schema, or a document.
   * One that is written `as const` gives the reports their type.
   */
  expected?: ExpectedSchema<T> | Schema<T> | Schema | SchemaLiteral | undefined;
  /** Properties that `expected` does not declare are then no break. They are still checked, and stay in the data. */
  ignoreAddedProperties?: boolean | undefined;
}

type Expecting<S> = Omit<ReadOptions, "expected"> & { expected: S };

/** A compiled result contract, as far as `playproof/verify` has it. It is immutable and needs no freeing. */
export interface ReadingContract {
  /** The schema of each report's data. */
  readonly schema: Schema;

  /** Rechecks everything that a RunResult or a bare `operation_result` claims: `playproof verify`. */
  verify(input: Input, options?: VerifyOptions): Verification;

  /**
   * Verifies a RunResult and gives it with typed data. With `expected`, `T` is inferred and `match` tells whether the
   * contract's schema is the `same`, `compatible` or `breaking`; a breaking one gives no data.
   *
   * ```ts
   * const reading = contract.read(bytes, { expected: HostSummaryV1 });
   * const entry = reading.ok ? reading.result.operation_result.hosts.web1 : undefined;
   * if (entry?.status === "available") show(entry.data);
   * ```
   */
  read<const S extends SchemaLiteral>(
    input: Input,
    options: Expecting<S>,
  ): Reading<ReportOf<S>, RunWithReports<ReportOf<S>>>;
  read<T = unknown>(input: Input, options?: ReadOptions<T>): Reading<T, RunWithReports<T>>;

  /**
   * Checks all that `read` does, and builds only what is then asked for. It takes a bare `operation_result` too.
   *
   * ```ts
   * const opened = contract.open(bytes, { expected: HostSummaryV1 });
   * if (opened.ok) show(opened.view.entries({ limit: 50 }));
   * ```
   */
  open<const S extends SchemaLiteral>(input: Input, options: Expecting<S>): Opening<ReportOf<S>>;
  open<T = unknown>(input: Input, options?: ReadOptions<T>): Opening<T>;

  /** The `result_contract`, with its digest. */
  toJSON(): ResultContract;
}

/** The errors that say nothing about the result. */
const FAILURES = ["invalid_argument", "out_of_memory", "internal_error"];

/** @internal */
export function unlessRejected<Answer>(check: () => Answer): Answer | Rejection {
  try {
    return check();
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

/** The same for a contract in `previous`. */
const recipeFor = new WeakMap<object, { text: Argument; recipe: Recipe<Instance> }>();

function previousRecipe(engine: Engine, given: Input): object {
  if (Recipe.of(given)) return given as object;
  const text = engine.copyOf(given);
  const known = recipeFor.get(Object(given));
  const recipe = known?.text === text ? known.recipe : contractRecipe(engine, text);
  // A mistake in it is the caller's, and must not pass for a finding about the result.
  engine.shared.handleOf(recipe);
  recipeFor.set(Object(given), { text, recipe });
  return recipe;
}

/** @internal The contract to check a result against. */
export function contractOf(engine: Engine, contract: object, result: Input, given: VerifyOptions["previous"]): object {
  if (given === undefined || given === null) return contract;
  if (!Array.isArray(given)) throw refusal("invalid_argument", "`previous` must be an array of contracts.");
  const previous = given.map((each) => previousRecipe(engine, each));
  const choose = () => engine.shared.json("chooseContract", { contract, previous, result });
  return previous[verdictOn(choose, () => null) ?? -1] ?? contract;
}

/** @internal It compiles the contract, and throws when that fails. */
export function readingContract(engine: Engine, contract: Recipe<Instance>): ReadingContract {
  const json = engine.shared.text("showContract", { contract });

  /** Gives `take(the result's contract, the other options)`, unless that contract breaks the reader. */
  function check<Content extends object>(
    result: Input,
    given: ReadOptions | undefined,
    take: (used: object, options: SecretsOption) => Content,
  ): Checked<Content> {
    const { expected, previous, ignoreAddedProperties, ...options } = optionsOf(given);
    const used = contractOf(engine, contract, result, previous);
    const content = () => unlessRejected(() => ({ ok: true as const, ...take(used, options) }));
    if (expected === undefined) return content();
    const request = { contract: used, ...expectationOf(engine, expected), ignoreAddedProperties };
    const { match, diagnostics } = engine.shared.json("checkExpected", request);
    return match === "breaking" ? { ok: false, diagnostics, match } : { ...content(), match };
  }

  const read = (result: Input, given?: ReadOptions) =>
    check(result, given, (used, options) => ({
      result: engine.shared.json("readByContract", { contract: used, result, options }),
    }));

  const open = (input: Input, given?: ReadOptions) =>
    check(input, given, (used, rest) => {
      // The result may have to be opened again, when the caller's array has changed.
      const options = Array.isArray(rest.secrets) ? { ...rest, secrets: [...rest.secrets] } : rest;
      const previous = used === contract ? [] : [used];
      const opened = new OpenedResult(engine, input, (instance, result) =>
        instance.open("openResult", { contract, previous, result, options }),
      );
      return { view: viewOf(opened) };
    });

  function verify(input: Input, given?: VerifyOptions): Verification {
    const { previous, ...options } = optionsOf(given);
    const used = contractOf(engine, contract, input, previous);
    return verifyWith(input, (result) => engine.shared.json("verifyByContract", { contract: used, result, options }));
  }

  return {
    schema: schemaOf(engine, (instance) => instance.open("contractSchema", { contract })),
    verify: acceptingVerify(engine, verify),
    read: acceptingRead(engine, read) as ReadingContract["read"],
    open: acceptingRead(engine, open) as ReadingContract["open"],
    toJSON: () => JSON.parse(json),
  };
}
