// The rows of one table: a row for each host, or for each item of a list in the hosts' reports.
import type { Holding, Row } from "../data/model";
import { isRecord } from "../data/values";
import type { Field } from "./fields";
import { type Fleet, type Host, timeOf } from "./fleet";

export interface Line {
  host: Host;
  /** Why the row has no cells: they are then never sorted, counted or added up. */
  reason: string | null;
  /** In a list's table, all but `some` stand for a host and not for an item. */
  holding: Holding;
  /** Its index in the host's list. */
  item: number | null;
  value: unknown;
  /** In lower case, once it has been searched. */
  words: string;
}

const LISTED_VALUES = 3;

/** What the host's own columns say. */
export const FACTS = {
  outcome: ({ target }) => target?.outcome,
  cause: ({ finding }) => finding?.cause ?? undefined,
  impact: ({ target }) => target?.impact ?? undefined,
  task: ({ target, finding }) => (finding?.task ?? target?.failed_task ?? target?.last_task)?.name,
  report: ({ entry }) => entry?.status,
  groups: ({ target }) => target?.groups?.join(", "),
  time: ({ run }) => timeOf(run) ?? undefined,
} satisfies Record<string, (host: Host) => string | undefined>;

export type Fact = keyof typeof FACTS;

function reasonFor({ entry, problem, diagnostics }: Host, { label }: Fleet): string | null {
  if (!entry) return "This host's run has no report for it.";
  if (entry.status !== "available") return (problem ?? diagnostics[0])?.help ?? entry.error.message;
  return entry.schema === label ? null : "Another kind of report. Open the host to see it.";
}

/** Every host has at least one line in every table, so that no tab changes what a filter finds. */
export function linesOf(fleet: Fleet, list: Field | undefined): Line[] {
  const lines: Line[] = [];
  const add = (host: Host, value: unknown, item: number | null = null) =>
    lines.push({ host, reason: null, holding: "some", item, value, words: "" });
  const addEmpty = (host: Host, holding: Holding, reason: string) =>
    lines.push({ host, reason, holding, item: null, value: undefined, words: "" });
  const addItems = (host: Host, { name, read }: Field) => {
    const items = read(host.entry?.data);
    if (!Array.isArray(items)) addEmpty(host, "unknown", `Its report gives no list of ${name}.`);
    else if (items.length === 0) addEmpty(host, "none", `No ${name}.`);
    else for (const [index, item] of items.entries()) add(host, item, index);
  };
  for (const host of fleet.byName) {
    const reason = reasonFor(host, fleet);
    if (fleet.label === undefined) add(host, host.target?.counters ?? null);
    else if (reason !== null) addEmpty(host, "unknown", list ? `Not known whether it has any. ${reason}` : reason);
    else if (list) addItems(host, list);
    else add(host, host.entry?.data);
  }
  return lines;
}

/** What is shown, sorted and added up. A list of strings or numbers says more than its length does. */
export function cellOf(line: Line, field: Field): unknown {
  if (line.reason !== null) return undefined;
  const cell = field.read(line.value);
  if (field.kind !== "list" || !Array.isArray(cell)) return cell;
  if (cell.length === 0 || cell.some((item) => typeof item === "object")) return cell.length;
  const rest = cell.length - LISTED_VALUES;
  return cell.slice(0, LISTED_VALUES).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

function collectWords(value: unknown, words: unknown[]): unknown[] {
  if (typeof value === "string" || typeof value === "number") words.push(value);
  else if (Array.isArray(value)) for (const item of value) collectWords(item, words);
  else if (isRecord(value)) for (const key in value) collectWords(value[key], words);
  return words;
}

export function wordsOf(line: Line): string {
  const { host } = line;
  line.words ||= collectWords(line.value, [host.name, FACTS.task(host), FACTS.cause(host), FACTS.groups(host)])
    .join("\n")
    .toLowerCase();
  return line.words;
}

/** An outcome or a report status matches from its start, so that `changed` does not find `unchanged`. */
export function hasTerm(line: Line, term: string): boolean {
  const { target, entry } = line.host;
  return wordsOf(line).includes(term) || Boolean(target?.outcome.startsWith(term) || entry?.status.startsWith(term));
}

export function rowOf(line: Line, fields: Field[]): Row {
  const { host, reason } = line;
  return {
    host: host.name,
    facts: Object.fromEntries(Object.entries(FACTS).map(([key, read]) => [key, read(host)])),
    reason,
    cells: reason === null ? fields.map((field) => cellOf(line, field)) : [],
  };
}
