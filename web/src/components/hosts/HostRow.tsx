import type { Column, Row, Share, TableSummary } from "../../data/model";
import { type Causes, meaningOf } from "../../page/causes";
import { countOf, formatCount, formatTime, spaced, visible } from "../../page/format";
import type { State } from "../../page/marks";
import type { SetView } from "../../page/view";
import { Badge } from "../common/Badge";
import { HostLink } from "../common/HostLink";
import { Prose } from "../common/Prose";
import { Value } from "../common/Value";

/** Every column has room for so many characters. */
const SHORT_TEXT = 6;

export const isNumeric = ({ kind }: Column): boolean => kind === "number" || kind === "bytes" || kind === "share";

/** Rounded up, as `df` does. */
function ShareCell({ share: { part, whole } }: { share: Share }) {
  const percent = (100 * part) / whole;
  return (
    <td class="number" title={`${Number(percent.toFixed(4))}%: ${formatCount(part)} of ${formatCount(whole)}`}>
      <span class="share change">
        <span class="track">
          <span style={{ width: `${Math.min(percent, 100)}%` }} />
        </span>
        {Math.ceil(Number(percent.toPrecision(15)))}%
      </span>
    </td>
  );
}

function Cell({ column, value }: { column: Column; value: unknown }) {
  if (column.kind === "share" && value) return <ShareCell share={value as Share} />;
  if (column.kind === "list" && typeof value === "number")
    return <td>{value === 0 ? "none" : countOf(value, "item")}</td>;
  const text =
    typeof value === "number" ? "" : visible(typeof value === "string" ? value : JSON.stringify(value ?? ""));
  const title = value === null ? column.help : text.length > SHORT_TEXT ? text : undefined;
  return (
    <td class={isNumeric(column) ? "number" : undefined} title={title}>
      <Value value={value} name={column.name} />
    </td>
  );
}

function FactCell({ name, fact, causes }: { name: string; fact: string | undefined; causes: Causes }) {
  if (name === "outcome" || name === "report") {
    const absence = name === "outcome" ? "not recorded" : "none";
    return <td>{fact ? <Badge state={fact as State} /> : <span class="unknown">{absence}</span>}</td>;
  }
  if (!fact) return <td />;
  if (name === "cause") return <td title={meaningOf(fact, causes)}>{spaced(fact)}</td>;
  return <td title={visible(fact)}>{name === "time" ? formatTime(fact) : visible(fact)}</td>;
}

interface Props {
  row: Row;
  index: number;
  table: TableSummary;
  causes: Causes;
  setView: SetView;
}

export function HostRow({ row, index, table: { leading, columns, trailing }, causes, setView }: Props) {
  const factCell = ({ key }: Column) => <FactCell key={key} name={key} fact={row.facts[key]} causes={causes} />;
  return (
    <tr aria-rowindex={index + 2} data-row={index}>
      <th scope="row">
        <HostLink host={row.host} setView={setView} />
      </th>
      {leading.slice(1).map(factCell)}
      {row.reason === null
        ? columns.map((column, at) => <Cell key={column.key} column={column} value={row.cells[at]} />)
        : columns.length > 0 && (
            <td colSpan={columns.length} class="faint" title={visible(row.reason)}>
              <Prose text={row.reason} />
            </td>
          )}
      {trailing.map(factCell)}
    </tr>
  );
}
