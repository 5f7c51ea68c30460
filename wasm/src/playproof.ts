import { type Catalog, compileCatalog } from "./catalog.js";
import { type Contract, compileContract } from "./contract.js";
import type { Engine } from "./engine/engine.js";
import { type FleetCalls, fleetCalls } from "./fleets.js";
import { type OperationsCalls, operationsCalls } from "./operations.js";
import { type Reading, readResult } from "./reading.js";
import { compileSchema, type Schema, schemaSources } from "./schema.js";
import type { Input, SecretsOption } from "./types/checking.js";
import type { SchemaDiff } from "./types/evolution.js";
import { secretsOf } from "./verdicts.js";

/** The library. Every call is synchronous, and returns what the command line prints with `--json`. */
export interface Playproof extends FleetCalls, OperationsCalls {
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

  /**
   * Compiles a `catalog.yml`. `schemas` holds the files of its `schemas/` folder, by name.
   * @throws {@link PlayproofError} with the file, the line and the remedy of each problem.
   */
  catalog(source: Input, schemas?: Readonly<Record<string, Input>>): Catalog;

  /** Compares two schemas by what they accept, exactly and in both directions: `playproof schema diff`. */
  diff(oldSchema: Schema, newSchema: Schema): SchemaDiff;

  /** Reads a RunResult whose contract is not at hand. All is checked except that the reports follow a schema. */
  read(input: Input, options?: SecretsOption): Reading;
}

/** @internal */
export function createPlayproof(engine: Engine): Playproof {
  return {
    schema: (source) => compileSchema(engine, source),
    contract: (source) => compileContract(engine, source),
    catalog: (source, schemas = {}) => compileCatalog(engine, source, schemas),
    diff: (before, after) => engine.json("schema.diff", schemaSources.of(before), schemaSources.of(after)),
    ...fleetCalls(engine),
    ...operationsCalls(engine),
    read: (input, options) => readResult(engine, "", secretsOf(options), input),
  };
}
