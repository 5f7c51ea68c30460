import type { Triage, TriageGroup } from "playproof";
import { countOf, spaced, visible } from "../../page/format";
import { MARKS } from "../../page/marks";
import { revealTable } from "../../page/reveal";
import { NO_FILTERS, type SetView, type ViewProps } from "../../page/view";
import { Card } from "../common/Card";
import { More } from "../common/More";
import { Prose } from "../common/Prose";
import { Bar } from "./Bar";

interface FindingProps {
  finding: TriageGroup["findings"][number];
  inFull: boolean;
  setView: SetView;
}

/** Hosts that failed alike, their first action and, once the outcome is chosen, what is known of them. */
function Finding({ finding: { outcome, task, cause, impact, known, action, hosts }, inFull, setView }: FindingProps) {
  const filter = () => {
    setView({ ...NO_FILTERS, outcome, cause: cause ?? "", impact: impact ?? "" });
    revealTable();
  };
  return (
    <div class="finding">
      {(task || cause) && (
        <p>
          {countOf(hosts.length, "host")}
          {task && (
            <>
              {" in "}
              <code>{visible(task.name)}</code>
            </>
          )}
          {cause && (
            <>
              {": "}
              <button type="button" class="link" onClick={filter}>
                {spaced(cause)}
              </button>
            </>
          )}
          {impact && <span class="faint"> · impact: {impact}</span>}
        </p>
      )}
      <p class="faint">
        <Prose text={inFull ? `${known} ${action}` : action} />
      </p>
    </div>
  );
}

function Advice({ group, ...props }: Omit<FindingProps, "finding"> & { group: TriageGroup }) {
  return (
    <div class="advice">
      <More items={group.findings} first={2}>
        {(shown) => shown.map((finding, index) => <Finding key={index} finding={finding} {...props} />)}
      </More>
      <More items={group.other_failures} first={2}>
        {(shown) =>
          shown.map(({ hosts, task, handling, cause }, index) => (
            <p key={index}>
              {countOf(hosts.length, "host")}: {task ? <code>{visible(task.name)}</code> : "a task"} failed
              {handling !== "unhandled" && ` and was ${handling}`} <span class="faint">· {spaced(cause)}</span>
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
        const filter = () => setView({ outcome: pressed ? "" : outcome, cause: "", impact: "", only: "" });
        return (
          <div key={outcome}>
            <Bar state={outcome} count={hosts.length} total={triage.hosts} pressed={pressed} onClick={filter} />
            {(pressed || !["good", "change"].includes(MARKS[outcome].tone)) && (
              <Advice group={group} inFull={pressed} setView={setView} />
            )}
          </div>
        );
      })}
    </Card>
  );
}
