import { admittedIn } from "./engine/admissions.js";
import { calls } from "./engine/calls.js";
import type { Engine } from "./engine/engine.js";
import { admit, admitStreams, type Source } from "./engine/feeding.js";
import { isBytesOrText, isStream, refuseUnread } from "./engine/input.js";
import type { Instance } from "./engine/instance.js";
import { optionsOf } from "./engine/requests.js";
import type { Handle } from "./engine/shapes.js";
import { refusal } from "./error.js";
import { type ByteStream, type IntakeOptions, sourceOf } from "./intake.js";
import type { Schema } from "./schema.js";
import type { Input } from "./types/checking.js";
import type { Column } from "./types/columns.js";
import type { Comparison } from "./types/comparison.js";
import type { ExpressionName, QueryAnswer, Question } from "./types/query.js";
import type { RunResult } from "./types/run-result.js";
import type { Grouping, Triage } from "./types/triage.js";

/**
 * What `intake` gave, or an array of its runs. Or else one input or an array of them, which go through intake first:
 * RunResults, recordings, console logs, ansible-runner or AWX events, or the output of `ansible.posix.json` and `jsonl`.
 */
export type Runs = Input;

export type ImportOptions = IntakeOptions;

export interface FleetOptions extends IntakeOptions {
  /** Any later run of a host replaces an earlier one, and not only one that did the same work on it. */
  laterWins?: boolean | undefined;
}

export interface QueryOptions extends FleetOptions, Question {}

export interface CheckOptions extends FleetOptions {
  /** A checks file. */
  checks?: Input | undefined;
  /** Each is a check that fails where the expression is true or unknown. */
  failIf?: readonly string[] | undefined;
  /** A list in the report, of which each item is a row for `failIf`, and in a report for CSV and `select`. */
  rows?: string | undefined;
}

/** Rules are written as on the command line. */
export interface TriageOptions extends CheckOptions {
  /** At most so many: `unreachable=2%`, `failed=1`, `missing=3`. */
  allow?: readonly string[] | undefined;
  /** Exactly so many: `skipped=120`, `hosts=300`. */
  expect?: readonly string[] | undefined;
  /** Each of these hosts must have run. */
  expectHosts?: readonly string[] | undefined;
  /** Also sorts the hosts by this, in `by`. */
  by?: Grouping | undefined;
}

export interface ReportOptions extends CheckOptions {
  /** `npx playproof report` also writes HTML. */
  format: "csv" | "junit" | "markdown" | "prometheus";
  /** Gives the columns of CSV. By default they are those of the runs' contracts, or else the reports' keys. */
  schema?: Schema | null | undefined;
  /** Only these hosts get rows of CSV, in this order. */
  hosts?: readonly string[] | undefined;
  /** For Prometheus: the values of the reports to add. */
  select?: readonly string[] | undefined;
}

declare const notStream: unique symbol;
type Streams = readonly [ByteStream, ...ByteStream[]];

/** The calls that read runs. Each throws a {@link PlayproofError} for an input that intake refuses. */
export interface FleetCalls {
  /** Comes first so that an input of the type `any`, as from JSON.parse, is not taken for a stream. */
  import<T = unknown>(input: { readonly [notStream]: never }, options?: ImportOptions): RunResult<T>[];
  /** Reads a stream, or an array of streams, in pieces. */
  import<T = unknown>(input: ByteStream | Streams, options?: ImportOptions): Promise<RunResult<T>[]>;
  /** One RunResult for each run found, claiming no more than its source proves: `playproof import`. */
  import<T = unknown>(input: Runs, options?: ImportOptions): RunResult<T>[];

  /** Groups hosts by outcome, worst first, and applies the gates of a CI job: `playproof triage`. */
  triage(runs: Runs, options?: TriageOptions): Triage;

  /** The rows that meet a condition, and those that cannot tell: `playproof query`. */
  query(runs: Runs, options?: QueryOptions): QueryAnswer;

  /** What an editor can offer for a query with these `rows`: the row's declared fields, and then the other names. */
  expressionNames(runs: Runs, options?: FleetOptions & Pick<QueryOptions, "rows">): ExpressionName[];

  /** The hosts with any of these outcomes or report statuses, such as `failed`: `playproof triage --list`. */
  hosts(runs: Runs, words: readonly string[], options?: FleetOptions): string[];

  /** The hosts that came, went or changed, and the report fields that changed: `playproof compare`. */
  compare(before: Runs, after: Runs, options?: FleetOptions): Comparison;

  /** The fleet as a document: `playproof report`. */
  report(runs: Runs, options: ReportOptions): string;

  /** The columns of a table of the runs' reports, from their contracts or else from their keys. */
  columns(runs: Runs, options?: ImportOptions): Column[];

  /** A file for `--limit @file`. Ansible reads an empty one as every host, so no hosts give a pattern for none. */
  limitList(hosts: readonly string[]): string;

  /** The id that a history gives a result: the SHA-256 of its exact bytes, in hexadecimal. Text counts as UTF-8. */
  runId(bytes: Uint8Array | ArrayBuffer | string): string;
}

/** An array of parsed values, such as RunResults or events, is one JSON document. */
function inputsOf(runs: Runs): Input[] {
  const first = Object(Array.isArray(runs) ? runs[0] : runs);
  if (typeof first.name === "string" && ("content" in first || "open" in first))
    throw refusal("invalid_argument", "Only `intake` takes inputs with names. Give this call what it returns.");
  if (!Array.isArray(runs)) return [runs];
  if (runs.some((item) => isBytesOrText(item) || isStream(item))) return runs;
  runs.forEach(refuseUnread);
  return [runs];
}

function sourcesOf(engine: Engine, inputs: Input[], { streams }: { streams: boolean }): Source[] {
  return inputs.map((input, index) => {
    const name = inputs.length > 1 ? `input ${index + 1}` : "";
    if (streams && isStream(input)) return sourceOf(engine, { name, open: () => input as ByteStream });
    return sourceOf(engine, { name, content: engine.argument(input) });
  });
}

/** Parts a caller's options into those that a call names, and the rest, which are for intake. */
function split<Options extends object>(options: Options | undefined, own: object): [Partial<Options>, IntakeOptions] {
  const entries = Object.entries(optionsOf(options));
  const isOwn = ([name]: [string, unknown]) => Object.hasOwn(own, name);
  const rest = entries.filter((entry) => !isOwn(entry));
  return [Object.fromEntries(entries.filter(isOwn)) as Partial<Options>, Object.fromEntries(rest)];
}

/** One run at a time, so that no text of them all is ever built. */
function resultsOf(instance: Instance, admission: Handle): RunResult[] {
  return instance.using(instance.open("importRuns", { admission }), (queue) => {
    const results: RunResult[] = [];
    const take = () => instance.json("takeResult", { queue });
    for (let result = take(); result; result = take()) results.push(result);
    return results;
  });
}

/** The one instance in which all of `sides` can meet. */
function instanceFor(engine: Engine, sides: Runs[], options: IntakeOptions | undefined): Instance {
  const homes = sides.flatMap((runs) => admittedIn(runs)?.instance ?? []);
  const [unused] = Object.entries(optionsOf(options)).find(([, value]) => value !== undefined && value !== null) ?? [];
  if (unused && homes.length === sides.length) {
    throw refusal("invalid_argument", `This call has no option \`${unused}\` for runs that have been through intake.`);
  }
  const failed = homes.find((home) => home.failed);
  if (!failed && new Set(homes).size > 1) {
    throw refusal("invalid_argument", "These runs come from two `load()`s. Take them through intake in one.");
  }
  return failed ?? homes[0] ?? engine.shared;
}

/** The caller owns it. */
function admissionOf(engine: Engine, instance: Instance, runs: Runs, options: IntakeOptions | undefined): Handle {
  return admittedIn(runs)?.copy() ?? admit(instance, sourcesOf(engine, inputsOf(runs), { streams: false }), options);
}

function withAdmission<T>(
  engine: Engine,
  runs: Runs,
  options: IntakeOptions | undefined,
  use: (instance: Instance, admission: Handle) => T,
): T {
  const instance = instanceFor(engine, [runs], options);
  return instance.using(admissionOf(engine, instance, runs, options), (admission) => use(instance, admission));
}

/** Calls `use` with a Fleet for each of `sides`. */
function withFleets<T>(
  engine: Engine,
  sides: Runs[],
  given: FleetOptions | undefined,
  use: (instance: Instance, first: Handle, second: Handle) => T,
): T {
  const [options, rest] = split(given, calls.openFleet.request.options);
  if (rest.signature && sides.length > 1)
    throw refusal("invalid_argument", "`signature` is for one input. Give `intake` each with its own, as `NAME.sig`.");
  const instance = instanceFor(engine, sides, rest);
  const fleets: Handle[] = [];
  try {
    for (const runs of sides) {
      const open = (admission: Handle) => instance.open("openFleet", { admission, options });
      fleets.push(instance.using(admissionOf(engine, instance, runs, rest), open));
    }
    return use(instance, ...(fleets as [Handle, Handle]));
  } finally {
    for (const fleet of fleets) instance.release(fleet);
  }
}

async function importStreams(engine: Engine, inputs: Input[], options?: ImportOptions): Promise<RunResult[]> {
  const instance = engine.separate();
  return resultsOf(instance, await admitStreams(instance, sourcesOf(engine, inputs, { streams: true }), options));
}

/** @internal */
export function fleetCalls(engine: Engine): FleetCalls {
  function importRuns(runs: Runs, options?: ImportOptions) {
    const inputs = inputsOf(runs);
    if (inputs.some(isStream)) return importStreams(engine, inputs, options);
    return withAdmission(engine, runs, options, resultsOf);
  }

  return {
    import: importRuns as FleetCalls["import"],
    triage(runs, given) {
      const [options, rest] = split(given, calls.triage.request.options);
      return withFleets(engine, [runs], rest, (core, fleet) => core.json("triage", { fleet, options }));
    },
    query(runs, given) {
      const [options, rest] = split(given, calls.query.request.options);
      return withFleets(engine, [runs], rest, (core, fleet) => core.json("query", { fleet, options }));
    },
    expressionNames(runs, given) {
      const [options, rest] = split(given, calls.expressionNames.request.options);
      return withFleets(engine, [runs], rest, (core, fleet) => core.json("expressionNames", { fleet, options }));
    },
    hosts: (runs, words, options) =>
      withFleets(engine, [runs], options, (core, fleet) => core.json("selectHosts", { fleet, words })),
    compare: (earlier, later, options) =>
      withFleets(engine, [earlier, later], options, (core, before, after) => core.json("compare", { before, after })),
    report(runs, given) {
      const [options, rest] = split(given, calls.report.request.options);
      return withFleets(engine, [runs], rest, (core, fleet) => core.text("report", { fleet, options }));
    },
    columns: (runs, options) =>
      withAdmission(engine, runs, options, (core, admission) => core.json("columns", { admission })),
    limitList: (hosts) => engine.shared.text("limitList", { hosts }),
    runId(bytes) {
      refuseUnread(bytes);
      if (isBytesOrText(bytes)) return engine.shared.text("runId", { bytes });
      throw refusal("invalid_argument", "An id is that of a result's exact bytes. Pass them, and not a parsed result.");
    },
  };
}
