import type { Catalog } from "./catalog.js";
import type { Contract, ReplayOptions } from "./contract.js";
import { keep } from "./engine/admissions.js";
import type { Engine } from "./engine/engine.js";
import { admit, admitStreams, piecesOf, type Source } from "./engine/feeding.js";
import { isBytesOrText, isStream, refuseUnread } from "./engine/input.js";
import { refusal } from "./error.js";
import type { Schema } from "./schema.js";
import type { AcceptanceOptions, Signers } from "./types/acceptance.js";
import type { Input } from "./types/checking.js";
import type { Admission } from "./types/intake.js";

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

export interface IntakeCalls {
  /**
   * Says what each input is, finds each run's contract, checks the run and redacts secrets. A bad input is reported
   * and not thrown. `triage`, `compare`, `report` and `import` take the answer, or some of its runs, as checked.
   */
  intake<T = unknown>(inputs: readonly NamedInput[], options?: IntakeOptions): Admission<T>;
  intake<T = unknown>(inputs: readonly (NamedInput | NamedStream)[], options?: IntakeOptions): Promise<Admission<T>>;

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

/** @internal */
export function intakeCalls(engine: Engine): IntakeCalls {
  function intake(inputs: readonly (NamedInput | NamedStream)[], options?: IntakeOptions) {
    refuseUnread(inputs);
    if (!Array.isArray(inputs)) throw refusal("invalid_argument", "Give the inputs as an array.");
    const sources = inputs.map((input) => sourceOf(engine, input));
    const instance = engine.keeper;
    if (!inputs.some((input) => "open" in input)) return keep(instance, admit(instance, sources, options));
    return admitStreams(instance, sources, options).then((admission) => keep(instance, admission));
  }
  return {
    intake: intake as IntakeCalls["intake"],
    signers: (source) => engine.shared.json("showSigners", { source }),
  };
}
