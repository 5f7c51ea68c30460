// The rows of one table: a row for each host, or for each item of a list in the hosts' reports.
import { type Field, isRecord } from "../data/columns";
import type { Row } from "../data/model";
import { type Fleet, type Host, soleList } from "./fleet";

export interface Line {
  host: Host;
  /** Why the row has no cells: they are then never sorted, counted or added up. */
  reason: string | null;
  value: unknown;
  /** In lower case, once it has been searched. */
  words: string;
}

function reasonFor({ entry, run, diagnostics, objections }: Host, { lead }: Fleet): string | null {
  if (!entry) return "This host's run has no report for it.";
  if (entry.status !== "available") return diagnostics[0]?.help ?? entry.error.message;
  if (run.check.state === "inconsistent" && objections[0])
    return `It fails this browser's check. ${objections[0].help}`;
  return run.reports?.schema === lead?.reports?.schema ? null : "Another kind of report. Open the host to see it.";
}

export function linesOf(fleet: Fleet, list: Field | undefined): Line[] {
  const lines: Line[] = [];
  const add = (host: Host, reason: string | null, value?: unknown) => lines.push({ host, reason, value, words: "" });
  const addItems = (host: Host, items: unknown) => {
    if (items === null) add(host, "The list is unknown.");
    else if (Array.isArray(items) && items.length > 0) for (const item of items) add(host, null, item);
    else if (list === soleList(fleet)) add(host, "The list is empty."); // The first table leaves no host out.
  };
  for (const host of fleet.byName) {
    const reason = reasonFor(host, fleet);
    if (!fleet.lead) add(host, null, host.target?.counters ?? null);
    else if (reason !== null) add(host, reason);
    else if (list) addItems(host, list.read(host.entry?.data));
    else add(host, null, host.entry?.data);
  }
  return lines;
}

/** What is shown, sorted and added up: a list counts as its length. */
export function cellOf(line: Line, field: Field): unknown {
  if (line.reason !== null) return undefined;
  const cell = field.read(line.value);
  return Array.isArray(cell) && field.kind === "list" ? cell.length : cell;
}

function collectStrings(value: unknown, strings: string[]): string[] {
  if (typeof value === "string") strings.push(value);
  else if (Array.isArray(value)) for (const item of value) collectStrings(item, strings);
  else if (isRecord(value)) for (const key in value) collectStrings(value[key], strings);
  return strings;
}

export function wordsOf(line: Line): string {
  const { name, target } = line.host;
  line.words ||= collectStrings(line.value, [name, target?.failed_task?.name ?? ""])
    .join("\n")
    .toLowerCase();
  return line.words;
}

/** A short list of strings or numbers says more than its length does. */
export function shownCell(line: Line, field: Field): unknown {
  const cell = field.read(line.value);
  const isBrief = Array.isArray(cell) && cell.length <= 3 && cell.every((item) => typeof item !== "object");
  return isBrief && cell.length > 0 ? cell.join(", ") : cellOf(line, field);
}

export function rowOf(line: Line, fields: Field[]): Row {
  const { name, target, entry } = line.host;
  const cells = line.reason === null ? fields.map((field) => shownCell(line, field)) : [];
  return {
    host: name,
    outcome: target?.outcome ?? null,
    task: target?.failed_task?.name ?? null,
    status: entry?.status ?? null,
    reason: line.reason,
    cells,
  };
}
