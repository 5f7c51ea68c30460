import { placeOf } from "./engine/admissions.js";
import type { Engine } from "./engine/engine.js";
import { refuseOptions } from "./engine/requests.js";
import type { Input, JsonValue, SecretsOption } from "./types/checking.js";
import type { Audit } from "./types/operations.js";

export interface NormalizeOptions extends SecretsOption {
  /** Gives what the report's playbook should do next, in place of the report. */
  plan?: boolean | undefined;
}

export interface AuditOptions {
  /** That of the report's run. */
  checkMode?: boolean | null | undefined;
}

/** The calls that know the bundled reports by name, such as `filesystem_usage_v1`. */
export interface OperationsCalls {
  /**
   * Turns what Ansible's modules returned into a bundled report's data: `playproof normalize`.
   * @throws {@link PlayproofError} for another schema name, or for input that the modules would not give.
   */
  normalize<T = JsonValue>(schemaName: string, moduleOutput: Input, options?: NormalizeOptions): T;

  /**
   * Checks the rules across fields in each available report of a result, which should already be verified. Of a run that
   * `intake` gave, only reports that are known to follow their schema are audited.
   */
  audit(result: Input): Audit;

  /** The same for the data of one report. */
  auditReport(schemaName: string, data: Input, options?: AuditOptions): Audit;
}

/** @internal */
export function operationsCalls(engine: Engine): OperationsCalls {
  return {
    normalize: <T>(schemaName: string, moduleOutput: Input, options?: NormalizeOptions) =>
      engine.shared.json("normalize", { schemaName, moduleOutput, options }) as T,
    audit(result, options?: unknown) {
      refuseOptions(options);
      const place = placeOf(result);
      return place
        ? place.instance.json("auditRun", { run: place.run })
        : engine.shared.json("auditResult", { result });
    },
    auditReport: (schemaName, data, options) => engine.shared.json("auditReport", { schemaName, data, options }),
  };
}
