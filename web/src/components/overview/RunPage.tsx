import { countOf } from "../../page/format";
import type { ViewProps } from "../../page/view";
import type { Snapshot } from "../../shared/model";
import { Card } from "../common/Card";
import { Diagnostics } from "../common/Diagnostics";
import { More } from "../common/More";
import { ReportView } from "../common/ReportView";
import { HostPanel } from "../hosts/HostPanel";
import { Hosts } from "../hosts/Hosts";
import { Execution } from "./Execution";
import { HostMap } from "./HostMap";
import { Reports } from "./Reports";
import { RunCard } from "./RunCard";

export function RunPage({ snapshot, ...viewProps }: ViewProps & { snapshot: Snapshot }) {
  const { runs, triage, hosts } = snapshot;
  const { view, setView } = viewProps;
  const globalRun = runs.findLast(({ global }) => global);
  // A run that failed its check must never be among those that are folded away.
  const doubtfulFirst = runs.toSorted(
    (a, b) => Number(a.check.state === "consistent") - Number(b.check.state === "consistent"),
  );
  return (
    <>
      <h1 class={runs.length > 1 ? undefined : "off-screen"}>
        {countOf(hosts, "host")} in {countOf(runs.length, "run")}
      </h1>
      <More items={doubtfulFirst} first={3}>
        {(shown) => shown.map((run, index) => <RunCard key={index} run={run} />)}
      </More>
      {triage && triage.diagnostics.length > 0 && (
        <div class="notice neutral" role="note">
          <Diagnostics items={triage.diagnostics} />
        </div>
      )}
      {hosts > 0 && (
        <div class="overview">
          {triage && <Execution triage={triage} {...viewProps} />}
          <div class="stack">
            {triage && <HostMap triage={triage} {...viewProps} />}
            <Reports snapshot={snapshot} {...viewProps} />
          </div>
        </div>
      )}
      {globalRun?.global && (
        <Card title="Global report">
          <ReportView entry={globalRun.global} schema={globalRun.schema} />
        </Card>
      )}
      {hosts > 0 && <Hosts snapshot={snapshot} {...viewProps} />}
      {view.host && <HostPanel name={view.host} snapshot={snapshot} onClose={() => setView({ host: "" })} />}
    </>
  );
}
