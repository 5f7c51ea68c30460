import type { HostChange } from "playproof";
import { useState } from "preact/hooks";
import { call } from "../../page/client";
import { countOf } from "../../page/format";
import { useReply } from "../../page/useReply";
import type { Snapshot } from "../../shared/model";
import { Card } from "../common/Card";
import { Diagnostics } from "../common/Diagnostics";
import { More } from "../common/More";
import { HostDifference } from "./HostDifference";

function Group({ title, changes }: { title: string; changes: HostChange<string | null>[] }) {
  if (changes.length === 0) return null;
  return (
    <Card title={title} note={changes[0]?.host === null ? undefined : countOf(changes.length, "host")}>
      <More items={changes} first={10}>
        {(shown) => (
          <ul class="differences">
            {shown.map((change) => (
              <HostDifference key={change.host} change={change} />
            ))}
          </ul>
        )}
      </More>
    </Card>
  );
}

const keepsStanding = ({ before, after }: HostChange) =>
  before.outcome === after.outcome && before.report === after.report;

export function Differences({ snapshot }: { snapshot: Snapshot }) {
  const { answer, problems } = useReply(() => call("compare"), [snapshot]);
  const [search, setSearch] = useState("");
  if (problems)
    return (
      <div class="notice bad" role="alert">
        <Diagnostics items={problems} />
      </div>
    );
  if (!answer) return <p class="nothing">Comparing…</p>;

  const has = (text: string) => text.toLowerCase().includes(search.toLowerCase());
  const found = (changes: HostChange[]) =>
    changes.filter(({ host, fields }) => has(host) || fields.some(({ label }) => has(label)));
  const { added, removed, changed, unchanged } = answer;
  return (
    <>
      <div class="toolbar">
        <p class="headline" role="status">
          {answer.same
            ? `No difference in ${countOf(unchanged, "host")}`
            : `${added.length} came, ${removed.length} went, ${changed.length} differ, ${unchanged} are the same`}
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
      <Group title="Came" changes={found(added)} />
      <Group title="Went" changes={found(removed)} />
      <Group
        title="Another outcome or report status"
        changes={found(changed).filter((change) => !keepsStanding(change))}
      />
      <Group title="Other report data" changes={found(changed).filter(keepsStanding)} />
      <Group title="Global report" changes={answer.global ? [answer.global] : []} />
    </>
  );
}
