import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatTime, visible } from "../../page/format";
import { MARKS } from "../../page/marks";
import { HostName, Link } from "../parts/Link";
import { describe, paintOf } from "../parts/words";
import type { FleetRun, Work } from "../server/answers";
import { addressOfRun } from "../shell/place";
import type { GridRow } from "./gridRows";

const months = new Intl.DateTimeFormat("en-US", { month: "short", timeZone: "UTC" });
const monthOf = (time: string | undefined) => time && months.format(new Date(time));

/** Where a key leads from a cell. Column 0 has the hosts' names. */
function stepFrom(key: string, row: number, column: number, lastColumn: number): [number, number] | undefined {
  const steps: Record<string, [number, number]> = {
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    Home: [row, 0],
    End: [row, lastColumn],
  };
  return steps[key];
}

function Cell({
  host,
  run,
  outcome,
  tabIndex,
}: {
  host: string;
  run: FleetRun;
  outcome: GridRow["outcomes"][0];
  tabIndex: number;
}) {
  const text = `${visible(host)}, ${outcome ? describe(run, outcome) : `${formatTime(run.time)}: not included`}`;
  const look = outcome ? `${paintOf(outcome)}${run.check_mode ? " predicted" : ""}` : "faint";
  return (
    <td>
      <Link
        to={addressOfRun(run.id, outcome && { host })}
        class={`cell ${look}`}
        title={text}
        aria-label={text}
        tabIndex={tabIndex}
      >
        <span aria-hidden="true" data-sign={outcome ? MARKS[outcome].sign : "·"} />
      </Link>
    </td>
  );
}

/** One stop for Tab, within which the arrow keys move. `runs` come oldest first. */
export function GridTable({ work, runs, rows }: { work: Work; runs: FleetRun[]; rows: GridRow[] }) {
  const scroller = useRef<HTMLDivElement>(null);
  const [[wantedRow, column], setPlace] = useState<[number, number]>([0, 0]);
  const row = Math.min(wantedRow, rows.length - 1);
  // Where not all runs fit, the newest are in sight.
  useLayoutEffect(() => scroller.current?.scrollTo(scroller.current.scrollWidth, 0), []);

  const step = (event: KeyboardEvent) => {
    const cell = (event.target as HTMLElement).closest<HTMLTableCellElement>("td, th");
    const line = cell?.closest("tr");
    const to = cell && line && stepFrom(event.key, line.sectionRowIndex, cell.cellIndex, runs.length);
    if (!to || event.altKey || event.metaKey) return;
    event.preventDefault();
    const link = line.closest("tbody")?.rows[to[0]]?.cells[to[1]]?.querySelector("a");
    link?.focus();
    if (link) setPlace(to);
  };
  const tabIndexAt = (y: number, x: number) => (y === row && x === column ? 0 : -1);
  return (
    <div class="scroll-x grid-scroller" ref={scroller}>
      <table class="grid" aria-label="Hosts by runs. Arrow keys move, and Enter opens." onKeyDown={step}>
        <thead>
          <tr>
            <th scope="col">Host</th>
            {runs.map(({ id, time, check_mode }, x) => (
              <th key={id} scope="col" title={`${formatTime(time)}${check_mode ? ", check mode" : ""}`}>
                <span class="faint">{monthOf(time) !== monthOf(runs[x - 1]?.time) && monthOf(time)}</span>
                <br />
                {time.slice(8, 10)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ host, outcomes }, y) => (
            <tr key={host}>
              <th scope="row">
                <HostName host={host} work={work} tabIndex={tabIndexAt(y, 0)} />
              </th>
              {runs.map((run, x) => (
                <Cell key={run.id} host={host} run={run} outcome={outcomes[x]} tabIndex={tabIndexAt(y, x + 1)} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
