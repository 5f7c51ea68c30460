import { type Contract, compileContract, labelsOf, type ReplayOptions } from "./contract.js";
import type { Engine } from "./engine/engine.js";
import { joinParts } from "./engine/request.js";
import { Sources } from "./engine/sources.js";
import type { Input, ResultContract } from "./types/checking.js";
import type { RunResult } from "./types/run-result.js";
import { secretsOf } from "./verdicts.js";

/** An operation as `playproof list --json` prints it. */
export interface OperationListing {
  name: string;
  description: string | null;
  playbook: string | null;
  /** A host pattern that replaces the hosts of the plays. */
  targets: string | null;
  result: ResultContract | null;
}

export interface Operation extends Readonly<Omit<OperationListing, "result">> {
  /** Null when the operation publishes no report. */
  readonly contract: Contract | null;
}

/** A compiled `catalog.yml`. It is immutable and needs no freeing. */
export interface Catalog {
  /** In byte order of their names. */
  readonly operations: readonly Operation[];

  /**
   * The operation that a result names or, for a bare `operation_result`, the one that declares its schema.
   * @throws {@link PlayproofError} when the catalog has none.
   */
  operationOf(result: Input): Operation;

  /** Replays a recording under the operation that it names: `playproof reconcile -c`. */
  reconcile<T = unknown>(recording: Uint8Array | ArrayBuffer | string, options?: ReplayOptions): RunResult<T>;

  /** `playproof list` */
  toJSON(): { operations: OperationListing[] };
}

/** @internal */
export const catalogSources: Sources<Catalog> = new Sources("catalog");

/** @internal */
export function compileCatalog(engine: Engine, source: Input, schemas: Readonly<Record<string, Input>>): Catalog {
  const files = joinParts([source, ...Object.entries(schemas).flat()].map((part) => engine.argument(part)));
  const toJSON = () => engine.json<{ operations: OperationListing[] }>("catalog.json", files);
  const operations = toJSON().operations.map(({ result, ...labels }) => ({
    ...labels,
    contract: result && compileContract(engine, result),
  }));
  const catalog: Catalog = {
    operations,
    operationOf(result) {
      const found = engine.json<string>("catalog.operationOf", files, engine.argument(result));
      return operations.find(({ name }) => name === found) as Operation;
    },
    reconcile: (recording, options) =>
      engine.json("catalog.reconcile", files, secretsOf(options), labelsOf(options), engine.argument(recording)),
    toJSON,
  };
  return catalogSources.keep(catalog, files);
}
