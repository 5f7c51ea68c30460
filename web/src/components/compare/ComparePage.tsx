import { countOf, visible } from "../../page/format";
import type { Actions } from "../../page/useSession";
import type { RunSummary, Snapshot } from "../../shared/model";
import { Card } from "../common/Card";
import { Diagnostics } from "../common/Diagnostics";
import { FileButton } from "../common/FileButton";
import { More } from "../common/More";
import { CheckBadge } from "../overview/CheckVerdict";
import { Differences } from "./Differences";

function Side({ title, runs, onFiles }: { title: string; runs: RunSummary[]; onFiles(files: File[]): void }) {
  return (
    <Card title={title} note="One run, or all the slices of one">
      <More items={runs} first={4}>
        {(shown) =>
          shown.map((run, index) => (
            <div key={index}>
              <p class="row">
                <span class="grow">
                  {visible(run.file)} <span class="faint">{countOf(run.hosts, "host")}</span>
                </span>
                <CheckBadge check={run.check} />
              </p>
              <Diagnostics items={run.check.diagnostics} />
            </div>
          ))
        }
      </More>
      <FileButton label={`Add to ${title.toLowerCase()}…`} onFiles={onFiles} />
    </Card>
  );
}

export function ComparePage({ snapshot, actions }: { snapshot: Snapshot; actions: Actions }) {
  const { earlierRuns, runs } = snapshot;
  return (
    <>
      <h1>Compare two runs</h1>
      <div class="halves">
        <Side title="Earlier run" runs={earlierRuns} onFiles={(files) => actions.open(files, "earlier")} />
        <Side title="This run" runs={runs} onFiles={actions.open} />
      </div>
      {earlierRuns.length > 0 && runs.length > 0 ? (
        <Differences snapshot={snapshot} />
      ) : (
        <p class="nothing">Add a run to each side, or give a file that is already open its role under Files.</p>
      )}
    </>
  );
}
