/** One field of the reports, laid flat for a table. */
export interface Column {
  /** The keys joined by dots, or `data` for the whole value. */
  name: string;
  /** From the report, or the list's item, to the cell. Every field of a null is null. */
  path: string[];
  /** `bytes` is a number whose name ends in `_bytes`, `choice` an enum or a boolean, and `share` a derived fraction. */
  kind: "text" | "number" | "bytes" | "choice" | "list" | "share";
  description: string | null;
  /** For a share: the number at `path` is divided by the sum of these. */
  whole: string[][];
  /** For a field that may hold a list: the columns of its items. */
  items: Column[];
}
