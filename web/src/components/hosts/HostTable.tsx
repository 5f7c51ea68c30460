import { useLayoutEffect, useRef } from "preact/hooks";
import { visible } from "../../page/format";
import type { SetView } from "../../page/view";
import type { Column, TableWindow } from "../../shared/model";
import { HostRow, isNumeric } from "./HostRow";

/** Only so many rows are in the document: those in sight, and some above and below. */
export const WINDOW_ROWS = 40;
const STEP_ROWS = 8;
/** As in tables.css. */
const ROW_PIXELS = 34;
const CHARACTER_PIXELS = 7.8;
const BADGE_CHARACTERS = 16;

const HOST_COLUMNS: Column[] = [
  { key: "host", name: "Host", kind: "text", help: undefined },
  { key: "outcome", name: "Outcome", kind: "choice", help: "What happened to the host." },
  { key: "report", name: "Report", kind: "choice", help: "What is known about its report." },
];

/** Widths are fixed, so that they do not jump as rows come and go. */
function widthOf({ kind, name }: Column, characters: number): number {
  const least = kind === "share" ? 16 : 10;
  return Math.min(Math.max(least, name.length + 2, characters), 48) * CHARACTER_PIXELS + 22;
}

function Heading({ column, width, sort, setView }: { column: Column; width: number; sort: string; setView: SetView }) {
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
  onScroll(start: number): void;
  setView: SetView;
}

export function HostTable({ table, queryText, onScroll, setView }: Props) {
  const scroller = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (queryText) scroller.current?.scrollTo({ top: 0 });
  }, [queryText]);
  const follow = (top: number) => onScroll(Math.max(0, Math.floor(top / ROW_PIXELS / STEP_ROWS) - 1) * STEP_ROWS);
  const columns = [...HOST_COLUMNS, ...table.columns];
  const lengths = table.lengths.toSpliced(1, 0, BADGE_CHARACTERS, BADGE_CHARACTERS);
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
            {columns.map((column, at) => (
              <Heading
                key={column.key}
                column={column}
                width={widthOf(column, lengths[at] ?? 0)}
                sort={table.sort}
                setView={setView}
              />
            ))}
          </tr>
        </thead>
        <tbody>
          <tr style={{ height: `${table.start * ROW_PIXELS}px` }} />
          {table.window.map((row, offset) => (
            <HostRow
              key={table.start + offset}
              index={table.start + offset}
              row={row}
              columns={table.columns}
              setView={setView}
            />
          ))}
          <tr style={{ height: `${rowsBelow * ROW_PIXELS}px` }} />
        </tbody>
      </table>
      {table.rows === 0 && <p class="nothing">No rows match.</p>}
    </section>
  );
}
