import type { HostChange } from "playproof";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Snapshot } from "../../data/model";
import { termsOf } from "../../data/values";
import { call } from "../../page/client";
import { countOf } from "../../page/format";
import { useReply } from "../../page/useReply";
import type { SetView } from "../../page/view";
import { Card } from "../common/Card";
import { Diagnostics } from "../common/Diagnostics";
import { More } from "../common/More";
import { FieldCounts } from "./FieldCounts";
import { HostDifference } from "./HostDifference";
import { NotCompared } from "./NotCompared";
import { narrow } from "./search";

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

export function Differences({ snapshot, setView }: { snapshot: Snapshot; setView: SetView }) {
  const { answer, problems } = useReply(() => call("compare"), [snapshot]);
  const [search, setSearch] = useState("");
  const [place, setPlace] = useState<string>();
  useLayoutEffect(() => setPlace(undefined), [snapshot]);
  if (problems)
    return (
      <div class="notice bad" role="alert">
        <Diagnostics items={problems} />
      </div>
    );
  if (!answer) return <p class="nothing">Comparing…</p>;

  const { added, removed, changed } = answer;
  const terms = termsOf(search);
  const chosen = answer.field_counts.find(({ path }) => path === place);
  const found = <Host,>(changes: HostChange<Host>[]) => narrow(changes, terms, chosen);
  const gaps = answer.not_compared.filter(
    ({ host }) => place === undefined && terms.every((term) => host?.toLowerCase().includes(term)),
  );
  const different = found(changed);
  const groups: [string, HostChange<string | null>[]][] = [
    ["Global report", found(answer.global ? [answer.global] : [])],
    ["Another outcome or report status", different.filter((change) => !keepsStanding(change))],
    ["Came", found(added)],
    ["Went", found(removed)],
    ["Other report data", different.filter(keepsStanding)],
  ];
  return (
    <>
      <div class="toolbar">
        <p class="headline" role="status">
          {answer.headline}
        </p>
        <input
          type="search"
          aria-label="Search differences"
          placeholder="Search hosts, fields and values"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      </div>
      {answer.diagnostics.length > 0 && (
        <div class="notice warning" role="note">
          <Diagnostics items={answer.diagnostics} />
        </div>
      )}
      <FieldCounts counts={answer.field_counts} chosen={place} onChoose={setPlace} />
      {groups.map(([title, changes]) => (
        <Group key={title} title={title} changes={changes} setView={setView} />
      ))}
      <NotCompared gaps={gaps} setView={setView} />
      {terms.length > 0 && gaps.length === 0 && groups.every(([, changes]) => changes.length === 0) && (
        <p class="nothing">Nothing matches.</p>
      )}
    </>
  );
}
