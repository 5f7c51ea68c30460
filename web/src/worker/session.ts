// What is open, and every question that the page can ask about it.
import type { Audit, CheckedRun, Comparison, ExpressionName, Playproof } from "playproof";
import {
  type HostDetail,
  NO_LIST,
  type PickedFile,
  type Progress,
  type Query,
  type Revision,
  type RevisionComparison,
  type Revisions,
  type Side,
  type SignersSummary,
  type Snapshot,
  type TableWindow,
} from "../data/model";
import { OpenFiles } from "./files";
import { choicesOf, countReports, type Fleet, fleetOf, soleList } from "./fleet";
import { refusal } from "./problems";
import { Questions } from "./questions";
import { compareRevisions, revisionsIn } from "./revisions";
import { sampleFiles } from "./samples/samples";
import { type OpenedRuns, StoredFiles, type StoredRun } from "./stored";
import { auditOf, detailOf, summarize } from "./summaries";
import { Table } from "./table";

const SEARCH_PREPARATION_DELAY_MS = 200;

export class Session {
  readonly #pp: Playproof;
  readonly #tell: (progress: Progress) => void;
  readonly #tables = new Map<string | undefined, Table>();
  readonly #own: OpenFiles;
  /** Kept apart, so that invented hosts never join a real fleet, and no file of the user's makes way for them. */
  #sample: { name: string; files: OpenFiles } | undefined;
  readonly #stored: StoredFiles;
  #fleet: Fleet;
  #signers: SignersSummary | null = null;
  #questions: Questions;

  constructor(pp: Playproof, tell: (progress: Progress) => void) {
    this.#pp = pp;
    this.#tell = tell;
    this.#own = new OpenFiles(pp, tell);
    this.#stored = new StoredFiles(pp, this.#own);
    this.#fleet = fleetOf(pp, []);
    this.#questions = new Questions(pp, this.#fleet);
  }

  open(files: PickedFile[], side: Side): Snapshot {
    this.#own.add(files, side);
    // Signers that merely come along with other files never take the place of those in use.
    const signers = files.length === 1 || !this.#signers ? this.#own.takeSigners(files.length) : undefined;
    return signers === undefined ? this.#snapshot() : this.trust(signers);
  }

  /** Only runs that one of these signers signed are then accepted. Null asks for no signature. */
  trust(text: string | null): Snapshot {
    this.#signers = text === null ? null : { ...this.#pp.signers(text), text };
    this.#own.trust(text);
    return this.#snapshot();
  }

  /** Runs of a server, in place of the runs that are open. */
  openStored(current: StoredRun, earlier: StoredRun | null): OpenedRuns {
    return { ...this.#stored.replace(current, earlier), snapshot: this.#snapshot() };
  }

  showSample(name: string): Snapshot {
    const picked = sampleFiles(this.#pp, name);
    this.#sample = picked && { name, files: new OpenFiles(this.#pp, this.#tell) };
    for (const [side, file] of picked ?? []) this.#sample?.files.add([file], side);
    return this.#snapshot();
  }

  close(ids: number[]): Snapshot {
    for (const files of [this.#own, this.#sample?.files]) files?.remove(ids);
    return this.#snapshot();
  }

  move(ids: number[], side: Side): Snapshot {
    for (const files of [this.#own, this.#sample?.files]) files?.change(ids, { side });
    return this.#snapshot();
  }

  rename(id: number, name: string): Snapshot {
    this.#own.change([id], { name });
    return this.#snapshot();
  }

  table(query: Query, start: number, count: number): TableWindow {
    return this.#table(query).window(query, start, count);
  }

  /** What an expression can use in the table of this list. */
  names(list: string): ExpressionName[] {
    return this.#questions.names(this.#list({ list }));
  }

  host(name: string): HostDetail | null {
    const host = this.#fleet.hosts.get(name);
    return host ? detailOf(this.#pp, this.#fleet, host) : null;
  }

  audit(): Audit {
    return auditOf(this.#pp, this.#fleet);
  }

  limitList(query: Query): string {
    return this.#pp.limitList(this.#hostNames(query));
  }

  csv(query: Query): string {
    const { whole, hosts } = this.#fleet;
    const shown = this.#hostNames(query);
    // A list of hosts would leave out a global report's row.
    const isAll = shown.length === hosts.size && whole.some(({ result }) => result?.operation_result?.global);
    return this.#pp.report(whole, { format: "csv", hosts: isAll ? undefined : shown, rows: this.#list(query)?.name });
  }

  compare(): Comparison {
    return this.#pp.compare(this.#wholeRuns("earlier"), this.#wholeRuns("current"));
  }

  /** The schemas and catalogs among `files`, or else among the open ones. This opens nothing. */
  revisions(files?: PickedFile[]): Promise<Revisions> {
    return revisionsIn(this.#pp, files ?? this.#own.documents);
  }

  diff(before: Revision, after: Revision): RevisionComparison {
    return compareRevisions(this.#pp, before, after);
  }

  get #shown(): OpenFiles {
    return this.#sample?.files ?? this.#own;
  }

  #wholeRuns(side: Side): CheckedRun[] {
    const runs = this.#shown.runs(side);
    if (runs.every(({ result }) => result)) return runs;
    throw refusal(
      "not_a_result",
      "This needs whole RunResults. Remove any that is inconsistent, is not accepted or holds only reports.",
    );
  }

  #hostNames(query: Query): string[] {
    return this.#table(query)
      .hosts(query)
      .map(({ name }) => name);
  }

  #list({ list }: Pick<Query, "list">) {
    if (list === NO_LIST) return undefined;
    return this.#fleet.fields.find(({ kind, name }) => kind === "list" && name === list) ?? soleList(this.#fleet);
  }

  #table(query: Query): Table {
    const list = this.#list(query);
    const known = this.#tables.get(list?.name);
    if (known) return known;
    const table = new Table(this.#fleet, list, this.#questions);
    this.#tables.set(list?.name, table);
    setTimeout(() => table.search.prepare(), SEARCH_PREPARATION_DELAY_MS);
    return table;
  }

  #snapshot(): Snapshot {
    if (this.#own.hasRuns || !this.#sample?.files.hasRuns) this.#sample = undefined;
    const shown = this.#shown;
    if (shown.runs("current") !== this.#fleet.runs) {
      this.#fleet = fleetOf(this.#pp, shown.runs("current"));
      this.#questions = new Questions(this.#pp, this.#fleet);
      this.#tables.clear();
    }
    for (const table of this.#tables.values()) table.forgetSelection();
    const summariesOf = (side: Side) => {
      const ids = shown.idsByRun(side);
      return shown.runs(side).map((run, index) => summarize(this.#pp, run, ids[index] ?? []));
    };
    return {
      signers: this.#signers,
      files: [...this.#own.summaries, ...(this.#sample?.files.summaries ?? [])],
      sample: this.#sample?.name ?? "",
      runs: summariesOf("current"),
      earlierRuns: summariesOf("earlier"),
      triage: this.#fleet.triage,
      hosts: this.#fleet.hosts.size,
      reportCounts: countReports(this.#fleet),
      choices: choicesOf(this.#fleet),
      lists: this.#fleet.fields.filter(({ kind }) => kind === "list").map(({ name }) => name),
      checksFiles: this.#questions.check(this.#own.checks),
    };
  }
}
