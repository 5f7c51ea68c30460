import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { useSize } from "../../page/useSize";
import { timeLabels } from "./axes";

const AXIS_HEIGHT = 22;
const NARROWEST = 200;
const HALF_LABEL = 42;

export interface Drawing {
  /** Where each run stands, oldest first. */
  points: { x: number; time: string }[];
  /** How wide the cursor is. */
  pitch: number;
  shapes: ComponentChildren;
}

interface Props {
  label: string;
  height: number;
  draw(width: number): Drawing;
  /** What is said of the run under the cursor. */
  readout(index: number): ComponentChildren;
  onOpen(index: number): void;
}

/** A horizontal line of a chart, with its value to the left. */
export function Rule({ y, from, to, text }: { y: number; from: number; to: number; text: string }) {
  return (
    <g>
      <line class="rule" x1={from} x2={to} y1={y} y2={y} />
      <text x={from - 8} y={y} dy="0.35em" text-anchor="end">
        {text}
      </text>
    </g>
  );
}

/** A chart of runs with a cursor, which the pointer and the arrow keys move. */
export function Plot({ label, height, draw, readout, onOpen }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const { width } = useSize(box);
  const [wanted, setCursor] = useState(Number.POSITIVE_INFINITY);
  const { points, pitch, shapes } = useMemo(() => draw(Math.max(width, NARROWEST)), [draw, width]);
  const last = points.length - 1;
  const cursor = Math.min(wanted, last);

  const nearest = ({ clientX }: MouseEvent) => {
    const at = clientX - (box.current?.getBoundingClientRect().left ?? 0);
    const distances = points.map(({ x }) => Math.abs(x - at));
    return distances.lastIndexOf(Math.min(...distances));
  };
  const click = (event: MouseEvent) => {
    // A finger is too wide to aim with, so it only moves the cursor.
    if ((event as PointerEvent).pointerType === "touch") setCursor(nearest(event));
    else onOpen(nearest(event));
  };
  const step = (event: KeyboardEvent) => {
    if (event.key === "Enter") return onOpen(cursor);
    const to = { ArrowLeft: cursor - 1, ArrowRight: cursor + 1, Home: 0, End: last }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    setCursor(Math.max(0, Math.min(last, to)));
  };
  return (
    <>
      <div
        role="slider"
        tabIndex={0}
        ref={box}
        class="plot"
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={cursor}
        aria-valuetext={points[cursor]?.time}
        aria-label={`${label}. Arrow keys move, and Enter opens the run.`}
        onClick={click}
        onKeyDown={step}
        onMouseMove={(event) => setCursor(nearest(event))}
      >
        <svg width="100%" height={height + AXIS_HEIGHT} aria-hidden="true">
          <rect class="sight" x={(points[cursor]?.x ?? 0) - pitch / 2} width={pitch} height={height + 3} rx={2} />
          {shapes}
          {timeLabels(points).map(({ x, text }) => (
            <g key={x}>
              <line class="tick" x1={x} x2={x} y1={height} y2={height + 5} />
              <text x={Math.min(x, width - HALF_LABEL)} y={height + AXIS_HEIGHT - 4} text-anchor="middle">
                {text}
              </text>
            </g>
          ))}
        </svg>
      </div>
      <div class="readout" aria-live="polite">
        {readout(cursor)}
      </div>
    </>
  );
}
