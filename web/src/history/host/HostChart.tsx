import { Badge } from "../../components/common/Badge";
import { formatBytes, spaced } from "../../page/format";
import { ticksFor } from "../parts/axes";
import { Legend } from "../parts/Legend";
import { RunTime } from "../parts/Link";
import { type Drawing, Plot, Rule } from "../parts/Plot";
import { paintOf, rankOf } from "../parts/words";
import type { HostRun } from "../server/answers";
import { addressOfRun, go } from "../shell/place";
import { Reading } from "./Reading";
import { isSize, numberIn, stretchesOf, usualInterval } from "./series";

const TOP = 10;
const BOTTOM = 200;
const STRIP_HEIGHT = 20;
const WITH_LINE = BOTTOM + 16 + STRIP_HEIGHT;
const WIDEST_PITCH = 24;
const DIGIT = 7.5;

const tickFormat = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 15 });

/** Sizes get ticks that are round in the unit that they are written in. */
function scaleFor(numbers: number[], column: string): [value: number, text: string][] {
  const [low, high] = [Math.min(...numbers), Math.max(...numbers)];
  const smallestStep = numbers.every(Number.isInteger) ? 1 : 0;
  if (!isSize(column)) return ticksFor(low, high, { smallestStep }).map((tick) => [tick, tickFormat.format(tick)]);
  const unit = 1024 ** Math.min(Math.floor(Math.log2(Math.max(high, 1)) / 10), 5);
  const name = formatBytes(unit).split(" ")[1];
  const ticks = ticksFor(low / unit, high / unit, { smallestStep: smallestStep / unit });
  return ticks.map((tick) => [tick * unit, `${tickFormat.format(tick)} ${name}`]);
}

interface LineProps {
  runs: HostRun[];
  scale: [number, string][];
  xOf(run: HostRun): number;
  pitch: number;
  left: number;
  width: number;
}

function Line({ runs, scale, xOf, pitch, left, width }: LineProps) {
  const [low, high] = [scale[0]?.[0] ?? 0, scale.at(-1)?.[0] ?? 1];
  const yOf = (value = 0) => BOTTOM - ((value - low) / (high - low || 1)) * (BOTTOM - TOP);
  const stretches = stretchesOf(runs);
  const dotted = stretches.filter(({ length }) => pitch >= 7 || length === 1).flat();
  const predicted = runs.filter((run) => run.check_mode && numberIn(run) !== undefined);
  const gaps = runs.filter((run) => !run.check_mode && numberIn(run) === undefined);
  return (
    <>
      {gaps.map((run) => (
        <rect key={run.id} class="gap" x={xOf(run) - pitch / 2} y={TOP} width={pitch} height={BOTTOM - TOP} />
      ))}
      {scale.map(([value, text]) => (
        <Rule key={value} y={yOf(value)} from={left} to={width} text={text} />
      ))}
      {stretches.map((stretch) => (
        <polyline key={stretch[0]?.id} points={stretch.map((run) => `${xOf(run)},${yOf(numberIn(run))}`).join(" ")} />
      ))}
      {[...dotted, ...predicted].map((run) => (
        <circle
          key={run.id}
          class={run.check_mode ? "hollow" : undefined}
          cx={xOf(run)}
          cy={yOf(numberIn(run))}
          r={2.5}
        />
      ))}
    </>
  );
}

function draw(runs: HostRun[], scale: LineProps["scale"], height: number, width: number): Drawing {
  const left = scale.length > 0 ? 12 + DIGIT * Math.max(...scale.map(([, text]) => text.length)) : 40;
  const start = Date.parse(runs[0]?.time ?? "");
  const span = Date.parse(runs.at(-1)?.time ?? "") - start;
  const room = width - left - WIDEST_PITCH;
  const pitch = span > 0 ? Math.max(2, Math.min((usualInterval(runs) / span) * room, WIDEST_PITCH)) : WIDEST_PITCH;
  const xOf = ({ time }: HostRun) =>
    left + WIDEST_PITCH / 2 + (span > 0 ? (Date.parse(time) - start) / span : 0.5) * room;
  const cell = pitch > 5 ? pitch - 1.5 : pitch;
  const shapes = (
    <>
      {scale.length > 0 && <Line runs={runs} scale={scale} xOf={xOf} pitch={pitch} left={left} width={width} />}
      <g shape-rendering="crispEdges">
        {/* Where runs overlap, the worst is on top. */}
        {runs
          .toSorted((a, b) => rankOf(b.outcome) - rankOf(a.outcome))
          .map((run) => (
            <rect
              key={run.id}
              class={`${paintOf(run.outcome)}${run.check_mode ? " predicted" : ""}`}
              x={xOf(run) - cell / 2}
              y={height - STRIP_HEIGHT}
              width={cell}
              height={STRIP_HEIGHT}
            />
          ))}
      </g>
    </>
  );
  return { pitch: pitch + 2, points: runs.map((run) => ({ x: xOf(run), time: run.time })), shapes };
}

/** The host's outcomes as a strip and, where `column` gives numbers, their line above it. */
export function HostChart({ host, runs, column }: { host: string; runs: HostRun[]; column: string | undefined }) {
  const numbers = runs.flatMap((run) => numberIn(run) ?? []);
  const scale = column && numbers.length > 0 ? scaleFor(numbers, column) : [];
  const height = scale.length > 0 ? WITH_LINE : STRIP_HEIGHT + 4;
  const readout = (index: number) => {
    const run = runs[index] as HostRun;
    return (
      <>
        <span>
          <RunTime run={run} host={host} />
        </span>
        <span>
          <Badge state={run.outcome} /> {run.cause && spaced(run.cause)}
        </span>
        {column && (
          <strong>
            <Reading run={run} column={column} />
          </strong>
        )}
      </>
    );
  };
  return (
    <>
      {column && scale.length === 0 && <p class="faint">That is a number in none of these runs, so it has no line.</p>}
      <Legend
        hasGaps={scale.length > 0 && numbers.length < runs.length}
        outcomes={runs.map(({ outcome }) => outcome)}
        hasCheckMode={runs.some(({ check_mode }) => check_mode)}
      />
      <Plot
        label="This host in each run"
        height={height}
        draw={(width) => draw(runs, scale, height, width)}
        readout={readout}
        onOpen={(index) => go(addressOfRun((runs[index] as HostRun).id, { host }))}
      />
    </>
  );
}
