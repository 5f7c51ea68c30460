import type { Engine } from "./engine/engine.js";
import type { Argument } from "./engine/input.js";
import { PlayproofError } from "./error.js";
import { type Schema, schemaSources } from "./schema.js";
import type { Diagnostic, Input, SchemaDocument, SecretsOption, Verification } from "./types/checking.js";
import type { ExpectedSchema } from "./types/evolution.js";
import type { RunResult } from "./types/run-result.js";
import { secretsOf } from "./verdicts.js";

/** A result that passed every check, or the reasons why it did not. */
export type Reading<T = unknown> =
  | { ok: true; result: RunResult<T>; match?: "same" | "compatible" }
  | { ok: false; diagnostics: Diagnostic[]; match?: SchemaMatch };

/** `compatible`: the schemas differ, but every report that the contract accepts is one that the reader expects. */
export type SchemaMatch = "same" | "compatible" | "breaking";

export interface ReadOptions<T = unknown> extends SecretsOption {
  /** The schema that the reader was written for: a constant from `schema types`, a compiled schema, or a document. */
  expected?: ExpectedSchema<T> | Schema | SchemaDocument | undefined;
}

/** The errors that say nothing about the result. */
const FAILURES = ["invalid_argument", "out_of_memory", "internal_error"];

function parse(text: Argument): object {
  return JSON.parse(typeof text === "string" ? text.replace(/^\uFEFF/, "") : new TextDecoder().decode(text));
}

/** @internal Without a contract, `contract` is empty and reports are not checked against a schema. */
export function readResult<T>(engine: Engine, contract: Argument, secrets: string, input: Input): Reading<T> {
  try {
    const text = engine.argument(input);
    if (contract.length > 0) {
      // Parsing the verified text saves the core from writing all of it out again.
      const { consistent, diagnostics } = engine.json<Verification>("contract.verify", contract, secrets, text);
      if (!consistent) return { ok: false, diagnostics };
      const result = parse(text);
      if ("operation_result" in result) return { ok: true, result: result as RunResult<T> };
    }
    return { ok: true, result: engine.json("read", contract, secrets, text) };
  } catch (error) {
    if (!(error instanceof PlayproofError) || FAILURES.includes(error.code)) throw error;
    return { ok: false, diagnostics: error.diagnostics };
  }
}

/** The text of the expected schema, and the digest that it claims, if any. */
function expectationOf(engine: Engine, expected: Input): Argument[] {
  if (schemaSources.has(expected)) return [schemaSources.of(expected)];
  const { schema, digest } = Object(expected) as Partial<ExpectedSchema>;
  return schema === undefined ? [engine.argument(expected)] : [engine.argument(schema), `${digest ?? ""}`];
}

/** @internal */
export function readExpected<T>(
  engine: Engine,
  contract: Argument,
  input: Input,
  options?: ReadOptions<T>,
): Reading<T> {
  const secrets = secretsOf(options);
  if (options?.expected === undefined) return readResult(engine, contract, secrets, input);
  const { match, diagnostics } = engine.json<{ match: SchemaMatch; diagnostics: Diagnostic[] }>(
    "contract.expect",
    contract,
    ...expectationOf(engine, options.expected),
  );
  if (match === "breaking") return { ok: false, diagnostics, match };
  return { ...readResult<T>(engine, contract, secrets, input), match };
}
