import { Badge } from "../../components/common/Badge";
import { Card } from "../../components/common/Card";
import { More } from "../../components/common/More";
import { formatCount, visible } from "../../page/format";
import type { Tone } from "../../page/marks";
import { CompareLink, RunTime } from "../parts/Link";
import type { FleetRun } from "../server/answers";
import { OutcomeCounts } from "./OutcomeCounts";

const NAMED_HOSTS = 20;

function Turned({ hosts, tone }: { hosts: string[]; tone: Tone }) {
  const names = hosts.slice(0, NAMED_HOSTS).map(visible).join(", ") + (hosts.length > NAMED_HOSTS ? ", …" : "");
  return (
    <td class={`number ${hosts.length > 0 ? `toned ${tone}` : "faint"}`} title={names}>
      {formatCount(hosts.length)}
    </td>
  );
}

export function RunTable({ runs }: { runs: FleetRun[] }) {
  return (
    <Card title="Runs" note="Newest first">
      <More items={runs} first={7}>
        {(shown) => (
          <div class="scroll-x">
            <table class="plain">
              <thead>
                <tr>
                  <th scope="col">Run</th>
                  <th scope="col">Changes</th>
                  <th scope="col">Status</th>
                  <th scope="col" class="number">
                    Newly broken
                  </th>
                  <th scope="col" class="number">
                    Newly mended
                  </th>
                  <th scope="col">Hosts</th>
                </tr>
              </thead>
              <tbody>
                {shown.map((run) => (
                  <tr key={run.id}>
                    <th scope="row">
                      <RunTime run={run} />
                    </th>
                    <td>{run.previous && <CompareLink {...run} />}</td>
                    <td>
                      <Badge state={run.status} />
                    </td>
                    <Turned hosts={run.newly_broken} tone="bad" />
                    <Turned hosts={run.newly_mended} tone="good" />
                    <td>
                      <OutcomeCounts run={run} />
                    </td>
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
