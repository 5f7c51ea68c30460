import type { RowName } from "playproof";
import type { ComponentChildren } from "preact";
import type { CheckSummary } from "../../data/questions";
import { spaced, visible } from "../../page/format";
import type { SetView } from "../../page/view";
import { HostLink } from "../common/HostLink";
import { More } from "../common/More";
import { Value } from "../common/Value";

interface Props<T> {
  rows: T[];
  setView: SetView;
  children: (row: T) => ComponentChildren;
}

function Rows<T extends RowName>({ rows, setView, children }: Props<T>) {
  return (
    <More items={rows} first={10}>
      {(shown) => (
        <ul>
          {shown.map((row, index) => (
            <li key={index}>
              {row.host === null ? "The global report" : <HostLink host={row.host} setView={setView} />}
              {children(row)}
            </li>
          ))}
        </ul>
      )}
    </More>
  );
}

/** The values that broke a check, and why it cannot tell for other hosts. */
export function CheckRows({ check: { failed, unknown }, setView }: { check: CheckSummary; setView: SetView }) {
  if (failed.length + unknown.length === 0) return null;
  return (
    <details>
      <summary class="faint">Values and reasons</summary>
      <Rows rows={failed} setView={setView}>
        {({ values }) =>
          Object.entries(values).map(([name, value], index) => (
            <span key={name}>
              {index === 0 ? ": " : ", "}
              <code>{visible(name)}</code> = <Value name={name} value={value} />
            </span>
          ))
        }
      </Rows>
      <Rows rows={unknown} setView={setView}>
        {({ reason }) => <span class="unknown">: unknown ({spaced(reason)})</span>}
      </Rows>
    </details>
  );
}
