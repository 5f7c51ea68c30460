import type { EntryStatus, FieldChange, HostChange, Outcome } from "playproof";
import { isRecord } from "../../data/values";
import { countOf, formatBytes, literal, spaced, visible } from "../../page/format";
import type { SetView } from "../../page/view";
import { Badge } from "../common/Badge";
import { HostLink } from "../common/HostLink";
import { More } from "../common/More";
import { Value } from "../common/Value";

type Standing = Outcome | EntryStatus | null;

/** A host that came or went has one side only. Any other says "none" for the side that has nothing. */
function Shift({
  label,
  before,
  after,
  isOneSided,
}: {
  label: string;
  before: Standing;
  after: Standing;
  isOneSided: boolean;
}) {
  if (before === after) return null;
  const sideOf = (state: Standing) =>
    state ? <Badge state={state} /> : !isOneSided && <span class="unknown">none</span>;
  return (
    <span class="shift">
      <span class="faint">{label}</span> {sideOf(before)} {!isOneSided && "→"} {sideOf(after)}
    </span>
  );
}

const MEMBERS_SHOWN = 12;

/** In a difference, `"1"` must not look like `1`, nor `"yes"` like `true`. */
function Exact({ value, name }: { value: unknown; name: string }) {
  if (typeof value === "number" || (typeof value === "object" && value !== null))
    return <Value value={value} name={name} />;
  return <code>{literal(value)}</code>;
}

/** A whole item that came or went reads as its fields. */
function Content({ value, name }: { value: unknown; name: string }) {
  const members = isRecord(value) ? Object.entries(value) : [];
  if (members.length === 0 || members.length > MEMBERS_SHOWN) return <Exact value={value} name={name} />;
  return (
    <>
      {members.map(([key, field]) => (
        <span key={key} class="member">
          <span class="faint">{visible(key)}</span> <Exact value={field} name={key} />
        </span>
      ))}
    </>
  );
}

/** Two sizes can be rounded to the same text, so their difference is spelt out. */
function Growth({ by }: { by: number }) {
  return <span class="faint">{` (${by > 0 ? "+" : ""}${formatBytes(by)})`}</span>;
}

function Field({ field: { kind, label, before, after } }: { field: FieldChange }) {
  return (
    <p>
      <code class="faint">{visible(label) || "data"}</code> {kind !== "changed" && <strong>{spaced(kind)} </strong>}
      {kind === "no_longer_known" && <span class="faint">was </span>}
      {before !== undefined && <Content value={before} name={label} />}
      {kind === "changed" && " → "}
      {after !== undefined && kind !== "no_longer_known" && <Content value={after} name={label} />}
      {label.endsWith("_bytes") && typeof before === "number" && typeof after === "number" && (
        <Growth by={after - before} />
      )}
    </p>
  );
}

export function HostDifference({ change, setView }: { change: HostChange<string | null>; setView: SetView }) {
  const { host, before, after, fields, more_fields } = change;
  const isOneSided = host !== null && !(before.outcome && after.outcome);
  return (
    <li>
      <div>
        {host !== null && after.outcome ? <HostLink host={host} setView={setView} /> : visible(host ?? "All hosts")}
      </div>
      <div>
        <Shift label="outcome" before={before.outcome} after={after.outcome} isOneSided={isOneSided} />
        <Shift label="report" before={before.report} after={after.report} isOneSided={isOneSided} />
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
