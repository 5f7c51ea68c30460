import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Column, TableWindow } from "../../data/model";
import type { Causes } from "../../page/causes";
import { countOf, visible } from "../../page/format";
import { useSize } from "../../page/useSize";
import type { SetView } from "../../page/view";
import { HostRow, isNumeric } from "./HostRow";
import { useRowKeys } from "./useRowKeys";
import { fitColumns } from "./widths";

/** Only so many rows are in the document: those in sight, and some above and below. */
export const WINDOW_ROWS = 40;
const STEP_ROWS = 8;
const ROW_EMS = 2.43;

function Heading({ column, width, sort, setView }: { column: Column; width?: number; sort: string; setView: SetView }) {
  const descending = `-${column.key}`;
  const direction = sort === column.key ? "ascending" : sort === descending ? "descending" : undefined;
  const descendsNext = direction ? direction === "ascending" : isNumeric(column);
  return (
    <th
      scope="col"
      aria-sort={direction}
      class={isNumeric(column) ? "number" : undefined}
      style={{ width: `${width}px` }}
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
  causes: Causes;
  onScroll(start: number): void;
  setView: SetView;
}

export function HostTable({ table, queryText, causes, onScroll, setView }: Props) {
  const scroller = useRef<HTMLElement>(null);
  const size = useSize(scroller);
  const rowHeight = Math.round(size.font * ROW_EMS);
  const keys = useRowKeys(scroller, table.rows, rowHeight);
  useLayoutEffect(() => {
    if (queryText) scroller.current?.scrollTo({ top: 0 });
  }, [queryText]);
  const follow = (top: number) => onScroll(Math.max(0, Math.floor(top / rowHeight / STEP_ROWS) - 1) * STEP_ROWS);
  // A keystroke redraws the page before its answer comes, and the old rows need no part in that.
  const rows = useMemo(
    () =>
      table.window.map((row, offset) => {
        const index = table.start + offset;
        return <HostRow key={index} index={index} row={row} table={table} causes={causes} setView={setView} />;
      }),
    [table, causes, setView],
  );
  const columns = [...table.leading, ...table.columns, ...table.trailing];
  const { widths, outOfSight } = fitColumns(columns, size);
  const rowsBelow = table.rows - table.start - table.window.length;
  return (
    <>
      <section
        ref={scroller}
        class="scroller"
        aria-label="Host table"
        tabIndex={-1}
        style={{ "--row": `${rowHeight}px`, scrollPaddingLeft: `${widths[0]}px` }}
        onScroll={({ currentTarget }) => follow(currentTarget.scrollTop)}
        {...keys}
      >
        <table class="hosts" aria-rowcount={table.rows + 1}>
          <thead>
            <tr aria-rowindex={1}>
              {columns.map((column, at) => (
                <Heading key={column.key} column={column} width={widths[at]} sort={table.sort} setView={setView} />
              ))}
            </tr>
          </thead>
          <tbody>
            <tr key="above" style={{ height: `${table.start * rowHeight}px` }} />
            {rows}
            <tr key="below" style={{ height: `${rowsBelow * rowHeight}px` }} />
          </tbody>
        </table>
        {table.rows === 0 && <p class="nothing">No rows match.</p>}
      </section>
      {outOfSight > 0 && <p class="faint number">Scroll sideways for {countOf(outOfSight, "more column")} →</p>}
    </>
  );
}
