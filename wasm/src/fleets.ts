import { type Catalog, catalogSources } from "./catalog.js";
import { type Contract, contractSources, labelsOf, type ReplayOptions } from "./contract.js";
import type { Engine } from "./engine/engine.js";
import { type Argument, isBytesOrText } from "./engine/input.js";
import { type Schema, schemaSources } from "./schema.js";
import type { Input } from "./types/checking.js";
import type { Comparison } from "./types/comparison.js";
import type { RunResult } from "./types/run-result.js";
import type { Triage } from "./types/triage.js";
import { secretsOf } from "./verdicts.js";

/**
 * One input or an array of them: RunResults, recordings, console logs, ansible-runner or AWX events, or the output of
 * `ansible.posix.json` and `jsonl`. Several runs are one fleet, in which the later run wins for a repeated host.
 */
export type Runs = Input;

/** `operation` and `meta` label imported runs, and `exitCode` ends the last one if its source does not. */
export interface ImportOptions extends ReplayOptions {
  /** What reports are checked against. Without one, an imported run has no `operation_result`. */
  contract?: Contract | null | undefined;
  /** Gives the contract of a recording when `contract` does not. */
  catalog?: Catalog | null | undefined;
}

/** Rules are written as on the command line. */
export interface TriageOptions extends ImportOptions {
  /** At most so many: `unreachable=2%`, `failed=1`, `missing=3`. */
  allow?: readonly string[] | undefined;
  /** Exactly so many: `skipped=120`, `hosts=300`. */
  expect?: readonly string[] | undefined;
  /** Each of these hosts must have run. */
  expectHosts?: readonly string[] | undefined;
}

export interface ReportOptions extends ImportOptions {
  /** `npx playproof report` writes the other formats. */
  format: "csv";
  /** Gives the columns of CSV. By default they are those of `contract`, or else the reports' keys. */
  schema?: Schema | null | undefined;
  /** Only these hosts get rows of CSV, in this order. */
  hosts?: readonly string[] | undefined;
  /** A list in the report, such as `filesystems`, of which each item gets a row of CSV. */
  rows?: string | undefined;
}

/** The calls that read runs. Each throws a {@link PlayproofError} for an input that it cannot read. */
export interface FleetCalls {
  /** One RunResult for each run found, claiming no more than its source proves: `playproof import`. */
  import<T = unknown>(input: Runs, options?: ImportOptions): RunResult<T>[];

  /** Groups hosts by outcome, worst first, and applies the gates of a CI job: `playproof triage`. */
  triage(runs: Runs, options?: TriageOptions): Triage;

  /** The hosts that came, went or changed, and the report fields that changed: `playproof compare`. */
  compare(before: Runs, after: Runs, options?: ImportOptions): Comparison;

  /** The fleet as a document: `playproof report`. */
  report(runs: Runs, options: ReportOptions): string;

  /** A file for `--limit @file`. Ansible reads an empty one as every host, so no hosts give a pattern for none. */
  limitList(hosts: readonly string[]): string;
}

/** @internal */
export function fleetCalls(engine: Engine): FleetCalls {
  // An array of parsed values, such as RunResults or events, is one JSON document.
  const inputsOf = (runs: Runs): Argument[] =>
    (Array.isArray(runs) && runs.some(isBytesOrText) ? runs : [runs]).map((input) => engine.argument(input));

  const settingsOf = (options: ImportOptions | undefined, more?: object): Argument[] => [
    contractSources.ofOptional(options?.contract),
    catalogSources.ofOptional(options?.catalog),
    secretsOf(options),
    labelsOf(options, more),
  ];

  return {
    import: (input, options) => engine.json("import", ...settingsOf(options), ...inputsOf(input)),
    triage(runs, options = {}) {
      const { allow, expect, expectHosts } = options;
      return engine.json("triage", ...settingsOf(options, { allow, expect, expectHosts }), ...inputsOf(runs));
    },
    compare(before, after, options) {
      const earlier = inputsOf(before);
      return engine.json(
        "compare",
        ...settingsOf(options, { earlier: earlier.length }),
        ...earlier,
        ...inputsOf(after),
      );
    },
    report(runs, options) {
      const { format, hosts, rows, contract, schema = contract?.schema } = { ...options };
      const settings = settingsOf(options, { format, hosts, rows });
      return engine.text("report", ...settings, schemaSources.ofOptional(schema), ...inputsOf(runs));
    },
    limitList: (hosts) => engine.text("limitList", JSON.stringify({ hosts })),
  };
}
