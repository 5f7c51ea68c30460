import type { Triage, TriageGroup } from "playproof";
import { countOf, visible } from "../../page/format";
import { MARKS } from "../../page/marks";
import type { ViewProps } from "../../page/view";
import { Card } from "../common/Card";
import { More } from "../common/More";
import { Prose } from "../common/Prose";
import { Bar } from "./Bar";

function Advice({ group }: { group: TriageGroup }) {
  return (
    <div class="advice">
      <p>
        <Prose text={group.known} />{" "}
        <span class="faint">
          <Prose text={group.action} />
        </span>
      </p>
      <More items={group.tasks} first={2}>
        {(tasks) =>
          tasks.map((task, index) => (
            <p key={index} class="faint">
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
          <div key={outcome}>
            <Bar state={outcome} count={hosts.length} total={triage.hosts} pressed={pressed} onClick={filter} />
            {(pressed || !["good", "change"].includes(MARKS[outcome].tone)) && <Advice group={group} />}
          </div>
        );
      })}
    </Card>
  );
}
