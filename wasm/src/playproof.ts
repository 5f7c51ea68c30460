import { type Contract, compileContract } from "./contract.js";
import type { Engine } from "./engine/engine.js";
import { type Reading, readResult } from "./reading.js";
import { compileSchema, type Schema } from "./schema.js";
import type { Input, SecretsOption } from "./types/checking.js";
import { secretsOf } from "./verdicts.js";

/** The library. Every call is synchronous, and returns what the command line prints with `--json`. */
export interface Playproof {
  /**
   * Compiles a report schema from YAML, JSON or an object.
   * @throws {@link PlayproofError} with the line and the remedy of each problem.
   */
  schema(source: Input): Schema;

  /**
   * Compiles a `result_contract`, or the PreparedRun that holds one.
   * @throws {@link PlayproofError} also when its `schema_digest` is not that of its `data_schema`.
   */
  contract(source: Input): Contract;

  /** Reads a RunResult whose contract is not at hand. All is checked except that the reports follow a schema. */
  read(input: Input, options?: SecretsOption): Reading;
}

/** @internal */
export function createPlayproof(engine: Engine): Playproof {
  return {
    schema: (source) => compileSchema(engine, source),
    contract: (source) => compileContract(engine, source),
    read: (input, options) => readResult(engine, "", secretsOf(options), input),
  };
}
