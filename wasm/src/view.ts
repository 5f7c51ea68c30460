import type { OpenedResult } from "./engine/opened.js";
import type { QueryAnswer, Question } from "./types/query.js";
import type { Entry, RunStatus } from "./types/run-result.js";

/**
 * A consistent result, of which only the parts that are asked for are built. It is immutable and needs no freeing, and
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
   * The rows that meet a condition, and those that cannot tell: `playproof query`.
   * @throws {@link PlayproofError} when an expression does not fit the schema.
   */
  query(question?: Question): QueryAnswer;
}

/** @internal */
export function viewOf<T>(opened: OpenedResult): View<T> {
  const entryOf = (host?: string) => opened.use((core, view) => core.json("viewEntry", { view, host }));
  return Object.freeze<View>({
    ...opened.use((core, view) => core.json("showView", { view })),
    entries: (options) => opened.use((core, view) => core.json("viewEntries", { view, options })),
    // Without a name, the core would give the global report.
    entry: (host) => (host === undefined || host === null ? undefined : (entryOf(host) ?? undefined)),
    global: () => entryOf(),
    column: (field, options) => opened.use((core, view) => core.numbers("viewColumn", { view, field, options })),
    query: (options) => opened.use((core, view) => core.json("queryView", { view, options })),
  }) as View<T>;
}
