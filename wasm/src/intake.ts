import type { Catalog } from "./catalog.js";
import type { Contract, ReplayOptions } from "./contract.js";
import { keep, placeOf } from "./engine/admissions.js";
import type { Engine } from "./engine/engine.js";
import { admit, admitStreams, piecesOf, type Source } from "./engine/feeding.js";
import { isBytesOrText, isStream, refuseUnread } from "./engine/input.js";
import type { Instance } from "./engine/instance.js";
import { optionsOf, refuseOptions } from "./engine/requests.js";
import type { Handle } from "./engine/shapes.js";
import { refusal } from "./error.js";
import type { Schema } from "./schema.js";
import type { AcceptanceOptions, Signers } from "./types/acceptance.js";
import type { Input } from "./types/checking.js";
import type { Admission, CheckedRun } from "./types/intake.js";
import { type View, viewOf } from "./view.js";

/** A Node stream, a web `ReadableStream`, or any other asynchronous source of bytes or text. */
export type ByteStream = AsyncIterable<Uint8Array | string> | { getReader(): unknown };

export interface NamedInput {
  /** A path with `/`, or any label. For a folder, give every file under it. `NAME.sig` is the signature of `NAME`. */
  name: string;
  /** The input, or a function that gives it or an iterable of its pieces, and is called only if they are needed. */
  content: Input;
}

export interface NamedStream {
  name: string;
  /** It is called only if the input is needed. */
  open(): ByteStream;
}

/** `operation` and `meta` label imported runs, and `exitCode` ends the last one if its source does not. */
export interface IntakeOptions extends ReplayOptions, AcceptanceOptions {
  /** What every run is checked against. Without it, intake finds each run's contract. */
  contract?: Contract | null | undefined;
  /** In place of `contract`: label, scope and `required` are then each run's own. */
  schema?: Schema | null | undefined;
  /** Where to look first for a run's contract, before the inputs and the bundled catalog. */
  catalog?: Catalog | null | undefined;
  /** When the runs were, for a source that does not say: RFC 3339, as `toISOString` gives. */
  time?: string | undefined;
  /** Takes only the last run of each input. */
  last?: boolean | undefined;
}

type WithData = IntakeOptions & { withData?: true | undefined };
type WithoutData = IntakeOptions & { withData: false };

export interface IntakeCalls {
  /**
   * Says what each input is, finds each run's contract, checks the run and redacts secrets. A bad input is reported
   * and not thrown. `triage`, `compare`, `report` and `import` take the answer, or some of its runs, as checked.
   */
  intake<T = unknown>(inputs: readonly NamedInput[], options?: WithData): Admission<T>;
  /** Builds no report's `data`, which is most of the work. `view` reads what is needed of it. */
  intake(inputs: readonly NamedInput[], options: WithoutData): Admission<undefined>;
  intake<T = unknown>(inputs: readonly (NamedInput | NamedStream)[], options?: WithData): Promise<Admission<T>>;
  intake(inputs: readonly (NamedInput | NamedStream)[], options: WithoutData): Promise<Admission<undefined>>;

  /**
   * The view of a run that `intake` gave. A rejected report is `invalid` in it. Only `run.data_checked` says whether its
   * data follows a schema.
   * @throws {@link PlayproofError} for a run that has neither a `result` nor an `operation_result`.
   */
  view<T = unknown>(run: CheckedRun): View<T>;

  /** Whom an `allowed_signers` file trusts, and which of its lines trust nobody. */
  signers(source: Uint8Array | ArrayBuffer | string): Signers;
}

function piecesIn(engine: Engine, content: Input): Iterable<unknown> {
  if (typeof content !== "function") return [engine.argument(content)];
  const given = content();
  return !isBytesOrText(given) && Symbol.iterator in Object(given) ? given : [engine.argument(given)];
}

function streamIn(input: NamedStream): AsyncIterable<unknown> {
  const stream = input.open();
  if (isStream(stream)) return piecesOf(stream);
  throw refusal("invalid_argument", "`open` must return a stream or an asynchronous iterable, and not a Promise.");
}

/** @internal */
export function sourceOf(engine: Engine, input: NamedInput | NamedStream): Source {
  if (typeof input?.name !== "string" || "open" in input === "content" in input) {
    throw refusal("invalid_argument", "Give each input as `{ name, content }`, or a stream as `{ name, open }`.");
  }
  if ("open" in input) return { name: input.name, pieces: () => streamIn(input) };
  refuseUnread(input.content);
  return { name: input.name, pieces: () => piecesIn(engine, input.content) };
}

function viewOfRun<T>(run: CheckedRun, options?: unknown): View<T> {
  refuseOptions(options);
  const place = placeOf(run);
  if (!place) throw refusal("invalid_argument", "Give one of the `runs` that `intake` gave, and not a copy of it.");
  const { instance } = place;
  const view = instance.open("viewRun", { run: place.run });
  const home = { use: <Answer>(ask: (instance: Instance, view: Handle) => Answer) => ask(instance, view) };
  instance.releaseAfter(home, view);
  return viewOf(home);
}

/** @internal */
export function intakeCalls(engine: Engine): IntakeCalls {
  function intake(inputs: readonly (NamedInput | NamedStream)[], given?: WithData | WithoutData) {
    refuseUnread(inputs);
    if (!Array.isArray(inputs)) throw refusal("invalid_argument", "Give the inputs as an array.");
    const sources = inputs.map((input) => sourceOf(engine, input));
    const { withData, ...options } = optionsOf(given);
    const instance = engine.keeper;
    if (!inputs.some((input) => "open" in input)) return keep(instance, admit(instance, sources, options), withData);
    return admitStreams(instance, sources, options).then((admission) => keep(instance, admission, withData));
  }
  return {
    intake: intake as IntakeCalls["intake"],
    view: viewOfRun,
    signers: (source) => engine.shared.json("showSigners", { source }),
  };
}
