// Reads the cells of one run's rows from its view, so that nothing is built but what a table shows.
import type { View } from "playproof";
import type { Share } from "../data/model";
import type { Field } from "./fields";

const LISTED_VALUES = 3;

export interface RunCells {
  /** By host. One without a report, or without the list, is left out. */
  rows: Map<string, { first: number; count: number }>;
  /** For each field, what is shown, sorted and added up in each row. */
  columns: unknown[][];
}

/** A list of strings or numbers says more than its length does. */
function summaryOfList(cell: unknown): unknown {
  if (!Array.isArray(cell)) return cell;
  if (cell.length === 0 || cell.some((item) => typeof item === "object")) return cell.length;
  const rest = cell.length - LISTED_VALUES;
  return cell.slice(0, LISTED_VALUES).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

function sharesOf(parts: unknown[], summands: unknown[][]): (Share | null)[] {
  const numberIn = (cell: unknown) => (typeof cell === "number" ? cell : Number.NaN);
  return parts.map(numberIn).map((part, row) => {
    const whole = summands.reduce((sum, summand) => sum + numberIn(summand[row]), 0);
    return part >= 0 && whole > 0 ? { part, whole } : null;
  });
}

/** For each available report, the length of its list of records. Undefined unless every one has the list. */
function lengthsOf(view: View, { kind, path, items }: Field): number[] | undefined {
  if (kind !== "list" || items.length === 0 || items.some((item) => item.path.length === 0)) return undefined;
  const countsOf = (rows?: string[]) => view.cells([], { rows }).counts.filter((count) => count !== null);
  const lengths = countsOf(path);
  return lengths.length === view.size || lengths.length === countsOf().length ? lengths : undefined;
}

export function cellsOf(view: View, fields: Field[], list: Field | undefined): RunCells {
  const lengths = fields.map((field) => (list ? undefined : lengthsOf(view, field)));
  const paths = fields.filter((_, index) => !lengths[index]).flatMap(({ path, whole }) => [path, ...whole]);
  const distinct = [...new Map(paths.map((path) => [JSON.stringify(path), path]))];
  const { hosts, counts, columns } = view.cells(
    distinct.map(([, path]) => path),
    { rows: list?.path },
  );
  const byPath = new Map(distinct.map(([key], index) => [key, columns[index]]));
  const valuesAt = (path: string[]) => byPath.get(JSON.stringify(path)) ?? [];

  const rows: RunCells["rows"] = new Map();
  let first = 0;
  for (const [index, host] of hosts.entries()) {
    const count = counts[index] ?? null;
    if (count !== null) rows.set(host, { first, count });
    first += count ?? 0;
  }
  return {
    rows,
    columns: fields.map(({ kind, path, whole }, index) => {
      if (kind === "share") return sharesOf(valuesAt(path), whole.map(valuesAt));
      return lengths[index] ?? (kind === "list" ? valuesAt(path).map(summaryOfList) : valuesAt(path));
    }),
  };
}
