// The words by which a table's lines are found. They are in the whole reports, so they are gathered after the table.
import { isRecord, member } from "../data/values";
import type { Field } from "./fields";
import { entryOf, type Fleet, type Host } from "./fleet";
import { FACTS, type Line } from "./rows";

const SLICE_MS = 10;

function collectWords(value: unknown, words: unknown[]): unknown[] {
  if (typeof value === "string" || typeof value === "number") words.push(value);
  else if (Array.isArray(value)) for (const item of value) collectWords(item, words);
  else if (isRecord(value)) for (const key in value) collectWords(value[key], words);
  return words;
}

export class Search {
  readonly #fleet: Fleet;
  readonly #list: Field | undefined;
  /** Those of one host lie together. */
  readonly #lines: Line[];
  /** In lower case, for the first so many lines. */
  readonly #words: string[] = [];

  constructor(fleet: Fleet, list: Field | undefined, lines: Line[]) {
    this.#fleet = fleet;
    this.#list = list;
    this.#lines = lines;
  }

  /** Does the slow part of the first search ahead of it, in slices between which questions are answered. */
  prepare(): void {
    const end = performance.now() + SLICE_MS;
    while (performance.now() < end) if (!this.#gatherHost()) return;
    setTimeout(() => this.prepare());
  }

  /** An outcome or a report status matches from its start, so that `changed` does not find `unchanged`. */
  finds({ host: { target, entry }, index }: Line, term: string): boolean {
    while (this.#words.length <= index) if (!this.#gatherHost()) break;
    return Boolean(
      this.#words[index]?.includes(term) || target?.outcome.startsWith(term) || entry?.status.startsWith(term),
    );
  }

  /** False when none is left. */
  #gatherHost(): boolean {
    const first = this.#lines[this.#words.length];
    if (!first) return false;
    const { host } = first;
    const values = first.reason === null ? this.#valuesOf(host) : [undefined];
    const own = [host.name, FACTS.task(host), FACTS.cause(host), FACTS.groups(host)].join("\n");
    for (const value of values) this.#words.push(collectWords(value, [own]).join("\n").toLowerCase());
    return true;
  }

  /** One for each of its lines. */
  #valuesOf(host: Host): unknown[] {
    if (this.#fleet.label === undefined) return [host.target?.counters];
    let value = entryOf(this.#fleet, host)?.data;
    if (!this.#list) return [value];
    for (const key of this.#list.path) value = member(value as Record<string, unknown>, key);
    return value as unknown[];
  }
}
