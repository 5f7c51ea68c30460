import type { Engine } from "./engine/engine.js";
import { ownText, Sources } from "./engine/sources.js";
import { type Reading, type ReadOptions, readExpected } from "./reading.js";
import { compileSchema, type Schema } from "./schema.js";
import type { Input, ResultContract, SecretsOption, Verification } from "./types/checking.js";
import type { Audit } from "./types/operations.js";
import type { RunResult } from "./types/run-result.js";
import { secretsOf, verifyWith } from "./verdicts.js";

/** A recording carries its own labels and ending. A stream file that the callback wrote by itself takes them here. */
export interface ReplayOptions extends SecretsOption {
  operation?: string | undefined;
  /** Ansible's. Without it, the run of a stream file is never `succeeded`. */
  exitCode?: number | undefined;
  meta?: Readonly<Record<string, string>> | undefined;
}

/** @internal */
export function labelsOf(options: ReplayOptions | undefined, more?: object): string {
  return JSON.stringify({ operation: options?.operation, exitCode: options?.exitCode, meta: options?.meta, ...more });
}

/** A compiled result contract. It is immutable and needs no freeing. */
export interface Contract {
  /** The schema of each report's data. */
  readonly schema: Schema;

  /** Rechecks everything that a RunResult or a bare `operation_result` claims: `playproof verify`. */
  verify(input: Input, options?: SecretsOption & { audit?: false | undefined }): Verification;
  /** Also audits the reports of a consistent result, if they are bundled ones: `playproof verify --audit`. */
  verify(input: Input, options: SecretsOption & { audit: true }): Verification & Audit;

  /**
   * Verifies a RunResult and gives it with typed data. With `expected`, `T` is inferred and `match` tells whether the
   * contract's schema is the `same`, `compatible` or `breaking`; a breaking one gives no data.
   *
   * ```ts
   * const reading = contract.read(bytes, { expected: HostSummaryV1 });
   * const entry = reading.ok ? reading.result.operation_result?.hosts.web1 : undefined;
   * if (entry?.status === "available") show(entry.data);
   * ```
   */
  read<T = unknown>(input: Input, options?: ReadOptions<T>): Reading<T>;

  /**
   * Replays a recorded stream into the RunResult of its run: `playproof reconcile`.
   * @throws {@link PlayproofError} when the recording's header cannot be read, or is of another contract.
   */
  reconcile<T = unknown>(recording: Uint8Array | ArrayBuffer | string, options?: ReplayOptions): RunResult<T>;

  /** The `result_contract`, with its digest. */
  toJSON(): ResultContract;
}

/** @internal */
export const contractSources: Sources<Contract> = new Sources("contract");

/** @internal */
export function compileContract(engine: Engine, source: Input): Contract {
  const text = ownText(engine, source);
  const json = engine.text("contract.json", text);
  let schema: Schema | undefined;
  const contract: Contract = {
    get schema() {
      schema ??= compileSchema(engine, contract.toJSON().data_schema);
      return schema;
    },
    verify: (input: Input, options?: SecretsOption & { audit?: boolean | undefined }) =>
      verifyWith<Verification & Audit>(
        engine,
        [options?.audit ? "contract.audit" : "contract.verify", text, secretsOf(options)],
        input,
      ),
    read: (input, options) => readExpected(engine, text, input, options),
    reconcile: (recording, options) =>
      engine.json("contract.reconcile", text, secretsOf(options), labelsOf(options), engine.argument(recording)),
    toJSON: () => JSON.parse(json),
  };
  return contractSources.keep(contract, text);
}
