import type { Column, Row, TableSummary } from "../../data/model";
import { countOf, visible } from "../../page/format";
import type { SetView } from "../../page/view";
import { Badge } from "../common/Badge";
import { HostLink } from "../common/HostLink";
import { Prose } from "../common/Prose";
import { Value } from "../common/Value";

/** Every column has room for so many characters. */
const SHORT_TEXT = 6;

export const isNumeric = ({ kind }: Column): boolean => kind === "number" || kind === "bytes" || kind === "share";

function Content({ column, value }: { column: Column; value: unknown }) {
  if (typeof value === "number" && column.kind === "list")
    return <span>{value === 0 ? "none" : countOf(value, "item")}</span>;
  if (typeof value !== "number" || column.kind !== "share") return <Value value={value} name={column.name} />;
  return (
    <span class="share change">
      <span class="track">
        <span style={{ width: `${Math.min(value, 1) * 100}%` }} />
      </span>
      {Math.round(value * 100)}%
    </span>
  );
}

function Cell({ column, value }: { column: Column; value: unknown }) {
  const text = visible(typeof value === "string" ? value : JSON.stringify(value ?? ""));
  const isRounded = typeof value === "number" && (column.kind === "share" || column.kind === "bytes");
  return (
    <td
      class={isNumeric(column) ? "number" : undefined}
      title={text.length > SHORT_TEXT && !isRounded ? text : undefined}
    >
      <Content column={column} value={value} />
    </td>
  );
}

function HostCell({ name, row: { outcome, task, status } }: { name: string; row: Row }) {
  if (name === "task") return task ? <td title={visible(task)}>{visible(task)}</td> : <td />;
  const state = name === "outcome" ? outcome : status;
  const absence = name === "outcome" ? "not recorded" : "none";
  return <td>{state ? <Badge state={state} /> : <span class="unknown">{absence}</span>}</td>;
}

interface Props {
  row: Row;
  index: number;
  table: TableSummary;
  setView: SetView;
}

export function HostRow({ row, index, table: { hostColumns, columns }, setView }: Props) {
  return (
    <tr aria-rowindex={index + 2}>
      <th scope="row">
        <HostLink host={row.host} setView={setView} />
      </th>
      {hostColumns.slice(1).map(({ key }) => (
        <HostCell key={key} name={key} row={row} />
      ))}
      {row.reason === null
        ? columns.map((column, at) => <Cell key={column.key} column={column} value={row.cells[at]} />)
        : columns.length > 0 && (
            <td colSpan={columns.length} class="faint" title={visible(row.reason)}>
              <Prose text={row.reason} />
            </td>
          )}
    </tr>
  );
}
