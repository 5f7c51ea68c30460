import { countOf, visible } from "../../page/format";
import type { SetView } from "../../page/view";
import type { Column, Row } from "../../shared/model";
import { Badge } from "../common/Badge";
import { Prose } from "../common/Prose";
import { Value } from "../common/Value";

export const isNumeric = ({ kind }: Column): boolean => kind === "number" || kind === "bytes" || kind === "share";

function Cell({ column, value }: { column: Column; value: unknown }) {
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

export function HostRow({
  row,
  index,
  columns,
  setView,
}: {
  row: Row;
  index: number;
  columns: Column[];
  setView: SetView;
}) {
  return (
    <tr aria-rowindex={index + 2}>
      <th scope="row">
        <button type="button" class="link" title={visible(row.host)} onClick={() => setView({ host: row.host })}>
          {visible(row.host)}
        </button>
      </th>
      <td>{row.outcome ? <Badge state={row.outcome} /> : <span class="unknown">not recorded</span>}</td>
      <td>{row.status ? <Badge state={row.status} /> : <span class="unknown">none</span>}</td>
      {row.reason === null
        ? columns.map((column, at) => (
            <td key={column.key} class={isNumeric(column) ? "number" : undefined}>
              <Cell column={column} value={row.cells[at]} />
            </td>
          ))
        : columns.length > 0 && (
            <td colSpan={columns.length} class="faint">
              <Prose text={row.reason} />
            </td>
          )}
    </tr>
  );
}
