import type { Triage, TriageGroup } from "playproof";
import { countOf, visible } from "../../page/format";
import { MARKS } from "../../page/marks";
import type { ViewProps } from "../../page/view";
import { Card } from "../common/Card";
import { More } from "../common/More";
import { Prose } from "../common/Prose";
import { Bar } from "./Bar";

/** The first action and, once the outcome is chosen, what is known of such hosts. */
function Advice({ group, inFull }: { group: TriageGroup; inFull: boolean }) {
  return (
    <div class="advice">
      <p class="faint">
        <Prose text={inFull ? `${group.known} ${group.action}` : group.action} />
      </p>
      <More items={group.tasks} first={2}>
        {(tasks) =>
          tasks.map((task, index) => (
            <p key={index}>
              {countOf(task.hosts.length, "host")} in <code>{visible(task.name)}</code>
            </p>
          ))
        }
      </More>
    </div>
  );
}

export function Execution({ triage, view, setView }: ViewProps & { triage: Triage }) {
  return (
    <Card title="Execution" note="What happened to the hosts, worst first">
      {triage.groups.map((group) => {
        const { outcome, hosts } = group;
        const pressed = view.outcome === outcome;
        const filter = () => setView({ outcome: pressed ? "" : outcome, only: "" });
        return (
          <div key={outcome} title={group.known}>
            <Bar state={outcome} count={hosts.length} total={triage.hosts} pressed={pressed} onClick={filter} />
            {(pressed || !["good", "change"].includes(MARKS[outcome].tone)) && (
              <Advice group={group} inFull={pressed} />
            )}
          </div>
        );
      })}
    </Card>
  );
}
