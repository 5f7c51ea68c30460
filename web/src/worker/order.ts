// The order of a table's rows.
import type { Share } from "../data/model";
import { member } from "../data/values";
import { type Host, naturalOrder } from "./fleet";
import { cellOf, FACTS, type FilledField, type Line } from "./rows";

type SortKey = number | string | undefined;

const HOLDING_ORDER = { some: 0, unknown: 1, none: 2 };

function keyOfCell(cell: unknown, { kind }: FilledField): SortKey {
  if (cell === null || cell === undefined) return undefined;
  if (kind === "share") return (cell as Share).part / (cell as Share).whole;
  return typeof cell === "number" || typeof cell === "string" ? cell : JSON.stringify(cell);
}

function keyReader(key: string, fields: FilledField[]): (line: Line) => SortKey {
  const field = fields.find((candidate) => candidate.key === key);
  if (field) return (line) => keyOfCell(cellOf(line, field), field);
  if (key === "host") return ({ host }) => host.index;
  const read = member<(host: Host) => SortKey>(FACTS, key);
  if (read && key !== "outcome") return ({ host }) => read(host);
  // Among hosts of one outcome, those whose report is not available come first.
  return ({ host }) => host.rank * 2 + Number(host.entry?.status === "available");
}

/** Text is ordered as people order it, 1.9 before 1.10, and after numbers. Each distinct text is compared once. */
function comparerOf(keys: SortKey[]): (a: number | string, b: number | string) => number {
  const texts = [...new Set(keys.filter((key) => typeof key === "string"))].sort(naturalOrder);
  const ranks = new Map<SortKey, number>(texts.map((text, rank) => [text, rank]));
  return (a, b) =>
    typeof a === "number" && typeof b === "number" ? a - b : (ranks.get(a) ?? -1) - (ranks.get(b) ?? -1);
}

/** What has no value comes last in either direction, and so do the hosts that have no item of a list. */
export function sortLines(lines: Line[], sort: string, fields: FilledField[], isList: boolean): Line[] {
  const keys = lines.map(keyReader(sort.replace(/^-/, ""), fields));
  const compare = comparerOf(keys);
  const direction = sort.startsWith("-") ? -1 : 1;
  const keyed = lines.map((line, index) => ({
    line,
    key: keys[index],
    part: isList ? HOLDING_ORDER[line.holding] : 0,
  }));
  keyed.sort((a, b) => {
    if (a.part !== b.part) return a.part - b.part;
    if (a.key === undefined || b.key === undefined) return Number(a.key === undefined) - Number(b.key === undefined);
    return direction * compare(a.key, b.key);
  });
  return keyed.map(({ line }) => line);
}
