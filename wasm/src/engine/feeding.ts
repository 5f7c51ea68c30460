// Carries named inputs to the core's intake in pieces, so that WebAssembly memory never holds a large one whole.
import { PlayproofError, refusal } from "../error.js";
import { isBytesOrText, refuseUnread, toArgument } from "./input.js";
import type { Instance } from "./instance.js";
import type { Handle, Request } from "./shapes.js";

/** Each is called only if intake wants the input. */
export interface Source {
  name: string;
  pieces(): Iterable<unknown> | AsyncIterable<unknown>;
}

type Options = Request<"openIntake">["options"];

const PIECE_SIZE = 1 << 20;

/** Text is cut between characters. */
function* cut(piece: unknown): Iterable<Uint8Array | string> {
  refuseUnread(piece);
  if (!isBytesOrText(piece)) throw refusal("invalid_argument", "Each piece of an input must be bytes or a string.");
  const whole = toArgument(piece, 0);
  for (let start = 0, end = 0; start < whole.length; start = end) {
    end = start + PIECE_SIZE;
    if (typeof whole === "string" && (whole.codePointAt(end - 1) ?? 0) > 0xffff) end++;
    yield typeof whole === "string" ? whole.slice(start, end) : whole.subarray(start, end);
  }
}

/** Not every browser can iterate over a ReadableStream. */
export async function* piecesOf(stream: object): AsyncIterable<unknown> {
  if (!("getReader" in stream)) return yield* stream as AsyncIterable<unknown>;
  const reader = (stream as ReadableStream).getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    reader.cancel().catch(() => {});
  }
}

class Feeding {
  readonly intake: Handle;

  constructor(
    readonly instance: Instance,
    readonly sources: readonly Source[],
    options: Options,
  ) {
    this.intake = instance.open("openIntake", { names: sources.map(({ name }) => name), options });
  }

  *wanted(): Iterable<Source> {
    const next = () => this.instance.json("nextInput", { intake: this.intake });
    for (let index = next(); index !== null; index = next()) yield this.sources[index] as Source;
  }

  /** False when no more of this input is needed. */
  feed(piece: unknown): boolean {
    for (const bytes of cut(piece)) if (!this.instance.json("feedInput", { intake: this.intake, bytes })) return false;
    return true;
  }

  /** An error of the source's own becomes the input's reason. Its message could hold anything, so it is left out. */
  fail(error: unknown): void {
    const { code } = Object(error);
    if (error instanceof PlayproofError || code === "invalid_argument") throw error;
    const reason = /^E[A-Z_]{2,40}$/.test(code) ? code : undefined;
    this.instance.json("failInput", { intake: this.intake, reason });
  }

  finish(): Handle {
    return this.instance.open("finishIntake", { intake: this.intake });
  }
}

/** Gives an Admission, which the caller owns. */
export function admit(instance: Instance, sources: readonly Source[], options: Options): Handle {
  const feeding = new Feeding(instance, sources, options);
  return instance.using(feeding.intake, () => {
    for (const source of feeding.wanted()) {
      try {
        for (const piece of source.pieces() as Iterable<unknown>) if (!feeding.feed(piece)) break;
      } catch (error) {
        feeding.fail(error);
      }
    }
    return feeding.finish();
  });
}

/** The same for sources of which some are streams. */
export async function admitStreams(instance: Instance, sources: readonly Source[], options: Options): Promise<Handle> {
  const feeding = new Feeding(instance, sources, options);
  try {
    for (const source of feeding.wanted()) {
      try {
        for await (const piece of source.pieces()) if (!feeding.feed(piece)) break;
      } catch (error) {
        feeding.fail(error);
      }
    }
    return feeding.finish();
  } finally {
    instance.release(feeding.intake);
  }
}
