// Round numbers and dates for the axes of charts.
import { formatTime } from "../../page/format";

const LABEL_PITCH = 130;
const DAY_MS = 86_400_000;

/** Evenly spaced values, of which the first and the last enclose `low` and `high`. */
export function ticksFor(low: number, high: number, { steps = 4, smallestStep = 0 } = {}): number[] {
  const rough = Math.max((high - low || Math.abs(high) || steps) / steps, smallestStep);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const count = Math.max(Math.ceil(high / step) - first, 1) + 1;
  return Array.from({ length: count }, (_, index) => Number(((first + index) * step).toPrecision(15)));
}

export interface TimeLabel {
  x: number;
  text: string;
}

/** Labels for as many of the points as have room, counted from the newest. */
export function timeLabels(points: { x: number; time: string }[]): TimeLabel[] {
  const span = Date.parse(points.at(-1)?.time ?? "") - Date.parse(points[0]?.time ?? "");
  const [from, to] = span > 0 && span < 3 * DAY_MS ? [5, 16] : [0, 10];
  const labels: TimeLabel[] = [];
  for (const { x, time } of points.toReversed()) {
    const last = labels.at(-1);
    if (!last || last.x - x >= LABEL_PITCH) labels.push({ x, text: formatTime(time).slice(from, to) });
  }
  return labels;
}
