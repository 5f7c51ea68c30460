import { type AuthoringCalls, authoringCalls } from "./authoring.js";
import { bundledCatalog, type Catalog, compileCatalog } from "./catalog.js";
import { type Contract, compileContract } from "./contract.js";
import type { Engine } from "./engine/engine.js";
import { optionsOf } from "./engine/requests.js";
import { type FleetCalls, fleetCalls } from "./fleets.js";
import { type IntakeCalls, type IntakeOptions, intakeCalls } from "./intake.js";
import { type OperationsCalls, operationsCalls } from "./operations.js";
import { type Reading, unlessRejected } from "./reading.js";
import { compileSchema, type Schema } from "./schema.js";
import type { Capabilities } from "./types/capabilities.js";
import type { Input, Verification } from "./types/checking.js";
import type { ReportOf, SchemaLiteral } from "./types/inference.js";
import type { Audit } from "./types/operations.js";

/** The library. A call returns what the command line prints with `--json`, at once unless it is given a stream. */
export interface Playproof extends IntakeCalls, FleetCalls, AuthoringCalls, OperationsCalls {
  /**
   * Compiles a report schema from YAML, JSON or an object. One that is written `as const` gives its reports a type.
   * @throws {@link PlayproofError} with the line and the remedy of each problem.
   */
  schema<const S extends SchemaLiteral>(source: S): Schema<ReportOf<S>>;
  schema<T = unknown>(source: Input): Schema<T>;

  /**
   * Compiles a `result_contract`, or the PreparedRun that holds one.
   * @throws {@link PlayproofError} also when its `schema_digest` is not that of its `data_schema`.
   */
  contract(source: Input): Contract;

  /** The bundled catalog. */
  catalog(): Catalog;
  /**
   * Compiles a `catalog.yml`. `schemas` holds the files of its `schemas/` folder, by name.
   * @throws {@link PlayproofError} with the file, the line and the remedy of each problem.
   */
  catalog(source: Input, schemas?: Readonly<Record<string, Input>>): Catalog;

  /** Rechecks each result in the input, one a line, under the contract that intake finds for it: `playproof verify`. */
  verify(input: Input, options?: IntakeOptions & { audit?: false | undefined }): Verification[];
  verify(input: Input, options: IntakeOptions & { audit: true }): (Verification & Audit)[];

  /** Reads one RunResult under the contract that intake finds for it. Without one, all is checked but the schema. */
  read(input: Input, options?: IntakeOptions): Reading;

  /** `playproof capabilities` */
  capabilities(): Capabilities;
}

/** @internal */
export function createPlayproof(engine: Engine): Playproof {
  return {
    schema: <T>(source: Input) => compileSchema(engine, source) as Schema<T>,
    contract: (source) => compileContract(engine, source),
    catalog: (...given: [Input?, Record<string, Input>?]) =>
      given.length === 0 ? bundledCatalog(engine) : compileCatalog(engine, given[0], given[1]),
    verify(results: Input, given?: IntakeOptions & { audit?: boolean | undefined }) {
      const { audit, ...options } = optionsOf(given);
      return engine.shared.json("verifyResults", { results, options, audit }) as (Verification & Audit)[];
    },
    read: (result, options) =>
      unlessRejected(() => ({ ok: true, result: engine.shared.json("readStored", { result, options }) })),
    capabilities: () => engine.shared.json("capabilities", {}),
    ...intakeCalls(engine),
    ...fleetCalls(engine),
    ...authoringCalls(engine),
    ...operationsCalls(engine),
  };
}
