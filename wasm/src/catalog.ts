import { type Contract, compileContract, type ReplayOptions } from "./contract.js";
import { Recipe } from "./engine/compiled.js";
import type { Engine } from "./engine/engine.js";
import type { Instance } from "./engine/instance.js";
import { optionsOf } from "./engine/requests.js";
import type { OperationListing } from "./types/authoring.js";
import type { Input } from "./types/checking.js";
import type { RunResult } from "./types/run-result.js";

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

function catalogOf(engine: Engine, make: Recipe<Instance>["make"]): Catalog {
  const catalog = new Recipe("Catalog", make);
  const toJSON = () => engine.shared.json("showCatalog", { catalog });
  const operations = toJSON().operations.map(({ result, ...labels }) => ({
    ...labels,
    contract: result && compileContract(engine, result),
  }));
  return catalog.behind<Catalog>({
    operations,
    operationOf(result) {
      const found = engine.shared.text("operationOf", { catalog, result });
      return operations.find(({ name }) => name === found) as Operation;
    },
    reconcile: <T>(recording: Input, options?: ReplayOptions) =>
      engine.shared.json("reconcile", { recording, options: { ...optionsOf(options), catalog } }) as RunResult<T>,
    toJSON,
  });
}

/** @internal */
export function compileCatalog(engine: Engine, input: Input, files: Readonly<Record<string, Input>> = {}): Catalog {
  const source = engine.copyOf(input);
  const schemas = Object.entries(files).map(([name, file]) => ({ name, content: engine.copyOf(file) }));
  return catalogOf(engine, (instance) => instance.open("compileCatalog", { source, schemas }));
}

/** @internal */
export const bundledCatalog = (engine: Engine): Catalog =>
  catalogOf(engine, (instance) => instance.open("bundledCatalog", {}));
