import type { Triage } from "playproof";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { spaced, visible } from "../../page/format";
import { revealTable } from "../../page/reveal";
import { useSize } from "../../page/useSize";
import { NO_FILTERS, type ViewProps } from "../../page/view";
import { Card } from "../common/Card";
import { cornerOf, drawMap, gridFor, indexAt } from "./mapDrawing";
import { useThemeChange } from "./useThemeChange";

export function HostMap({ triage, view, setView }: ViewProps & { triage: Triage }) {
  const box = useRef<HTMLButtonElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width } = useSize(box);
  const theme = useThemeChange();
  const cells = useMemo(
    () => triage.groups.flatMap(({ outcome, hosts }) => hosts.map((host) => ({ host, outcome }))),
    [triage],
  );
  const grid = useMemo(() => gridFor(cells.length, width), [cells, width]);
  const [cursor, setCursor] = useState(-1);
  useLayoutEffect(() => {
    if (canvas.current && grid.width > 0) drawMap(canvas.current, cells, grid, view.outcome);
  }, [cells, grid, view.outcome, theme]);

  const chosen = useMemo(() => cells.findIndex(({ host }) => host === view.only), [cells, view.only]);
  const marked = cursor >= 0 ? cursor : chosen;
  const cell = cells[marked];
  const { x, y } = cornerOf(marked, grid);
  const choose = (event: MouseEvent) => {
    const byPointer = event.target === canvas.current;
    const host = cells[byPointer ? indexAt(event.offsetX, event.offsetY, grid) : Math.max(marked, 0)]?.host;
    if (host === undefined) return;
    setView({ ...NO_FILTERS, only: host === view.only ? "" : host });
    if (host !== view.only) revealTable();
  };
  const step = (event: KeyboardEvent) => {
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -grid.columns, ArrowDown: grid.columns }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    setCursor(Math.max(0, Math.min(cells.length - 1, marked + by)));
  };
  return (
    <Card title="Map" note="A cell for each host">
      <button
        type="button"
        ref={box}
        class="map"
        aria-label="Host map. Arrow keys move, and Enter filters the table."
        onClick={choose}
        onKeyDown={step}
        onBlur={() => setCursor(-1)}
      >
        <canvas
          ref={canvas}
          style={{ width: `${grid.width}px`, height: `${grid.height}px` }}
          onMouseMove={({ offsetX, offsetY }) => setCursor(indexAt(offsetX, offsetY, grid))}
          onMouseLeave={() => setCursor(-1)}
        />
        {cell && (
          <span
            class="cursor"
            style={{ left: `${x}px`, top: `${y}px`, width: `${grid.pitch - 2}px`, height: `${grid.pitch - 2}px` }}
          />
        )}
      </button>
      <p class="faint one-line" aria-live="polite">
        {cell ? `${visible(cell.host)}: ${spaced(cell.outcome)}` : "Choose a cell to find its host in the table."}
      </p>
    </Card>
  );
}
