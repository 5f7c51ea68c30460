import type { Snapshot } from "../../data/model";
import { countOf } from "../../page/format";
import type { ViewProps } from "../../page/view";
import { Checks } from "../checks/Checks";
import { Card } from "../common/Card";
import { Diagnostics } from "../common/Diagnostics";
import { ReportView } from "../common/ReportView";
import { Hosts } from "../hosts/Hosts";
import { Execution } from "./Execution";
import { HostMap } from "./HostMap";
import { Reports } from "./Reports";
import { RunCard } from "./RunCard";
import { RunList } from "./RunList";

const HOSTS_IN_NARROW_MAP = 2500;

export function RunPage({ snapshot, ...viewProps }: ViewProps & { snapshot: Snapshot }) {
  const { runs, triage, hosts } = snapshot;
  const globalRun = runs.findLast(({ global }) => global);
  const onlyRun = runs.length === 1 ? runs[0] : undefined;
  return (
    <>
      {onlyRun ? (
        <>
          <h1 class="off-screen">A run of {countOf(hosts, "host")}</h1>
          <RunCard run={onlyRun} />
        </>
      ) : (
        <RunList runs={runs} hosts={hosts} />
      )}
      {triage && triage.diagnostics.length > 0 && (
        <div class="notice neutral" role="note">
          <Diagnostics items={triage.diagnostics} />
        </div>
      )}
      {hosts > 0 && (
        <div class={hosts > HOSTS_IN_NARROW_MAP ? "overview wide-map" : "overview"}>
          {triage && <Execution triage={triage} {...viewProps} />}
          {snapshot.reportCounts.length > 0 && <Reports snapshot={snapshot} {...viewProps} />}
          {triage && <HostMap triage={triage} {...viewProps} />}
        </div>
      )}
      {globalRun?.global && (
        <Card title="Global report">
          <ReportView entry={globalRun.global} schema={globalRun.schema} />
        </Card>
      )}
      {snapshot.checksFiles.length > 0 && <Checks files={snapshot.checksFiles} {...viewProps} />}
      {hosts > 0 && <Hosts snapshot={snapshot} {...viewProps} />}
    </>
  );
}
