// The rows of one table: a row for each host, or for each item of a list in the hosts' reports.
import type { CheckedRun, Target } from "playproof";
import type { Holding, Row } from "../data/model";
import { cellsOf, type RunCells } from "./cells";
import type { Field } from "./fields";
import { type Fleet, type Host, timeOf } from "./fleet";

export interface Line {
  host: Host;
  /** Why the row has no cells: they are then never sorted, counted or added up. */
  reason: string | null;
  /** In a list's table, all but `some` stand for a host and not for an item. */
  holding: Holding;
  /** Its index in the host's list. */
  item: number | null;
  /** Its place among its table's lines, before they are sorted. */
  index: number;
}

export interface FilledField extends Field {
  /** By a line's index. */
  cells: unknown[];
}

export interface Sheet {
  lines: Line[];
  fields: FilledField[];
}

/** What the host's own columns say. */
export const FACTS = {
  outcome: ({ target }) => target?.outcome,
  cause: ({ finding }) => finding?.cause ?? undefined,
  impact: ({ target }) => target?.impact ?? undefined,
  task: ({ target, finding }) => (finding?.task ?? target?.failed_task ?? target?.last_task)?.name,
  report: ({ entry }) => entry?.status,
  groups: ({ target }) => target?.groups?.join(", "),
  time: ({ run }) => timeOf(run) ?? undefined,
} satisfies Record<string, (host: Host) => string | undefined>;

export type Fact = keyof typeof FACTS;

function reasonFor({ entry, problem, diagnostics }: Host, { label }: Fleet): string | null {
  if (!entry) return "This host's run has no report for it.";
  if (entry.status !== "available") return (problem ?? diagnostics[0])?.help ?? entry.error.message;
  return entry.schema === label ? null : "Another kind of report. Open the host to see it.";
}

function cellsByRun(fleet: Fleet, fields: Field[], list: Field | undefined): Map<CheckedRun, RunCells> {
  const runs = new Set(fleet.byName.filter((host) => reasonFor(host, fleet) === null).map(({ run }) => run));
  const views = [...fleet.views].filter(([run]) => runs.has(run));
  return new Map(views.map(([run, view]) => [run, cellsOf(view, fields, list)]));
}

type Counter = keyof NonNullable<Target["counters"]>;

function recapOf({ byName, fields }: Fleet): Sheet {
  const counter = ({ target }: Host, name: string) => (target?.counters ? target.counters[name as Counter] : null);
  return {
    lines: byName.map((host, index) => ({ host, reason: null, holding: "some", item: null, index })),
    fields: fields.map((field) => ({ ...field, cells: byName.map((host) => counter(host, field.name)) })),
  };
}

/** Every host has at least one line in every table, so that no tab changes what a filter finds. */
export function sheetOf(fleet: Fleet, list: Field | undefined): Sheet {
  if (fleet.label === undefined) return recapOf(fleet);
  const fields = (list?.items ?? fleet.fields).map((field): FilledField => ({ ...field, cells: [] }));
  const byRun = cellsByRun(fleet, fields, list);
  const lines: Line[] = [];
  const addEmpty = (host: Host, holding: Holding, reason: string) => {
    lines.push({ host, reason, holding, item: null, index: lines.length });
    for (const { cells } of fields) cells.push(undefined);
  };
  for (const host of fleet.byName) {
    const reason = reasonFor(host, fleet);
    const source = byRun.get(host.run);
    const rows = source?.rows.get(host.name);
    if (reason !== null) addEmpty(host, "unknown", list ? `Not known whether it has any. ${reason}` : reason);
    else if (!source || !rows) addEmpty(host, "unknown", `Its report gives no list of ${list?.name}.`);
    else if (rows.count === 0) addEmpty(host, "none", `No ${list?.name}.`);
    else {
      for (let item = 0; item < rows.count; item++)
        lines.push({ host, reason, holding: "some", item: list ? item : null, index: lines.length });
      fields.forEach(({ cells }, column) => {
        for (let item = 0; item < rows.count; item++) cells.push(source.columns[column]?.[rows.first + item]);
      });
    }
  }
  return { lines, fields };
}

export const cellOf = ({ index }: Line, { cells }: FilledField): unknown => cells[index];

export function rowOf(line: Line, fields: FilledField[]): Row {
  const { host, reason } = line;
  return {
    host: host.name,
    facts: Object.fromEntries(Object.entries(FACTS).map(([key, read]) => [key, read(host)])),
    reason,
    cells: reason === null ? fields.map((field) => cellOf(line, field)) : [],
  };
}
