import type { Engine } from "./engine/engine.js";
import type { Input, JsonValue, SecretsOption } from "./types/checking.js";
import type { Audit } from "./types/operations.js";
import { secretsOf } from "./verdicts.js";

/** The calls that know the bundled reports by name, such as `filesystem_usage_v1`. */
export interface OperationsCalls {
  /**
   * Turns what Ansible's modules returned into a bundled report's data: `playproof normalize`.
   * @throws {@link PlayproofError} for another schema name, or for input that the modules would not give.
   */
  normalize<T = JsonValue>(schemaName: string, moduleOutput: Input, options?: SecretsOption): T;

  /** Checks the rules across fields in each available report of a result, which should already be verified. */
  audit(result: Input): Audit;

  /** The same for the data of one report. `checkMode` is that of its run. */
  auditReport(schemaName: string, data: Input, options?: { checkMode?: boolean | null | undefined }): Audit;
}

/** @internal */
export function operationsCalls(engine: Engine): OperationsCalls {
  return {
    normalize: (schemaName, moduleOutput, options) =>
      engine.json("normalize", `${schemaName}`, secretsOf(options), engine.argument(moduleOutput)),
    audit: (result) => engine.json("audit", engine.argument(result)),
    auditReport: (schemaName, data, options) =>
      engine.json(
        "auditReport",
        `${schemaName}`,
        JSON.stringify({ checkMode: options?.checkMode }),
        engine.argument(data),
      ),
  };
}
