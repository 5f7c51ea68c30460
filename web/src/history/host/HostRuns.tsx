import { useState } from "preact/hooks";
import { Badge } from "../../components/common/Badge";
import { Card } from "../../components/common/Card";
import { More } from "../../components/common/More";
import { spaced } from "../../page/format";
import { CompareLink, RunTime } from "../parts/Link";
import type { HostRun } from "../server/answers";
import { Reading } from "./Reading";

interface Props {
  host: string;
  /** Oldest first. */
  runs: HostRun[];
  column: string | undefined;
  /** Whether the host has runs before these. */
  hasEarlier: boolean;
}

export function HostRuns({ host, runs, column, hasEarlier }: Props) {
  const [onlyChanges, setOnlyChanges] = useState(false);
  const listed = runs.filter(({ changed }, index) => !onlyChanges || index === 0 || changed.length > 0).reverse();
  const control = (
    <label class="choice">
      <input type="checkbox" checked={onlyChanges} onChange={() => setOnlyChanges(!onlyChanges)} />
      Only where something changed
    </label>
  );
  return (
    <Card title="Runs" note="Newest first" control={control}>
      <More items={listed} first={14}>
        {(shown) => (
          <div class="scroll-x">
            <table class="plain">
              <thead>
                <tr>
                  <th scope="col">Run</th>
                  <th scope="col">Outcome</th>
                  <th scope="col">Cause</th>
                  {column && (
                    <th scope="col" class="number">
                      Value
                    </th>
                  )}
                  <th scope="col">What changed</th>
                  <th scope="col">All changes</th>
                </tr>
              </thead>
              <tbody>
                {shown.map((run) => (
                  <tr key={run.id}>
                    <th scope="row">
                      <RunTime run={run} host={host} />
                    </th>
                    <td>
                      <Badge state={run.outcome} />
                    </td>
                    <td>
                      {run.cause && spaced(run.cause)}
                      {run.cause && run.impact && <span class="faint"> · impact: {run.impact}</span>}
                    </td>
                    {column && (
                      <td class="number">
                        <Reading run={run} column={column} />
                      </td>
                    )}
                    <td class="faint">{run.changed.map((name) => (name === column ? "value" : name)).join(", ")}</td>
                    <td>{(hasEarlier || run !== runs[0]) && <CompareLink {...run} />}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        )}
      </More>
    </Card>
  );
}
