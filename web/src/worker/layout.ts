// Which columns a table has, in what order, and how much room they need.
import type { SizedColumn, TableSummary } from "../data/model";
import { columnOf } from "./fields";
import type { Fleet } from "./fleet";
import { cellOf, FACTS, type Fact, type FilledField, type Line } from "./rows";

const FIELDS_IN_SIGHT = 8;
const MEASURED_LINES = 1000;
const SIGN_CHARACTERS = 3;

const longest = <T>(items: T[], read: (item: T) => string | undefined): number =>
  items.reduce((most, item) => Math.max(most, read(item)?.length ?? 0), 0);

/** Where not all fields fit on a screen, those in which hosts differ come first. */
export function tellingFirst(fields: FilledField[], lines: Line[]): FilledField[] {
  if (fields.length <= FIELDS_IN_SIGHT) return fields;
  const filled = lines.filter(({ reason }) => reason === null);
  const differ = fields.filter((field) => {
    const first = filled[0] && cellOf(filled[0], field);
    return filled.some((line) => cellOf(line, field) !== first);
  });
  return [...new Set([...differ, ...fields])];
}

/** Text may be cut short, so a sample of it will do. A number may not. Sizes and shares fit any column. */
export function dataColumns(fields: FilledField[], lines: Line[]): SizedColumn[] {
  const stride = Math.ceil(lines.length / MEASURED_LINES);
  const sample = lines.filter((_, index) => index % stride === 0);
  return fields.map((field) => ({
    ...columnOf(field),
    characters: longest(field.kind === "number" ? lines : sample, (line) => {
      const cell = cellOf(line, field);
      return typeof cell === "string" || (typeof cell === "number" && field.kind !== "bytes") ? `${cell}` : undefined;
    }),
  }));
}

const HEADINGS: Record<Fact, [name: string, help: string]> = {
  outcome: ["Outcome", "What happened to the host."],
  cause: ["Cause", "Why it failed or was lost."],
  impact: ["Impact", "Whether the run changed it."],
  task: ["Failed task", "Where it failed, was lost, or was when the run ended."],
  report: ["Report", "What is known of it."],
  groups: ["Groups", "Its inventory groups."],
  time: ["Time", "When its run began."],
};

export function hostColumns({ byName, label }: Fleet, isList: boolean): Pick<TableSummary, "leading" | "trailing"> {
  const columnFor = (key: Fact): SizedColumn => {
    const [name, help] = HEADINGS[key];
    const sign = key === "outcome" || key === "report" ? SIGN_CHARACTERS : 0;
    return { key, name, kind: "text", help, characters: longest(byName, FACTS[key]) + sign };
  };
  const telling = (...keys: Fact[]) => keys.map(columnFor).filter(({ characters }) => characters > 0);
  const names = longest(byName, ({ name }) => name);
  const failure = telling("cause", "impact", "task");
  const leads = !isList && failure.some(({ key }) => key !== "impact");
  return {
    leading: [
      { key: "host", name: "Host", kind: "text", help: undefined, characters: names },
      columnFor("outcome"),
      ...(leads ? failure : []),
      ...(label === undefined ? [] : [columnFor("report")]),
    ],
    trailing: [...(leads ? [] : failure), ...telling("groups", "time")],
  };
}
