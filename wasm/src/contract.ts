import { requireExactBytes } from "./accepting.js";
import { type Collector, type CollectorOptions, openCollector } from "./collector.js";
import type { Engine } from "./engine/engine.js";
import { optionsOf } from "./engine/requests.js";
import { contractOf, contractRecipe, type ReadingContract, readingContract, type VerifyOptions } from "./reading.js";
import type { Input, SecretsOption, Verification } from "./types/checking.js";
import type { Audit } from "./types/operations.js";
import type { ResultVersion, RunWithReports } from "./types/run-result.js";
import { verifyWith } from "./verdicts.js";

/** A recording carries its own labels and ending. A stream file that the callback wrote by itself takes them here. */
export interface ReplayOptions extends SecretsOption {
  operation?: string | undefined;
  /** Ansible's. Without it, the run of a stream file is never `succeeded`. */
  exitCode?: number | undefined;
  meta?: Readonly<Record<string, string>> | undefined;
  /** At most this format, for readers that have not been upgraded. */
  resultVersion?: ResultVersion | undefined;
}

/** A compiled result contract. It is immutable and needs no freeing. */
export interface Contract extends ReadingContract {
  /** Rechecks everything that a RunResult or a bare `operation_result` claims: `playproof verify`. */
  verify(input: Input, options?: VerifyOptions & { audit?: false | undefined }): Verification;
  /** Also audits the reports of a consistent result, if they are bundled ones: `playproof verify --audit`. */
  verify(input: Input, options: VerifyOptions & { audit: true }): Verification & Audit;

  /**
   * Replays a recorded stream into the RunResult of its run: `playproof reconcile`.
   * @throws {@link PlayproofError} when the recording's header cannot be read, or is of another contract.
   */
  reconcile<T = unknown>(recording: Uint8Array | ArrayBuffer | string, options?: ReplayOptions): RunWithReports<T>;

  /** Starts to collect a live run, for a server that starts Ansible itself. */
  collector<T = unknown>(options?: CollectorOptions): Collector<T>;
}

/** @internal */
export function compileContract(engine: Engine, source: Input): Contract {
  const contract = contractRecipe(engine, source);
  const reading = readingContract(engine, contract);

  function verify(input: Input, given?: VerifyOptions & { audit?: boolean | undefined }): Verification {
    const { audit, previous, ...options } = optionsOf(given);
    if (!audit) return reading.verify(input, { previous, ...options });
    requireExactBytes(input, options);
    const used = contractOf(engine, contract, input, previous);
    return verifyWith(input, (result) => engine.shared.json("verifyAndAudit", { contract: used, result, options }));
  }

  return contract.behind<Contract>({
    ...reading,
    verify: verify as Contract["verify"],
    reconcile: <T>(recording: Input, options?: ReplayOptions) =>
      engine.shared.json("reconcile", { recording, options: { ...optionsOf(options), contract } }) as RunWithReports<T>,
    collector: (options) => openCollector(engine, contract, options),
  });
}
