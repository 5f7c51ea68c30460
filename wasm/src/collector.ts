import type { Engine } from "./engine/engine.js";
import { isBytesOrText, refuseUnread } from "./engine/input.js";
import { refusal } from "./error.js";
import type { SecretsOption } from "./types/checking.js";
import type { ProgressEvent } from "./types/progress.js";
import type { ResultVersion, RunWithReports } from "./types/run-result.js";

/** What a server knows before it starts Ansible. */
export interface CollectorOptions extends SecretsOption {
  /** By default that of the PreparedRun which the contract was compiled from. */
  operation?: string | undefined;
  /** Give it only when you have checked that the files which you run are those of this revision. */
  revision?: string | undefined;
  /**
   * The hosts of each play, as `--list-hosts` prints them. Without them, a host of a play that never starts is
   * not in the result.
   */
  plays?: readonly (readonly string[])[] | undefined;
  /** The hosts of the operation's `targets` pattern. They replace all others. */
  targets?: readonly string[] | undefined;
  /** Whether Ansible gets `--check`. The callback's own word replaces it. */
  checkMode?: boolean | undefined;
  meta?: Readonly<Record<string, string>> | undefined;
  /** RFC 3339, as `new Date().toISOString()` gives. */
  startedAt?: string | undefined;
  /** `1.0` is for readers that have not been upgraded. */
  resultVersion?: ResultVersion | undefined;
}

/** How Ansible ended. */
export interface RunEnding {
  /** Ansible's, or 128 + N for signal N. Without it, the run is never `succeeded`. */
  exitCode?: number | null | undefined;
  /** You stopped it, as for a timeout. */
  cancelled?: boolean | undefined;
  /** RFC 3339. */
  finishedAt?: string | undefined;
  /** The end of Ansible's standard error. The cause of a run that stopped is read from it, and the text is not kept. */
  errorOutput?: string | undefined;
}

/** Collects one live run from the bytes that the callback `playproof.core.stream` writes. It needs no freeing. */
export interface Collector<T = unknown> {
  /** The events that these bytes complete. How bytes are split never matters, and bad ones are never an error. */
  feed(bytes: Uint8Array | ArrayBuffer): ProgressEvent[];

  /** Ends the run. A second call throws, and later bytes are ignored. */
  finish(ending?: RunEnding): RunWithReports<T>;
}

/** @internal */
export function openCollector<T>(engine: Engine, contract: object, options?: CollectorOptions): Collector<T> {
  const instance = engine.separate();
  const collector = instance.open("openCollector", { contract, options });
  let finished = false;
  return {
    feed(bytes) {
      refuseUnread(bytes);
      if (!isBytesOrText(bytes)) throw refusal("invalid_argument", "Feed the bytes that the callback wrote.");
      return instance.json("feedCollector", { collector, bytes });
    },
    finish(ending) {
      if (finished) throw refusal("invalid_argument", "This run has been finished. Make a collector for each run.");
      const result = instance.json("finishCollector", { collector, options: ending });
      finished = true;
      return result as RunWithReports<T>;
    },
  };
}
