// The library's columns, each under the key that a query names it by.
import type { Column as ReportColumn } from "playproof";
import type { Column } from "../data/model";

export interface Field extends Column, Pick<ReportColumn, "path" | "whole"> {
  /** Those of a list's items. */
  items: Field[];
}

export function fieldOf({ name, kind, path, whole, description, items }: ReportColumn): Field {
  const key = kind === "share" ? `share.${path.join(".")}` : `data.${name}`;
  return { key, name, kind, path, whole, help: description ?? undefined, items: items.map(fieldOf) };
}

export const columnOf = ({ key, name, kind, help }: Column): Column => ({ key, name, kind, help });

/** What a table shows where no run has reports. */
export const RECAP_FIELDS = ["ok", "changed", "unreachable", "failed", "skipped", "rescued", "ignored"].map((name) =>
  fieldOf({ name, path: [name], kind: "number", description: "From the recap.", whole: [], items: [] }),
);
