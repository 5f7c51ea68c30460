// One value of a host through its runs.
import type { HostRun } from "../server/answers";

/** A pause of this many usual intervals is a gap. A weekend between working days is not. */
const LONGEST_PAUSE = 3.5;

export function numberIn({ values: [value] }: HostRun): number | undefined {
  return typeof value === "number" ? value : undefined;
}

/** The median time from one run to the next, in milliseconds. Zero for a single run. */
export function usualInterval(runs: HostRun[]): number {
  const times = runs.map(({ time }) => Date.parse(time));
  const intervals = times
    .slice(1)
    .map((time, index) => time - (times[index] as number))
    .filter(Boolean);
  return intervals.sort((a, b) => a - b)[(intervals.length - 1) >> 1] ?? 0;
}

/** The runs that a line may join. A run without a number and a long pause end one. Check mode only predicts. */
export function stretchesOf(runs: HostRun[]): HostRun[][] {
  const real = runs.filter(({ check_mode }) => !check_mode);
  const longest = LONGEST_PAUSE * usualInterval(real);
  const stretches: HostRun[][] = [];
  real.forEach((run, index) => {
    if (numberIn(run) === undefined) return;
    const before = real[index - 1];
    const follows =
      before && numberIn(before) !== undefined && Date.parse(run.time) - Date.parse(before.time) <= longest;
    if (follows) stretches.at(-1)?.push(run);
    else stretches.push([run]);
  });
  return stretches;
}

/** Whether an expression is a size: a field that ends in `_bytes`, or the sum, the extreme or one of several. */
export function isSize(expression: string): boolean {
  const calculates = /[-+*/%]/.test(expression.replace(/(["']).*?\1/g, ""));
  return !calculates && /_bytes(['"]\)\s*\|\s*(sum|max|min|first|last))?$/.test(expression);
}
