// Sorts and filters one table, and remembers enough that scrolling and typing stay quick.
import { NO_LIST, type Query, type TableSummary, type TableWindow } from "../data/model";
import { termsOf } from "../data/values";
import type { Field } from "./fields";
import type { Fleet, Host } from "./fleet";
import { dataColumns, hostColumns, tellingFirst } from "./layout";
import { sortLines } from "./order";
import { refusal } from "./problems";
import type { Questions } from "./questions";
import { cellOf, FACTS, type FilledField, type Line, rowOf, sheetOf } from "./rows";
import { Search } from "./search";
import { hostsOf, type Statistics, statisticsOf } from "./statistics";

interface Selection {
  query: string;
  lines: Line[];
  summary: TableSummary;
}

function hostMatches(host: Host, { only, outcome, report, cause, impact, group, since }: Query): boolean {
  const { name, target, entry } = host;
  return (
    (!only || name === only) &&
    (!outcome || target?.outcome === outcome) &&
    (!report || entry?.status === report) &&
    (!cause || FACTS.cause(host) === cause) &&
    (!impact || target?.impact === impact) &&
    (!group || Boolean(target?.groups?.includes(group))) &&
    (!since || Date.parse(FACTS.time(host) ?? "") >= Date.parse(since))
  );
}

export class Table {
  readonly search: Search;
  readonly #fields: FilledField[];
  readonly #lines: Line[];
  readonly #isList: boolean;
  readonly #filter: (query: Query) => ReturnType<Questions["filter"]>;
  readonly #fleetSize: number;
  readonly #layout: Pick<TableSummary, "list" | "leading" | "columns" | "trailing">;
  /** The slowest to work out, and needed whenever a filter is cleared. */
  readonly #statisticsOfAll: Statistics;
  #sorted: { sort: string; lines: Line[] } | undefined;
  #selection: Selection | undefined;

  constructor(fleet: Fleet, list: Field | undefined, questions: Questions) {
    this.#filter = (query) => questions.filter(query, list);
    const { lines, fields } = sheetOf(fleet, list);
    this.#lines = lines;
    this.search = new Search(fleet, list, lines);
    this.#isList = list !== undefined;
    this.#fields = list ? fields : tellingFirst(fields, lines);
    this.#fleetSize = fleet.hosts.size;
    this.#layout = {
      list: list?.name ?? NO_LIST,
      columns: dataColumns(this.#fields, this.#lines),
      ...hostColumns(fleet, this.#isList),
    };
    this.#statisticsOfAll = statisticsOf(this.#lines, this.#fields, this.#fleetSize);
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
    const { lines, summary } = this.#select(query);
    // They would be the hosts of no filter at all.
    if (summary.expression?.mistake) throw refusal("invalid_expression", "Correct the expression first.");
    return hostsOf(lines);
  }

  /** For when the same query may have come to mean other rows. */
  forgetSelection(): void {
    this.#selection = undefined;
  }

  #inOrder(sort: string): Line[] {
    if (this.#sorted?.sort !== sort)
      this.#sorted = { sort, lines: sortLines(this.#lines, sort, this.#fields, this.#isList) };
    return this.#sorted.lines;
  }

  #select(query: Query): Selection {
    if (this.#selection?.query === JSON.stringify(query)) return this.#selection;
    const share = this.#fields.find(({ kind }) => kind === "share");
    const sort = query.sort || (share ? `-${share.key}` : "outcome");
    const terms = termsOf(query.search);
    const conditions = query.where.flatMap(([key, json]) =>
      this.#fields.filter((field) => field.key === key).map((field) => ({ field, json })),
    );
    const { keeps, expression } = this.#filter(query);
    const lines = this.#inOrder(sort).filter(
      (line) =>
        hostMatches(line.host, query) &&
        keeps(line) &&
        (!this.#isList || !query.holding || line.holding === query.holding) &&
        conditions.every(({ field, json }) => JSON.stringify(cellOf(line, field)) === json) &&
        terms.every((term) => this.search.finds(line, term)),
    );
    const statistics =
      lines.length === this.#lines.length ? this.#statisticsOfAll : statisticsOf(lines, this.#fields, this.#fleetSize);
    const where = conditions.map(({ field, json }): [string, string] => [field.key, json]);
    this.#selection = {
      query: JSON.stringify(query),
      lines,
      summary: { ...this.#layout, sort, where, expression, ...statistics },
    };
    return this.#selection;
  }
}
