// Which columns a table has, in what order, and how much room they need.
import type { Field } from "../data/columns";
import type { SizedColumn } from "../data/model";
import type { Fleet, Host } from "./fleet";
import { cellOf, type Line, shownCell } from "./rows";
import { columnOf } from "./statistics";

const FIELDS_IN_SIGHT = 8;
const MEASURED_LINES = 1000;
const SIGN_CHARACTERS = 4;

function longest<T>(items: T[], read: (item: T) => unknown): number {
  return items.reduce((most, item) => {
    const text = read(item);
    return typeof text === "string" ? Math.max(most, text.length) : most;
  }, 0);
}

/** Where not all fields fit on a screen, those in which hosts differ come first. */
export function tellingFirst(fields: Field[], lines: Line[]): Field[] {
  if (fields.length <= FIELDS_IN_SIGHT) return fields;
  const filled = lines.filter(({ reason }) => reason === null);
  const differ = fields.filter((field) => {
    const first = filled[0] && cellOf(filled[0], field);
    return filled.some((line) => cellOf(line, field) !== first);
  });
  return [...new Set([...differ, ...fields])];
}

/** Sizes and shares are rounded, and fit any column. */
const textOf = (cell: unknown, { kind }: Field) => (kind === "number" && typeof cell === "number" ? `${cell}` : cell);

export function dataColumns(fields: Field[], lines: Line[]): SizedColumn[] {
  const stride = Math.ceil(lines.length / MEASURED_LINES);
  const measured = lines.filter((_, index) => index % stride === 0);
  return fields.map((field) => ({
    ...columnOf(field),
    characters: longest(measured, (line) => textOf(shownCell(line, field), field)),
  }));
}

export function hostColumns({ byName, lead }: Fleet, isList: boolean): SizedColumn[] {
  const column = (key: string, name: string, help: string | undefined, read: (host: Host) => unknown, extra = 0) =>
    ({ key, name, kind: "text", help, characters: longest(byName, read) + extra }) as const;
  const task = column("task", "Failed task", "Where it failed or was lost.", ({ target }) => target?.failed_task?.name);
  const report = column("report", "Report", "What is known of it.", ({ entry }) => entry?.status, SIGN_CHARACTERS);
  return [
    column("host", "Host", undefined, ({ name }) => name),
    column("outcome", "Outcome", "What happened to the host.", ({ target }) => target?.outcome, SIGN_CHARACTERS),
    ...(task.characters > 0 && !isList ? [task] : []),
    ...(lead ? [report] : []),
  ];
}
