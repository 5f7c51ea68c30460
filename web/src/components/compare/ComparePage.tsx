import type { Side, Snapshot } from "../../data/model";
import { countOf, visible } from "../../page/format";
import type { Actions } from "../../page/useSession";
import type { SetView } from "../../page/view";
import { Card } from "../common/Card";
import { Diagnostics } from "../common/Diagnostics";
import { FileButton } from "../common/FileButton";
import { More } from "../common/More";
import { CheckBadge } from "../overview/CheckVerdict";
import { Differences } from "./Differences";

const TITLES = { earlier: "Earlier run", current: "This run" };

function SideCard({ side, snapshot, actions }: { side: Side; snapshot: Snapshot; actions: Actions }) {
  const other = side === "earlier" ? "current" : "earlier";
  const runs = side === "earlier" ? snapshot.earlierRuns : snapshot.runs;
  return (
    <Card title={TITLES[side]} note="One run, or all the slices of one">
      <More items={runs} first={4}>
        {(shown) =>
          shown.map((run, index) => (
            <div key={index}>
              <p class="row">
                <span class="grow">
                  {visible(run.file)} <span class="faint">{countOf(run.hosts, "host")}</span>
                </span>
                <CheckBadge check={run.check} />
                <button
                  type="button"
                  class="link"
                  aria-label={`Move ${visible(run.file)} to ${TITLES[other].toLowerCase()}`}
                  onClick={() => actions.move(run.fileId, other)}
                >
                  {side === "earlier" ? "Move →" : "← Move"}
                </button>
              </p>
              <Diagnostics items={run.check.diagnostics} />
            </div>
          ))
        }
      </More>
      <FileButton label={`Add to ${TITLES[side].toLowerCase()}…`} onFiles={(files) => actions.open(files, side)} />
    </Card>
  );
}

export function ComparePage({ setView, ...props }: { snapshot: Snapshot; actions: Actions; setView: SetView }) {
  const { earlierRuns, runs } = props.snapshot;
  return (
    <>
      <h1>Compare two runs</h1>
      <div class="halves">
        <SideCard side="earlier" {...props} />
        <SideCard side="current" {...props} />
      </div>
      {earlierRuns.length > 0 && runs.length > 0 ? (
        <Differences snapshot={props.snapshot} setView={setView} />
      ) : (
        <p class="nothing">Add or drop a run on each side, or move one across.</p>
      )}
    </>
  );
}
