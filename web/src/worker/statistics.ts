// Counts and totals across the rows on show.
import type { Facet, Holding, TableSummary, Total } from "../data/model";
import { columnOf } from "./fields";
import type { Host } from "./fleet";
import { cellOf, type FilledField, type Line } from "./rows";

export type Statistics = Omit<
  TableSummary,
  "list" | "leading" | "columns" | "trailing" | "sort" | "where" | "expression"
>;

const HOLDINGS: Holding[] = ["some", "none", "unknown"];

export const hostsOf = (lines: Line[]): Host[] => [...new Set(lines.map(({ host }) => host))];

function facetOf(lines: Line[], field: FilledField): Facet {
  const counts = new Map<unknown, number>();
  for (const line of lines) {
    const cell = cellOf(line, field);
    if (cell !== undefined) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  }
  const byJson = new Map<string, number>();
  for (const [cell, count] of counts) byJson.set(JSON.stringify(cell), (byJson.get(JSON.stringify(cell)) ?? 0) + count);
  return { column: columnOf(field), counts: [...byJson].sort((a, b) => b[1] - a[1]) };
}

function totalOf(lines: Line[], field: FilledField, fleetSize: number): Total {
  const counted = new Uint8Array(fleetSize);
  let hosts = 0;
  let sum = 0;
  let nulls = 0;
  for (const line of lines) {
    const cell = cellOf(line, field);
    if (cell === null) nulls++;
    if (typeof cell !== "number") continue;
    sum += cell;
    if (!counted[line.host.index]) hosts++;
    counted[line.host.index] = 1;
  }
  return { column: columnOf(field), sum, hosts, nulls };
}

/** Adding up delays, codes or percentages would mean nothing. */
const isAdditive = ({ kind, name }: FilledField): boolean =>
  kind === "bytes" || (kind === "number" && name.endsWith("count"));

export function statisticsOf(lines: Line[], fields: FilledField[], fleetSize: number): Statistics {
  const hosts = hostsOf(lines);
  const withoutItems = lines.filter(({ holding }) => holding !== "some");
  const hostsHolding = (kind: Holding) =>
    kind === "some"
      ? hosts.length - withoutItems.length
      : withoutItems.filter(({ holding }) => holding === kind).length;
  return {
    rows: lines.length,
    hosts: hosts.length,
    reporting: hosts.filter(({ entry }) => entry?.status === "available").length,
    items: lines.length - withoutItems.length,
    holdings: HOLDINGS.map((kind) => [kind, hostsHolding(kind)]),
    facets: fields.filter(({ kind }) => kind === "choice").map((field) => facetOf(lines, field)),
    totals: fields.filter(isAdditive).map((field) => totalOf(lines, field, fleetSize)),
    csvObstacle: hosts.every(({ target }) => target)
      ? null
      : "CSV needs outcomes, and a bare operation_result has none.",
  };
}
