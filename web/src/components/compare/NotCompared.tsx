import type { Comparison } from "playproof";
import { countOf, formatCount } from "../../page/format";
import type { SetView } from "../../page/view";
import { Card } from "../common/Card";
import { HostLink } from "../common/HostLink";
import { More } from "../common/More";

type Gap = Comparison["not_compared"][number];

const REASONS: Record<Gap["reason"], string> = {
  report_unavailable: "A report is not available",
  different_schema: "The reports are of different kinds",
  no_report: "One side has no report",
  outcome_unknown: "An outcome is unknown",
  name_redacted: "A redacted name may stand for another host on each side",
};

/** The hosts of which it is not known whether they are the same. */
export function NotCompared({ gaps, setView }: { gaps: Gap[]; setView: SetView }) {
  if (gaps.length === 0) return null;
  const hosts = new Set(gaps.flatMap(({ host }) => host ?? [])).size;
  return (
    <Card title="Not compared" note={hosts > 0 ? countOf(hosts, "host") : undefined}>
      <ul class="differences">
        {[...Map.groupBy(gaps, ({ reason }) => reason)].map(([reason, members]) => (
          <li key={reason}>
            <div>
              {REASONS[reason]} <span class="faint">{formatCount(members.length)}</span>
            </div>
            <div class="row">
              <More items={members} first={12}>
                {(shown) =>
                  shown.map(({ host }) =>
                    host === null ? "The global report" : <HostLink key={host} host={host} setView={setView} />,
                  )
                }
              </More>
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
