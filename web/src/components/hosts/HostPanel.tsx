import type { Counters, TaskLocation } from "playproof";
import type { HostDetail, Snapshot } from "../../data/model";
import { call } from "../../page/client";
import { visible } from "../../page/format";
import { useReply } from "../../page/useReply";
import { Badge } from "../common/Badge";
import { Diagnostics } from "../common/Diagnostics";
import { Dialog } from "../common/Dialog";
import { Prose } from "../common/Prose";
import { ReportView } from "../common/ReportView";
import { Value } from "../common/Value";

function Task({ task: { name, file, line } }: { task: TaskLocation }) {
  return (
    <p>
      In the task <code>{visible(name)}</code>{" "}
      {file && (
        <span class="faint">
          {visible(file)}
          {line && `:${line}`}
        </span>
      )}
    </p>
  );
}

function Recap({ counters }: { counters: Counters | null }) {
  if (!counters) return <p class="faint">The recap has no row for this host.</p>;
  return (
    <>
      <dl class="counters">
        {Object.entries(counters).map(([name, count]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <Value value={count} name={name} />
            </dd>
          </div>
        ))}
      </dl>
      <p class="faint">
        <code>ok</code> includes changed tasks and ignored failures, so it is no success rate.
      </p>
    </>
  );
}

function Details({ host }: { host: HostDetail }) {
  const { target, advice, entry, diagnostics, findings } = host;
  return (
    <>
      {target && (
        <>
          <p class="headline">
            <Badge state={target.outcome} /> {host.inferred && <span class="faint">inferred from counters</span>}
          </p>
          {advice && (
            <p>
              <Prose text={advice.known} />
            </p>
          )}
          {target.failed_task && <Task task={target.failed_task} />}
          {advice && (
            <p class="notice neutral">
              <strong>First action:</strong> <Prose text={advice.action} />
            </p>
          )}
          <h3>Counters</h3>
          <Recap counters={target.counters} />
        </>
      )}
      {diagnostics.length > 0 && <h3>Diagnostics</h3>}
      <Diagnostics items={diagnostics} />
      {findings && <h3>Audit findings</h3>}
      {findings?.length === 0 ? (
        <p class="faint">None: the report's fields agree with each other.</p>
      ) : (
        <Diagnostics items={findings ?? []} />
      )}
      <h3>Report</h3>
      {entry ? (
        <ReportView entry={entry} schema={host.schema} />
      ) : (
        <p class="faint">This run has no report for the host.</p>
      )}
      <p class="faint">From {visible(host.file)}</p>
    </>
  );
}

export function HostPanel({ name, snapshot, onClose }: { name: string; snapshot: Snapshot; onClose(): void }) {
  const { answer, problems } = useReply(() => call("host", name), [name, snapshot]);
  return (
    <Dialog title={visible(name)} onClose={onClose}>
      <Diagnostics items={problems ?? []} />
      {answer === null && <p>This run has no host of that name.</p>}
      {answer && <Details host={answer} />}
    </Dialog>
  );
}
