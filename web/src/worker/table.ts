// Sorts and filters one table, and remembers enough that scrolling and typing stay quick.
import { type Field, fieldsOf } from "../data/columns";
import { NO_LIST, type Query, type TableSummary, type TableWindow } from "../data/model";
import type { Fleet, Host } from "./fleet";
import { dataColumns, hostColumns, tellingFirst } from "./layout";
import { cellOf, type Line, linesOf, rowOf, wordsOf } from "./rows";
import { facetOf, isAdditive, totalOf } from "./statistics";

interface Selection {
  query: string;
  lines: Line[];
  summary: TableSummary;
}

type Statistics = Pick<TableSummary, "rows" | "hosts" | "reporting" | "facets" | "totals">;
type SortKey = number | string | undefined;

const PREPARED_LINES = 10_000;

const hostsOf = (lines: Line[]): Host[] => [...new Set(lines.map(({ host }) => host))];

function sortKeyOf(cell: unknown): SortKey {
  if (cell === null || cell === undefined) return undefined;
  return typeof cell === "number" || typeof cell === "string" ? cell : JSON.stringify(cell);
}

/** What is unknown comes last in either direction. */
function sortLines(lines: Line[], keyOf: (line: Line) => SortKey, direction: number): Line[] {
  const keyed = lines.map((line) => ({ line, key: keyOf(line) }));
  keyed.sort(({ key: a }, { key: b }) => {
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    return direction * (a < b ? -1 : Number(a > b));
  });
  return keyed.map(({ line }) => line);
}

export class Table {
  readonly #fields: Field[];
  readonly #lines: Line[];
  readonly #fleetSize: number;
  readonly #layout: Pick<TableSummary, "list" | "hostColumns" | "columns">;
  /** The slowest to work out, and needed whenever a filter is cleared. */
  readonly #statisticsOfAll: Statistics;
  #sorted: { sort: string; lines: Line[] } | undefined;
  #selection: Selection | undefined;

  constructor(fleet: Fleet, list: Field | undefined) {
    this.#lines = linesOf(fleet, list);
    this.#fields = list ? fieldsOf(list.schema?.items) : tellingFirst(fleet.fields, this.#lines);
    this.#fleetSize = fleet.hosts.size;
    this.#layout = {
      list: list?.name ?? NO_LIST,
      hostColumns: hostColumns(fleet, list !== undefined),
      columns: dataColumns(this.#fields, this.#lines),
    };
    this.#statisticsOfAll = this.#statisticsOf(this.#lines);
  }

  window(query: Query, start: number, count: number): TableWindow {
    const { lines, summary } = this.#select(query);
    const first = Math.max(0, Math.min(start, lines.length - count));
    return {
      ...summary,
      start: first,
      window: lines.slice(first, first + count).map((line) => rowOf(line, this.#fields)),
    };
  }

  hosts(query: Query): Host[] {
    return hostsOf(this.#select(query).lines);
  }

  /** Does the slow part of the first search ahead of it, in slices between which questions are answered. */
  prepareSearch(start = 0): void {
    const end = start + PREPARED_LINES;
    this.#lines.slice(start, end).forEach(wordsOf);
    if (end < this.#lines.length) setTimeout(() => this.prepareSearch(end));
  }

  #field(key: string): Field | undefined {
    return this.#fields.find((field) => field.key === key);
  }

  #keyReader(key: string): (line: Line) => SortKey {
    const field = this.#field(key);
    if (field) return (line) => sortKeyOf(cellOf(line, field));
    if (key === "host") return ({ host }) => host.index;
    if (key === "task") return ({ host }) => host.target?.failed_task?.name;
    if (key === "report") return ({ host }) => host.entry?.status;
    // Among hosts of one outcome, those whose report is not available come first.
    return ({ host }) => host.rank * 2 + Number(host.entry?.status === "available");
  }

  #inOrder(sort: string): Line[] {
    if (this.#sorted?.sort !== sort) {
      const lines = sortLines(this.#lines, this.#keyReader(sort.replace(/^-/, "")), sort.startsWith("-") ? -1 : 1);
      this.#sorted = { sort, lines };
    }
    return this.#sorted.lines;
  }

  #matcher({ search, outcome, report, only, where }: Query): (line: Line) => boolean {
    const terms = search.toLowerCase().split(/\s+/).filter(Boolean);
    const conditions = where.map(([key, json]) => ({ field: this.#field(key), json }));
    return (line) =>
      (!only || line.host.name === only) &&
      (!outcome || line.host.target?.outcome === outcome) &&
      (!report || line.host.entry?.status === report) &&
      conditions.every(({ field, json }) => field && JSON.stringify(cellOf(line, field)) === json) &&
      terms.every((term) => wordsOf(line).includes(term));
  }

  #statisticsOf(lines: Line[]): Statistics {
    const hosts = hostsOf(lines);
    return {
      rows: lines.length,
      hosts: hosts.length,
      reporting: hosts.filter(({ entry }) => entry?.status === "available").length,
      facets: this.#fields.filter(({ kind }) => kind === "choice").map((field) => facetOf(lines, field)),
      totals: this.#fields.filter(isAdditive).map((field) => totalOf(lines, field, this.#fleetSize)),
    };
  }

  #select(query: Query): Selection {
    if (this.#selection?.query === JSON.stringify(query)) return this.#selection;
    const share = this.#fields.find(({ kind }) => kind === "share");
    const sort = query.sort || (share ? `-${share.key}` : "outcome");
    const lines = this.#inOrder(sort).filter(this.#matcher(query));
    const statistics = lines.length === this.#lines.length ? this.#statisticsOfAll : this.#statisticsOf(lines);
    this.#selection = { query: JSON.stringify(query), lines, summary: { ...this.#layout, sort, ...statistics } };
    return this.#selection;
  }
}
