// What is open, and every question that the page can ask about it.
import type { Audit, Comparison, Diagnostic, Playproof, Schema, SchemaDiff } from "playproof";
import {
  type HostDetail,
  NO_LIST,
  type Query,
  type RunSummary,
  type Side,
  type Snapshot,
  type TableWindow,
} from "../data/model";
import { type OpenFile, readFile } from "./files";
import { countReports, type Fleet, fleetOf, resultsOf, soleList, summarize } from "./fleet";
import type { Progress } from "./messages";
import { problemsOf, refusal } from "./problems";
import { Rules } from "./rules";
import { type Run, readRuns } from "./runs";
import { sampleFiles } from "./samples/samples";
import { Table } from "./table";

export interface SchemaComparison {
  problems: [before: Diagnostic[], after: Diagnostic[]];
  diff: SchemaDiff | null;
}

const SEARCH_PREPARATION_DELAY_MS = 200;

const notWhole = () =>
  refusal("not_a_result", "This needs whole RunResults. Remove any that is inconsistent or holds only reports.");

export class Session {
  readonly #pp: Playproof;
  readonly #rules: Rules;
  readonly #tell: (progress: Progress) => void;
  readonly #tables = new Map<string | undefined, Table>();
  readonly #samples = new Set<number>();
  #files: OpenFile[] = [];
  #fleet: Fleet;
  #nextId = 1;

  constructor(pp: Playproof, tell: (progress: Progress) => void) {
    this.#pp = pp;
    this.#rules = new Rules(pp);
    this.#tell = tell;
    this.#fleet = fleetOf(pp, []);
  }

  /** A real run replaces the sample, so that invented hosts never join a real fleet. */
  async open(files: File[], side: Side): Promise<Snapshot> {
    const added = await this.#read(files, side);
    this.#files.push(...added);
    this.#check(added);
    if (added.some(({ runs }) => runs.length > 0)) this.#files = this.#files.filter(({ id }) => !this.#samples.has(id));
    return this.#snapshot();
  }

  async openSample(name: string): Promise<Snapshot> {
    const { earlier, current } = sampleFiles(name, this.#rules);
    this.#files = [...(await this.#read([earlier], "earlier")), ...(await this.#read([current], "current"))];
    for (const { id } of this.#files) this.#samples.add(id);
    this.#check(this.#files, true);
    return this.#snapshot();
  }

  close(ids: number[]): Snapshot {
    const rulesChanged = this.#files.some(({ id, kind }) => ids.includes(id) && kind !== "runs");
    this.#files = this.#files.filter(({ id }) => !ids.includes(id));
    this.#check([], rulesChanged);
    return this.#snapshot();
  }

  move(id: number, side: Side): Snapshot {
    this.#files = this.#files.map((file) => (file.id === id ? { ...file, side } : file));
    return this.#snapshot();
  }

  table(query: Query, start: number, count: number): TableWindow {
    return this.#table(query).window(query, start, count);
  }

  host(name: string): HostDetail | null {
    const host = this.#fleet.hosts.get(name);
    if (!host) return null;
    const { run, target, entry, diagnostics, objections } = host;
    const group = this.#fleet.triage?.groups.find(({ outcome }) => outcome === target?.outcome);
    const checkMode = run.reports?.check_mode;
    const audit =
      run.rule && entry?.status === "available" ? this.#pp.auditReport(entry.schema, entry.data, { checkMode }) : null;
    return {
      name,
      file: run.file,
      target,
      inferred: run.result?.targets.basis === "counters",
      advice: group ? { known: group.known, action: group.action } : null,
      entry,
      schema: run.rule?.schema.toJSON(),
      diagnostics: [...diagnostics, ...objections],
      findings: audit?.audited ? audit.findings : null,
    };
  }

  audit(): Audit {
    const audits = this.#fleet.runs.filter(({ rule }) => rule).map(({ json }) => this.#pp.audit(json));
    return {
      audited: audits.reduce((sum, { audited }) => sum + audited, 0),
      findings: audits.flatMap(({ findings }) => findings),
    };
  }

  limitList(query: Query): string {
    return this.#pp.limitList(
      this.#table(query)
        .hosts(query)
        .map(({ name }) => name),
    );
  }

  csv(query: Query): string {
    const hosts = this.#table(query).hosts(query);
    const schema = this.#fleet.lead?.rule?.schema;
    const options = { schema, hosts: hosts.map(({ name }) => name), rows: this.#list(query)?.name };
    if (hosts.some(({ target }) => !target)) throw notWhole();
    return this.#pp.report(resultsOf(this.#fleet.runs), { format: "csv", ...options });
  }

  compare(): Comparison {
    return this.#pp.compare(this.#wholeResults("earlier"), this.#wholeResults("current"));
  }

  diff(beforeText: string, afterText: string): SchemaComparison {
    const compile = (text: string): [Schema | null, Diagnostic[]] => {
      try {
        return [this.#pp.schema(text), []];
      } catch (error) {
        return [null, problemsOf(error)];
      }
    };
    const [[before, beforeProblems], [after, afterProblems]] = [compile(beforeText), compile(afterText)];
    return { problems: [beforeProblems, afterProblems], diff: before && after && this.#pp.diff(before, after) };
  }

  async #read(files: File[], side: Side): Promise<OpenFile[]> {
    const read: OpenFile[] = [];
    for (const file of files) {
      this.#tell({ step: `Reading ${file.name}`, done: read.length, total: files.length * 2 });
      read.push(await readFile(file, this.#nextId++, side));
    }
    return read;
  }

  /** Checks the new files or, when the rules have changed, all of them. */
  #check(added: OpenFile[], rulesChanged = added.some(({ kind }) => kind !== "runs")): void {
    if (rulesChanged) this.#rules.replace(this.#files.filter(({ kind }) => kind !== "runs"));
    const due = (rulesChanged ? this.#files : added).filter(({ kind }) => kind === "runs");
    due.forEach((file, index) => {
      if (!file.bytes) return;
      this.#tell({ step: `Verifying ${file.name}`, done: due.length + index, total: due.length * 2 });
      try {
        Object.assign(file, { runs: readRuns(this.#pp, this.#rules, file.name, file.bytes), problems: [] });
      } catch (error) {
        Object.assign(file, { runs: [], problems: problemsOf(error) });
      }
    });
  }

  #runs(side: Side): Run[] {
    return this.#files.filter((file) => file.side === side).flatMap(({ runs }) => runs);
  }

  #summaries(side: Side): RunSummary[] {
    return this.#files
      .filter((file) => file.side === side)
      .flatMap(({ id, runs }) => runs.map((run) => summarize(run, id)));
  }

  #wholeResults(side: Side): Run["json"][] {
    const runs = this.#runs(side);
    if (runs.every(({ result }) => result)) return resultsOf(runs);
    throw notWhole();
  }

  #list({ list }: Query) {
    if (list === NO_LIST) return undefined;
    return this.#fleet.fields.find(({ kind, name }) => kind === "list" && name === list) ?? soleList(this.#fleet);
  }

  #table(query: Query): Table {
    const list = this.#list(query);
    const known = this.#tables.get(list?.name);
    if (known) return known;
    const table = new Table(this.#fleet, list);
    this.#tables.set(list?.name, table);
    setTimeout(() => table.prepareSearch(), SEARCH_PREPARATION_DELAY_MS);
    return table;
  }

  #snapshot(): Snapshot {
    const runs = this.#runs("current");
    if (runs.length !== this.#fleet.runs.length || runs.some((run, index) => run !== this.#fleet.runs[index])) {
      this.#fleet = fleetOf(this.#pp, runs);
      this.#tables.clear();
    }
    return {
      files: this.#files.map(({ bytes: _bytes, runs: _runs, ...summary }) => summary),
      runs: this.#summaries("current"),
      earlierRuns: this.#summaries("earlier"),
      triage: this.#fleet.triage,
      hosts: this.#fleet.hosts.size,
      reportCounts: countReports(this.#fleet),
      lists: this.#fleet.fields.filter(({ kind }) => kind === "list").map(({ name }) => name),
      schemas: this.#rules.schemas,
    };
  }
}
