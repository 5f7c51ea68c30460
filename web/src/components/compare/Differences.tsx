import type { HostChange } from "playproof";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Snapshot } from "../../data/model";
import { call } from "../../page/client";
import { countOf, formatCount } from "../../page/format";
import { useReply } from "../../page/useReply";
import type { SetView } from "../../page/view";
import { Card } from "../common/Card";
import { Diagnostics } from "../common/Diagnostics";
import { More } from "../common/More";
import { FieldCounts, placeOf } from "./FieldCounts";
import { HostDifference } from "./HostDifference";

interface GroupProps {
  title: string;
  changes: HostChange<string | null>[];
  setView: SetView;
}

function Group({ title, changes, setView }: GroupProps) {
  if (changes.length === 0) return null;
  return (
    <Card title={title} note={changes[0]?.host === null ? undefined : countOf(changes.length, "host")}>
      <More items={changes} first={10}>
        {(shown) => (
          <ul class="differences">
            {shown.map((change) => (
              <HostDifference key={change.host} change={change} setView={setView} />
            ))}
          </ul>
        )}
      </More>
    </Card>
  );
}

const keepsStanding = ({ before, after }: HostChange) =>
  before.outcome === after.outcome && before.report === after.report;

/** The hosts whose name has `term`, and of the others the fields that have it. A `place` keeps only that field. */
function narrow(changes: HostChange[], term: string, place: string): HostChange[] {
  if (!term && !place) return changes;
  return changes.flatMap((change) => {
    const isNamed = change.host.toLowerCase().includes(term);
    const fields = change.fields.filter(
      (field) => (isNamed || field.label.toLowerCase().includes(term)) && (!place || placeOf(field) === place),
    );
    return fields.length > 0 || (isNamed && !place) ? [{ ...change, fields }] : [];
  });
}

export function Differences({ snapshot, setView }: { snapshot: Snapshot; setView: SetView }) {
  const { answer, problems } = useReply(() => call("compare"), [snapshot]);
  const [search, setSearch] = useState("");
  const [place, setPlace] = useState("");
  useLayoutEffect(() => setPlace(""), [snapshot]);
  if (problems)
    return (
      <div class="notice bad" role="alert">
        <Diagnostics items={problems} />
      </div>
    );
  if (!answer) return <p class="nothing">Comparing…</p>;

  const { added, removed, changed, unchanged } = answer;
  const found = (changes: HostChange[]) => narrow(changes, search.trim().toLowerCase(), place);
  const different = found(changed);
  const groups: [string, HostChange<string | null>[]][] = [
    ["Another outcome or report status", different.filter((change) => !keepsStanding(change))],
    ["Came", found(added)],
    ["Went", found(removed)],
    ["Other report data", different.filter(keepsStanding)],
    ["Global report", answer.global ? [answer.global] : []],
  ];
  return (
    <>
      <div class="toolbar">
        <p class="headline" role="status">
          {answer.same
            ? `No difference in ${countOf(unchanged, "host")}`
            : `${formatCount(added.length)} came, ${formatCount(removed.length)} went, ${formatCount(changed.length)} different, ${formatCount(unchanged)} the same`}
        </p>
        <input
          type="search"
          aria-label="Search differences"
          placeholder="Search hosts and fields"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      </div>
      {answer.diagnostics.length > 0 && (
        <div class="notice warning" role="note">
          <Diagnostics items={answer.diagnostics} />
        </div>
      )}
      <FieldCounts changes={changed} chosen={place} onChoose={setPlace} />
      {groups.map(([title, changes]) => (
        <Group key={title} title={title} changes={changes} setView={setView} />
      ))}
      {!answer.same && groups.every(([, changes]) => changes.length === 0) && <p class="nothing">Nothing matches.</p>}
    </>
  );
}
