// Runs that a server sent. Nothing of them is taken for what it claims to be.
import type { Playproof } from "playproof";
import { type FileSummary, isDocument, isRefused, type Side, type Snapshot } from "../data/model";
import type { OpenFiles } from "./files";

export interface StoredRun {
  id: string;
  /** The file name that it gets. */
  name: string;
  bytes: ArrayBuffer;
  signature: ArrayBuffer | null;
  contract: Blob | null;
}

export interface Receipt {
  /** The id that the bytes have, when it is not the one that was asked for. Such a run is not opened. */
  alteredTo: string | null;
  /** Files that were something else than they were sent as, and were left out. */
  impostors: string[];
}

export interface OpenedRuns {
  current: Receipt;
  earlier: Receipt | null;
  snapshot: Snapshot;
}

/** What the reader brought to check runs with outlasts the run on show. */
const servesAnyRun = (file: FileSummary) => isDocument(file) && !isRefused(file);

export class StoredFiles {
  readonly #pp: Playproof;
  readonly #files: OpenFiles;
  readonly #fromServer = new Set<number>();

  constructor(pp: Playproof, files: OpenFiles) {
    this.#pp = pp;
    this.#files = files;
  }

  replace(current: StoredRun, earlier: StoredRun | null): Omit<OpenedRuns, "snapshot"> {
    const outdated = this.#files.summaries.filter((file) => this.#fromServer.has(file.id) || !servesAnyRun(file));
    this.#files.remove(outdated.map(({ id }) => id));
    this.#fromServer.clear();
    return { current: this.#open(current, "current"), earlier: earlier && this.#open(earlier, "earlier") };
  }

  #open({ id, name, bytes, signature, contract }: StoredRun, side: Side): Receipt {
    const actual = this.#pp.runId(bytes);
    if (actual !== id) return { alteredTo: actual, impostors: [] };
    const sent = [
      { kind: "contract", name: `the server's contract for ${name}`, content: contract },
      { kind: "runs", name, content: bytes },
      { kind: "signature", name: `${name}.sig`, content: signature },
    ].flatMap(({ content, ...file }) => (content ? [{ ...file, blob: new Blob([content]) }] : []));
    this.#files.add(sent, side);
    const added = this.#files.summaries.slice(-sent.length);
    for (const file of added) this.#fromServer.add(file.id);
    // Intake goes by content, so a result that is sent as a contract would otherwise join the run, past its id.
    const impostors = added.filter(({ kind }, index) => kind !== "unknown" && kind !== sent[index]?.kind);
    this.#files.remove(impostors.map((file) => file.id));
    return { alteredTo: null, impostors: impostors.map((file) => file.name) };
  }
}
