// Counts and totals across the rows on show.
import type { Field } from "../shared/columns";
import type { Column, Facet, Total } from "../shared/model";
import type { Host } from "./fleet";
import { cellOf, type Line, rowOf } from "./rows";

export const columnOf = ({ key, name, kind, help }: Field): Column => ({ key, name, kind, help });

export function facetOf(lines: Line[], field: Field): Facet {
  const counts = new Map<unknown, number>();
  for (const line of lines) {
    const cell = cellOf(line, field);
    if (cell !== undefined) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  }
  const byJson = new Map<string, number>();
  for (const [cell, count] of counts) byJson.set(JSON.stringify(cell), (byJson.get(JSON.stringify(cell)) ?? 0) + count);
  return { column: columnOf(field), counts: [...byJson].sort((a, b) => b[1] - a[1]) };
}

export function totalOf(lines: Line[], field: Field): Total {
  const hosts = new Set<Host>();
  let sum = 0;
  let unknown = 0;
  for (const line of lines) {
    const cell = cellOf(line, field);
    if (cell === null) unknown++;
    if (typeof cell !== "number") continue;
    sum += cell;
    hosts.add(line.host);
  }
  return { column: columnOf(field), sum, hosts: hosts.size, unknown };
}

const MEASURED_LINES = 500;

export function lengthsOf(lines: Line[], fields: Field[]): number[] {
  const rows = lines.slice(0, MEASURED_LINES).map((line) => rowOf(line, fields));
  const longest = (values: unknown[]) =>
    Math.max(0, ...values.map((value) => (typeof value === "string" ? value.length : 0)));
  return [longest(rows.map(({ host }) => host)), ...fields.map((_, at) => longest(rows.map(({ cells }) => cells[at])))];
}

/** Adding up delays, codes or percentages would mean nothing. */
export const isAdditive = ({ kind, name }: Field): boolean =>
  kind === "bytes" || (kind === "number" && name.endsWith("count"));
