import type { Outcome } from "playproof";
import { Badge } from "../../components/common/Badge";
import { formatCount, spaced } from "../../page/format";
import type { FleetRun } from "../server/answers";

export const countsOf = ({ outcomes }: FleetRun) => Object.entries(outcomes) as [Outcome, number][];

export function OutcomeCounts({ run }: { run: FleetRun }) {
  return (
    <span class="counts">
      {countsOf(run).map(([outcome, count]) => (
        <Badge key={outcome} state={outcome} label={`${formatCount(count)} ${spaced(outcome)}`} />
      ))}
    </span>
  );
}
