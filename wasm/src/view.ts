import type { Instance } from "./engine/instance.js";
import type { Handle } from "./engine/shapes.js";
import type { JsonValue } from "./types/checking.js";
import type { QueryAnswer, Question } from "./types/query.js";
import type { Entry, RunStatus } from "./types/run-result.js";

/** Some fields of every row, column by column. */
export interface Cells {
  /** Those that have an entry, in byte order. */
  hosts: string[];
  /** How many rows each host gives. Null where its report is not available, or has no such list. */
  counts: (number | null)[];
  /** For each field, its value in each row. That is undefined where it is absent. Every field of a null is null. */
  columns: (JsonValue | undefined)[][];
}

/**
 * A checked result, of which only the parts that are asked for are built. It is immutable and needs no freeing, and
 * changing the bytes that it was opened from changes no answer.
 */
export interface View<T = unknown> {
  /** How many hosts have an entry. None has under the global scope. */
  readonly size: number;
  /** Every report is available. */
  readonly complete: boolean;
  /** The run's. Null for a bare `operation_result`. */
  readonly status: RunStatus | null;

  /** In byte order of the hosts' names. By default, all. */
  entries(page?: { offset?: number | undefined; limit?: number | undefined }): [host: string, entry: Entry<T>][];
  entry(host: string): Entry<T> | undefined;
  /** Null for the per-host scope. */
  global(): Entry<T> | null;

  /**
   * A number for each host, or for each item of the list `rows`. `field` is a field's name or any expression, of a
   * number or a boolean. What is unknown is NaN, and a host whose list is unknown gives one NaN.
   * @throws {@link PlayproofError} when the schema has no such field, or it is no number.
   */
  column(field: string, options?: { rows?: string | undefined }): Float64Array;

  /**
   * Fields of any kind, in one pass, each given by the keys that lead to it. A row is a host's report, or an item of the
   * list that `rows` leads to.
   */
  cells(fields: readonly (readonly string[])[], options?: { rows?: readonly string[] | undefined }): Cells;

  /**
   * The rows that meet a condition, and those that cannot tell: `playproof query`.
   * @throws {@link PlayproofError} when an expression does not fit the schema.
   */
  query(question?: Question): QueryAnswer;
}

/** Whatever keeps the core's view alive. */
interface Home {
  use<T>(ask: (instance: Instance, view: Handle) => T): T;
}

/** JSON has no undefined, so the core lists where it belongs. */
function withAbsences({ absent, ...cells }: Cells & { absent: number[][] }): Cells {
  for (const [index, column] of cells.columns.entries()) for (const row of absent[index] ?? []) column[row] = undefined;
  return cells;
}

/** @internal */
export function viewOf<T>(opened: Home): View<T> {
  const entryOf = (host?: string) => opened.use((core, view) => core.json("viewEntry", { view, host }));
  return Object.freeze<View>({
    ...opened.use((core, view) => core.json("showView", { view })),
    entries: (options) => opened.use((core, view) => core.json("viewEntries", { view, options })),
    // Without a name, the core would give the global report.
    entry: (host) => (host === undefined || host === null ? undefined : (entryOf(host) ?? undefined)),
    global: () => entryOf(),
    column: (field, options) => opened.use((core, view) => core.numbers("viewColumn", { view, field, options })),
    cells: (fields, options) =>
      withAbsences(opened.use((core, view) => core.json("viewCells", { view, fields, options }))),
    query: (options) => opened.use((core, view) => core.json("queryView", { view, options })),
  }) as View<T>;
}
