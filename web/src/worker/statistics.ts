// Counts and totals across the rows on show.
import type { Field } from "../data/columns";
import type { Column, Facet, Total } from "../data/model";
import { cellOf, type Line } from "./rows";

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

export function totalOf(lines: Line[], field: Field, fleetSize: number): Total {
  const counted = new Uint8Array(fleetSize);
  let hosts = 0;
  let sum = 0;
  let unknown = 0;
  for (const line of lines) {
    const cell = cellOf(line, field);
    if (cell === null) unknown++;
    if (typeof cell !== "number") continue;
    sum += cell;
    if (!counted[line.host.index]) hosts++;
    counted[line.host.index] = 1;
  }
  return { column: columnOf(field), sum, hosts, unknown };
}

/** Adding up delays, codes or percentages would mean nothing. */
export const isAdditive = ({ kind, name }: Field): boolean =>
  kind === "bytes" || (kind === "number" && name.endsWith("count"));
