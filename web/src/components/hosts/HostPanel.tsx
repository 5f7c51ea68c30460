import type { Counters, Target } from "playproof";
import type { HostDetail, Snapshot } from "../../data/model";
import type { Causes } from "../../page/causes";
import { call } from "../../page/client";
import { formatTime, visible } from "../../page/format";
import { useReply } from "../../page/useReply";
import { Badge } from "../common/Badge";
import { Diagnostics } from "../common/Diagnostics";
import { Dialog } from "../common/Dialog";
import { Prose } from "../common/Prose";
import { ReportView } from "../common/ReportView";
import { Value } from "../common/Value";
import { Failures, Task } from "./Failures";

const originOf = ({ file, time }: Pick<HostDetail, "file" | "time">) =>
  visible(time ? `${file}, ${formatTime(time)}` : file);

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

function OtherRuns({ others }: Pick<HostDetail, "others">) {
  if (others.length === 0) return null;
  return (
    <>
      <h3>In other runs</h3>
      {others.map((other, index) => (
        <p key={index}>
          <Badge state={other.outcome} /> in {originOf(other)}.{" "}
          <span class="faint">
            {other.replaced ? "A later run replaced it." : "It does not replace the one above."}
          </span>
        </p>
      ))}
    </>
  );
}

function Standing({ host, target, causes }: { host: HostDetail; target: Target; causes: Causes }) {
  const { outcome, impact, groups, failed_task, last_task, failures } = target;
  const task = failed_task ?? last_task;
  return (
    <>
      <p class="headline">
        <Badge state={outcome} /> {impact && <span class="faint">impact: {impact} </span>}
        {host.inferred && <span class="faint">(inferred from counters)</span>}
      </p>
      <p>
        <Prose text={host.known ?? ""} />
      </p>
      {task && (
        <p>
          {failed_task ? "In the task" : "Last seen in the task"} <Task task={task} />
        </p>
      )}
      {host.actions.map((action, index) => (
        <p key={action} class="notice neutral">
          <strong>{index === 0 ? "First action:" : "Then:"}</strong> <Prose text={action} />
        </p>
      ))}
      {groups && groups.length > 0 && <p>Groups: {visible(groups.join(", "))}</p>}
      <OtherRuns others={host.others} />
      <Failures failures={failures ?? []} causes={causes} />
      <h3>Counters</h3>
      <Recap counters={target.counters} />
    </>
  );
}

function Details({ host, causes }: { host: HostDetail; causes: Causes }) {
  const { target, entry, check, diagnostics, findings } = host;
  return (
    <>
      <p class="faint">From {originOf(host)}</p>
      {target && <Standing host={host} target={target} causes={causes} />}
      {diagnostics.length > 0 && <h3>Diagnostics</h3>}
      <Diagnostics items={diagnostics} />
      {findings && <h3>Audit findings</h3>}
      {findings?.length === 0 ? (
        <p class="faint">None: the report's fields agree with each other.</p>
      ) : (
        <Diagnostics items={findings ?? []} />
      )}
      <h3>Report</h3>
      {entry && check !== "consistent" && (
        <p>
          Its run: <Badge state={check} />
        </p>
      )}
      {entry ? (
        <ReportView entry={entry} schema={host.schema} />
      ) : (
        <p class="faint">This run has no report for the host.</p>
      )}
    </>
  );
}

export function HostPanel({ name, snapshot, onClose }: { name: string; snapshot: Snapshot; onClose(): void }) {
  const { answer, problems } = useReply(() => call("host", name), [name, snapshot]);
  return (
    <Dialog title={visible(name)} onClose={onClose}>
      <Diagnostics items={problems ?? []} />
      {answer === null && <p>This run has no host of that name.</p>}
      {answer && <Details host={answer} causes={snapshot.triage?.causes} />}
    </Dialog>
  );
}
