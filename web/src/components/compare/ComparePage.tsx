import type { RunSummary, Side, Snapshot } from "../../data/model";
import { countOf, visible } from "../../page/format";
import { useDropZone } from "../../page/useDrop";
import type { Actions } from "../../page/useSession";
import type { SetView } from "../../page/view";
import { Badge } from "../common/Badge";
import { Card } from "../common/Card";
import { Diagnostics } from "../common/Diagnostics";
import { FileButton } from "../common/FileButton";
import { More } from "../common/More";
import { isDisputed } from "../overview/CheckVerdict";
import { Differences } from "./Differences";

const TITLES = { earlier: "Earlier run", current: "This run" };

function RunLine({ run, side, actions }: { run: RunSummary; side: Side; actions: Actions }) {
  const other = side === "earlier" ? "current" : "earlier";
  const file = visible(run.file);
  return (
    <div>
      <p class="row">
        <span class="grow">
          {file} <span class="faint">{countOf(run.hosts, "host")}</span>
        </span>
        <Badge state={run.check.check} />
        <button
          type="button"
          class="link"
          aria-label={`Move ${file} to ${TITLES[other].toLowerCase()}`}
          onClick={() => actions.move(run.fileIds, other)}
        >
          {side === "earlier" ? "Move →" : "← Move"}
        </button>
        <button type="button" class="link" aria-label={`Remove ${file}`} onClick={() => actions.close(run.fileIds)}>
          Remove
        </button>
      </p>
      {isDisputed(run) && <Diagnostics items={run.check.diagnostics} />}
    </div>
  );
}

function SideCard({ side, snapshot, actions }: { side: Side; snapshot: Snapshot; actions: Actions }) {
  const title = TITLES[side];
  const zone = useDropZone({
    label: `Drop to add to ${title.toLowerCase()}`,
    take: (files) => actions.open(files, side),
  });
  return (
    <div ref={zone} class="drop-zone">
      <Card title={title} note="One run, or all the slices of one">
        <More items={side === "earlier" ? snapshot.earlierRuns : snapshot.runs} first={4}>
          {(shown) => shown.map((run, index) => <RunLine key={index} run={run} side={side} actions={actions} />)}
        </More>
        <FileButton label={`Add to ${title.toLowerCase()}…`} onFiles={(files) => actions.open(files, side)} />
      </Card>
    </div>
  );
}

export function ComparePage({ setView, ...props }: { snapshot: Snapshot; actions: Actions; setView: SetView }) {
  const { earlierRuns, runs } = props.snapshot;
  // Other runs start a new comparison, so that the last one is never shown under their names.
  const inputs = JSON.stringify([earlierRuns, runs].map((side) => side.map(({ fileIds }) => fileIds)));
  return (
    <>
      <h1>Compare two runs</h1>
      <div class="halves">
        <SideCard side="earlier" {...props} />
        <SideCard side="current" {...props} />
      </div>
      {earlierRuns.length > 0 && runs.length > 0 ? (
        <Differences key={inputs} snapshot={props.snapshot} setView={setView} />
      ) : (
        <p class="nothing">Add or drop a run on each side, or move one across.</p>
      )}
    </>
  );
}
