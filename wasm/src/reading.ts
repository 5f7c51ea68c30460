import type { Engine } from "./engine/engine.js";
import type { Argument } from "./engine/input.js";
import { PlayproofError } from "./error.js";
import type { Diagnostic, Input, Verification } from "./types/checking.js";
import type { RunResult } from "./types/run-result.js";

/** A result that passed every check, or the reasons why it did not. */
export type Reading<T = unknown> = { ok: true; result: RunResult<T> } | { ok: false; diagnostics: Diagnostic[] };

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
