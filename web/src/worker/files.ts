// The files that are open, and what the library's intake makes of them. What a file is, and whether a run holds, is
// for intake alone to say.
import type { CheckedRun, Playproof } from "playproof";
import {
  type FileSummary,
  isDocument,
  isRefused,
  PASTED_NAME,
  type PickedFile,
  type Progress,
  type Side,
} from "../data/model";
import { isChecksFile } from "../data/questions";
import { Content } from "./content";
import { isOwnSigners, isSignatureName, signatureNameOf, signedFile } from "./signatures";

interface OpenFile extends FileSummary {
  content: Content;
  /** The same for files that were opened together. */
  batch: number;
}

export interface OpenChecks {
  id: number;
  name: string;
  bytes(): Uint8Array;
}

const opposite = (side: Side): Side => (side === "current" ? "earlier" : "current");
const topOf = (path: string) => path.split("/", 1)[0] ?? "";

let nextId = 1;

export class OpenFiles {
  readonly #pp: Playproof;
  readonly #tell: (progress: Progress) => void;
  #files: OpenFile[] = [];
  #signers: string | undefined;
  /** `inputs` tells whether the runs are still those of the open files. */
  readonly #sides: Record<Side, { inputs: string; runs: CheckedRun[] }> = {
    current: { inputs: "", runs: [] },
    earlier: { inputs: "", runs: [] },
  };

  constructor(pp: Playproof, tell: (progress: Progress) => void) {
    this.#pp = pp;
    this.#tell = tell;
  }

  get summaries(): FileSummary[] {
    return this.#files.map(({ content: _content, batch: _batch, ...summary }) => summary);
  }

  get hasRuns(): boolean {
    return this.runs("current").length + this.runs("earlier").length > 0;
  }

  /** The same array until the side's inputs change. */
  runs(side: Side): CheckedRun[] {
    return this.#sides[side].runs;
  }

  /**
   * The files that move or go with each run of a side: one file, or all of a folder. Where a run is spread over files
   * that it does not name, as an AWX job is over its pages, they are all that were opened with it.
   */
  idsByRun(side: Side): number[][] {
    const files = this.#files.filter((file) => file.side === side && file.kind === "runs" && !isRefused(file));
    const named = this.runs(side).map(({ input }) =>
      files.filter(({ name }) => name === input || name.startsWith(`${input}/`)),
    );
    const claimed = new Set(named.flat());
    const spread = new Set(files.filter((file) => !claimed.has(file)).map(({ batch }) => batch));
    return named.map((own) => {
      const batch = own[0]?.batch ?? 0;
      return (spread.has(batch) ? files.filter((file) => file.batch === batch) : own).map(({ id }) => id);
    });
  }

  get documents(): PickedFile[] {
    return this.#files.filter(isDocument).map(({ name, content }) => ({ name, blob: content.blob }));
  }

  get checks(): OpenChecks[] {
    return this.#files
      .filter(isChecksFile)
      .map(({ id, name, content }) => ({ id, name, bytes: () => content.bytes() }));
  }

  /** A file takes the place of one of its name only if that was refused, or holds checks. Otherwise both stay. */
  add(picked: PickedFile[], side: Side): void {
    const names = new Set(picked.map(({ name }) => name));
    const isMended = (file: OpenFile) =>
      names.has(file.name) && (isRefused(file) || isChecksFile(file)) && !file.folder && file.name !== PASTED_NAME;
    this.#files = this.#files.filter((file) => !isMended(file));
    const taken = new Set(this.#files.map(({ name, folder }) => folder ?? name));
    const folders = new Map<string, string>();
    const batch = nextId;
    const signaturesLast = keptTogether(picked, taken).toSorted(
      (a, b) => Number(isSignatureName(a.name)) - Number(isSignatureName(b.name)),
    );
    for (const { name, blob } of signaturesLast) {
      const top = topOf(name);
      const isLoose = top === name;
      const signed = isLoose && isSignatureName(name) ? signedFile(this.#files, name) : undefined;
      const fixedPlace = isLoose ? signed && signatureNameOf(signed) : folders.get(top);
      const place = fixedPlace ?? freePlace(top, isLoose, taken);
      if (signed) this.#files = this.#files.filter((file) => file.name !== place);
      taken.add(place);
      if (!isLoose) folders.set(top, place);
      this.#files.push({
        id: nextId++,
        name: place + name.slice(top.length),
        folder: isLoose ? null : place,
        side,
        batch,
        kind: "unknown",
        reasons: [],
        content: new Content(blob),
      });
    }
    this.#admit(side);
  }

  /** Closes a list of signers that is among the files opened last, and gives its text. */
  takeSigners(opened: number): string | undefined {
    const file = this.#files.slice(-opened).find(isOwnSigners);
    this.#files = this.#files.filter((other) => other !== file);
    return file?.content.text;
  }

  trust(signers: string | null): void {
    this.#signers = signers ?? undefined;
    for (const side of Object.values(this.#sides)) side.inputs = "";
    this.#admit("current");
  }

  remove(ids: number[]): void {
    const removed = new Set(ids);
    const signatures = new Set(this.#files.filter(({ id }) => removed.has(id)).map(signatureNameOf));
    this.#files = this.#files.filter(({ id, name }) => !removed.has(id) && !signatures.has(name));
    this.#admit("current");
  }

  change(ids: number[], change: Partial<Pick<OpenFile, "name" | "side">>): void {
    const changed = new Set(ids);
    for (const file of this.#files) if (changed.has(file.id)) Object.assign(file, change);
    this.#admit("current");
  }

  /** Contracts, catalogs and schemas serve both sides. The side with new files goes first, to tell which those are. */
  #admit(first: Side): void {
    const sideOfSignature = new Map(this.#files.map((file) => [signatureNameOf(file), file.side]));
    for (const file of this.#files) file.side = sideOfSignature.get(file.name) ?? file.side;
    for (const side of [first, opposite(first)]) {
      const files = this.#files.filter((file) => file.side === side || isDocument(file));
      const inputs = files.map(({ id, name }) => `${id} ${name}`).join("\n");
      if (inputs !== this.#sides[side].inputs) this.#sides[side] = { inputs, runs: this.#intake(files, side) };
    }
  }

  #intake(files: OpenFile[], side: Side): CheckedRun[] {
    let done = 0;
    const { runs, inputs, diagnostics } = this.#pp.intake(
      files.map(({ name, content }) => ({
        name,
        content: () => {
          this.#tell({ step: `Verifying ${name}`, done: done++, total: files.length });
          return content.pieces();
        },
      })),
      { signers: this.#signers, withData: false },
    );
    files.forEach((file, index) => {
      const { kind, reasons = [] } = inputs[index] ?? {};
      // An error of no single input leaves no run, so it is shown for each.
      const shared = kind === "runs" && reasons.length === 0 ? diagnostics : [];
      if (file.side === side) Object.assign(file, { kind, reasons: [...reasons, ...shared] });
    });
    return runs;
  }
}

/** Files beside a folder may belong to it, as a job's `rc` does to its events. If one name is taken, all move aside. */
function keptTogether(picked: PickedFile[], taken: Set<string>): PickedFile[] {
  const tops = [...new Set(picked.map(({ name }) => topOf(name)))];
  const folder = picked.find(({ name }) => name.includes("/"));
  if (!folder || tops.length === 1 || !tops.some((top) => taken.has(top))) return picked;
  const place = freePlace(topOf(folder.name), true, new Set([...taken, ...tops].map(topOf)));
  return picked.map((file) => ({ ...file, name: `${place}/${file.name}` }));
}

/** A second folder of one name goes under a number, since intake tells a runner's folders by their names. */
function freePlace(name: string, isFile: boolean, taken: Set<string>): string {
  let place = name;
  for (let count = 2; taken.has(place); count++) place = isFile ? `${name} (${count})` : `${name} (${count})/${name}`;
  return place;
}
