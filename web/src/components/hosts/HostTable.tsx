import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { SizedColumn, TableWindow } from "../../data/model";
import { visible } from "../../page/format";
import type { SetView } from "../../page/view";
import { HostRow, isNumeric } from "./HostRow";

/** Only so many rows are in the document: those in sight, and some above and below. */
export const WINDOW_ROWS = 40;
const STEP_ROWS = 8;
/** As in tables.css. */
const ROW_PIXELS = 34;
const CHARACTER_PIXELS = 7.8;

/** Widths are fixed, so that they do not jump as rows come and go. */
function widthOf({ key, kind, name, characters }: SizedColumn): number {
  const least = kind === "share" ? 14 : key === "outcome" ? 12 : 9;
  return Math.min(Math.max(least, name.length + 1, characters + 1), key === "host" ? 64 : 40) * CHARACTER_PIXELS + 20;
}

function Heading({ column, sort, setView }: { column: SizedColumn; sort: string; setView: SetView }) {
  const descending = `-${column.key}`;
  const direction = sort === column.key ? "ascending" : sort === descending ? "descending" : undefined;
  const descendsNext = direction ? direction === "ascending" : isNumeric(column);
  return (
    <th
      scope="col"
      aria-sort={direction}
      class={isNumeric(column) ? "number" : undefined}
      style={{ width: `${widthOf(column)}px` }}
    >
      <button
        type="button"
        title={column.help}
        onClick={() => setView({ sort: descendsNext ? descending : column.key })}
      >
        {visible(column.name)}
      </button>
    </th>
  );
}

interface Props {
  table: TableWindow;
  queryText: string;
  onScroll(start: number): void;
  setView: SetView;
}

export function HostTable({ table, queryText, onScroll, setView }: Props) {
  const scroller = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (queryText) scroller.current?.scrollTo({ top: 0 });
  }, [queryText]);
  const follow = (top: number) => onScroll(Math.max(0, Math.floor(top / ROW_PIXELS / STEP_ROWS) - 1) * STEP_ROWS);
  // A keystroke redraws the page before its answer comes, and the old rows need no part in that.
  const rows = useMemo(
    () =>
      table.window.map((row, offset) => (
        <HostRow key={table.start + offset} index={table.start + offset} row={row} table={table} setView={setView} />
      )),
    [table, setView],
  );
  const rowsBelow = table.rows - table.start - table.window.length;
  return (
    <section
      ref={scroller}
      class="scroller"
      aria-label="Host table"
      onScroll={({ currentTarget }) => follow(currentTarget.scrollTop)}
    >
      <table class="hosts" aria-rowcount={table.rows + 1}>
        <thead>
          <tr aria-rowindex={1}>
            {[...table.hostColumns, ...table.columns].map((column) => (
              <Heading key={column.key} column={column} sort={table.sort} setView={setView} />
            ))}
          </tr>
        </thead>
        <tbody>
          <tr style={{ height: `${table.start * ROW_PIXELS}px` }} />
          {rows}
          <tr style={{ height: `${rowsBelow * ROW_PIXELS}px` }} />
        </tbody>
      </table>
      {table.rows === 0 && <p class="nothing">No rows match.</p>}
    </section>
  );
}
