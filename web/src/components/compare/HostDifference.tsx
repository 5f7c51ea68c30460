import type { EntryStatus, FieldChange, HostChange, Outcome } from "playproof";
import { countOf, visible } from "../../page/format";
import { isRecord } from "../../shared/columns";
import { Badge } from "../common/Badge";
import { More } from "../common/More";
import { Value } from "../common/Value";

type Standing = Outcome | EntryStatus | null;

function Shift({ label, before, after }: { label: string; before: Standing; after: Standing }) {
  if (before === after) return null;
  return (
    <span class="shift">
      <span class="faint">{label}</span> {before && <Badge state={before} />} {before && after && "→"}{" "}
      {after && <Badge state={after} />}
    </span>
  );
}

const MEMBERS_SHOWN = 12;

/** A whole item that came or went reads as its fields. */
function Content({ value, name }: { value: unknown; name: string }) {
  const members = isRecord(value) ? Object.entries(value) : [];
  if (members.length === 0 || members.length > MEMBERS_SHOWN) return <Value value={value} name={name} />;
  return (
    <>
      {members.map(([key, field]) => (
        <span key={key} class="member">
          <span class="faint">{visible(key)}</span> <Value value={field} name={key} />
        </span>
      ))}
    </>
  );
}

function Field({ field: { kind, label, before, after } }: { field: FieldChange }) {
  return (
    <p>
      <code class="place">{visible(label) || "data"}</code> {kind !== "changed" && <span class="faint">{kind} </span>}
      {before !== undefined && <Content value={before} name={label} />}
      {kind === "changed" && " → "}
      {after !== undefined && <Content value={after} name={label} />}
    </p>
  );
}

export function HostDifference({ change }: { change: HostChange<string | null> }) {
  const { host, before, after, fields, more_fields } = change;
  return (
    <li>
      <strong>{visible(host ?? "All hosts")}</strong>
      <div>
        <Shift label="outcome" before={before.outcome} after={after.outcome} />
        <Shift label="report" before={before.report} after={after.report} />
        {before.report && after.report && before.report !== after.report && (
          <span class="faint">Fields are not compared.</span>
        )}
        <More items={fields} first={4}>
          {(shown) => shown.map((field) => <Field key={field.kind + field.path} field={field} />)}
        </More>
        {more_fields > 0 && <p class="faint">{countOf(more_fields, "more field")} not listed.</p>}
      </div>
    </li>
  );
}
