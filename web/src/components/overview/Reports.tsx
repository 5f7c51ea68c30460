import type { Audit } from "playproof";
import type { Snapshot } from "../../data/model";
import { call } from "../../page/client";
import { countOf } from "../../page/format";
import { useReply } from "../../page/useReply";
import type { SetView, ViewProps } from "../../page/view";
import { Card } from "../common/Card";
import { Diagnostics } from "../common/Diagnostics";
import { More } from "../common/More";
import { Prose } from "../common/Prose";
import { Bar } from "./Bar";

function Findings({ audit, setView }: { audit: Audit; setView: SetView }) {
  const summary = `Audit: ${countOf(audit.findings.length, "finding")} in ${countOf(audit.audited, "report")}`;
  if (audit.findings.length === 0) return <p class="faint">{summary}</p>;
  return (
    <details class="notice warning">
      <summary>{summary}</summary>
      <Diagnostics items={audit.findings} setView={setView} />
    </details>
  );
}

export function Reports({ snapshot, view, setView }: ViewProps & { snapshot: Snapshot }) {
  const { reportCounts, triage, hosts } = snapshot;
  // The audit reads every report, so it waits its turn behind the table.
  const audit = useReply(() => new Promise(requestAnimationFrame).then(() => call("audit")), [snapshot]).answer;
  return (
    <Card title="Reports" note="What the hosts published">
      {reportCounts.map(([status, count]) => {
        const pressed = view.report === status;
        const filter = () => setView({ report: pressed ? "" : status, only: "" });
        return (
          <div key={status}>
            <Bar state={status} count={count} total={hosts} pressed={pressed} onClick={filter} />
            <More items={triage?.reports?.problems.filter((problem) => problem.status === status) ?? []} first={2}>
              {(problems) =>
                problems.map((problem, index) => (
                  <p key={index} class="advice faint">
                    {countOf(problem.hosts.length, "host")}:{" "}
                    <Prose text={`${problem.path ? `\`${problem.path}\` ` : ""}${problem.help}`} />
                  </p>
                ))
              }
            </More>
          </div>
        );
      })}
      {audit && audit.audited > 0 && <Findings audit={audit} setView={setView} />}
    </Card>
  );
}
