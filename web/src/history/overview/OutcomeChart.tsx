import { useMemo } from "preact/hooks";
import { Card } from "../../components/common/Card";
import { formatCount } from "../../page/format";
import { ticksFor } from "../parts/axes";
import { Legend } from "../parts/Legend";
import { CompareLink, RunTime } from "../parts/Link";
import { type Drawing, Plot, Rule } from "../parts/Plot";
import { isCalm, paintOf } from "../parts/words";
import type { FleetRun } from "../server/answers";
import { addressOfRun, go } from "../shell/place";
import { countsOf, OutcomeCounts } from "./OutcomeCounts";

const LEFT = 52;
const WIDEST_PITCH = 44;
const HEIGHT = 210;

/** Each has its own scale, since five failures among 2,000 hosts would otherwise be too thin to see. */
const BANDS = [
  { calm: false, top: 8, bottom: 138, steps: 3 },
  { calm: true, top: 162, bottom: HEIGHT, steps: 1 },
];

function Band({
  runs,
  pitch,
  width,
  band,
}: {
  runs: FleetRun[];
  pitch: number;
  width: number;
  band: (typeof BANDS)[0];
}) {
  const stacks = runs.map((run) => countsOf(run).filter(([outcome]) => isCalm(outcome) === band.calm));
  const most = Math.max(1, ...stacks.map((stack) => stack.reduce((sum, [, count]) => sum + count, 0)));
  const ticks = band.calm ? [0, most] : ticksFor(0, most, { steps: band.steps, smallestStep: 1 });
  const unit = (band.bottom - band.top) / (ticks.at(-1) ?? 1);
  const gap = pitch > 5 ? Math.max(1.5, pitch / 6) : 0;
  const bars = stacks.flatMap((stack, index) => {
    let y = band.bottom;
    return stack.map(([outcome, count]) => {
      const height = Math.max(count * unit, 1);
      y -= height;
      const paint = `${paintOf(outcome)}${runs[index]?.check_mode ? " predicted" : ""}`;
      const x = LEFT + index * pitch + gap / 2;
      return <rect key={`${index} ${outcome}`} class={paint} x={x} y={y} width={pitch - gap} height={height} />;
    });
  });
  return (
    <g shape-rendering="crispEdges">
      {ticks.map((tick) => (
        <Rule key={tick} y={band.bottom - tick * unit} from={LEFT} to={width} text={formatCount(tick)} />
      ))}
      {bars}
    </g>
  );
}

function draw(runs: FleetRun[], width: number): Drawing {
  const pitch = Math.min((width - LEFT) / runs.length, WIDEST_PITCH);
  return {
    pitch: Math.max(pitch, 3),
    points: runs.map(({ time }, index) => ({ time, x: LEFT + (index + 0.5) * pitch })),
    shapes: BANDS.map((band) => <Band key={band.top} runs={runs} pitch={pitch} width={width} band={band} />),
  };
}

/** `runs` come newest first. */
export function OutcomeChart({ runs: given }: { runs: FleetRun[] | undefined }) {
  const runs = useMemo(() => given?.toReversed() ?? [], [given]);
  const drawRuns = useMemo(() => (width: number) => draw(runs, width), [runs]);
  const readout = (index: number) => {
    const run = runs[index] as FleetRun;
    return (
      <>
        <span>
          <RunTime run={run} />
        </span>
        {run.previous && <CompareLink {...run} />}
        <OutcomeCounts run={run} />
      </>
    );
  };
  return (
    <Card title="Outcomes over time" note="A bar for each run. Hosts without trouble are below, on their own scale.">
      {runs.length === 0 ? (
        <p class="nothing awaited">No answer yet</p>
      ) : (
        <>
          <Legend
            outcomes={runs.flatMap((run) => countsOf(run).map(([outcome]) => outcome))}
            hasCheckMode={runs.some(({ check_mode }) => check_mode)}
          />
          <Plot
            label="Outcomes of each run"
            height={HEIGHT}
            draw={drawRuns}
            readout={readout}
            onOpen={(index) => go(addressOfRun((runs[index] as FleetRun).id))}
          />
        </>
      )}
    </Card>
  );
}
