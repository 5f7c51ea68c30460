// The library's columns, each with the way to its cell.
import type { Column as ReportColumn } from "playproof";
import type { Column, Share } from "../data/model";
import { isRecord, member } from "../data/values";

export interface Field extends Column {
  /** The keys that lead to it. */
  path: string[];
  /** Those of a list's items. */
  items: Field[];
  /** The cell in a report or a list item: undefined when it is absent. Every field of a null is null. */
  read(value: unknown): unknown;
}

function valueAt(value: unknown, path: string[]): unknown {
  let cell = value;
  for (const key of path) {
    if (!isRecord(cell)) return cell === null ? null : undefined;
    cell = member(cell, key);
  }
  return cell;
}

function shareIn(value: unknown, { path, whole: summands }: ReportColumn): Share | null {
  const numberAt = (place: string[]) => {
    const cell = valueAt(value, place);
    return typeof cell === "number" ? cell : Number.NaN;
  };
  const part = numberAt(path);
  const whole = summands.reduce((sum, summand) => sum + numberAt(summand), 0);
  return part >= 0 && whole > 0 ? { part, whole } : null;
}

export function fieldOf(column: ReportColumn): Field {
  const { name, kind, path, description, items } = column;
  return {
    key: kind === "share" ? `share.${path.join(".")}` : `data.${name}`,
    name,
    kind,
    path,
    help: description ?? undefined,
    items: items.map(fieldOf),
    read: kind === "share" ? (value) => shareIn(value, column) : (value) => valueAt(value, path),
  };
}

export const columnOf = ({ key, name, kind, help }: Column): Column => ({ key, name, kind, help });

/** What a table shows where no run has reports. */
export const RECAP_FIELDS = ["ok", "changed", "unreachable", "failed", "skipped", "rescued", "ignored"].map((name) =>
  fieldOf({ name, path: [name], kind: "number", description: "From the recap.", whole: [], items: [] }),
);
