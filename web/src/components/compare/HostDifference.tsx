import type { EntryStatus, FieldChange, HostChange, Outcome } from "playproof";
import { countOf, visible } from "../../page/format";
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

function Field({ field: { kind, label, before, after } }: { field: FieldChange }) {
  return (
    <p>
      <code class="place">{visible(label) || "data"}</code> {kind !== "changed" && <span class="faint">{kind} </span>}
      {before !== undefined && <Value value={before} name={label} />}
      {kind === "changed" && " → "}
      {after !== undefined && <Value value={after} name={label} />}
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
