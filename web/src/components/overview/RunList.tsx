import type { RunSummary } from "../../data/model";
import { countOf, formatCount, visible } from "../../page/format";
import { Badge } from "../common/Badge";
import { More } from "../common/More";
import { CheckBadge } from "./CheckVerdict";
import { nameOf, RunCard, StatusBadge, standingOf } from "./RunCard";

/** A run that failed, or failed its check, must not be among those that are folded away. */
const concernOf = ({ check, header }: RunSummary) =>
  Number(check.diagnostics.length > 0) * 4 +
  Number(header?.status !== "succeeded") * 2 +
  Number(check.state !== "consistent");

function Line({ run }: { run: RunSummary }) {
  const { header, check } = run;
  return (
    <details open={check.diagnostics.length > 0}>
      <summary>
        <span class="run-line">
          <span>
            <strong>{visible(run.file)}</strong> <span class="faint">{nameOf(run)}</span>{" "}
            {run.checkMode && <span class="flag">check mode</span>}
          </span>
          <span>{run.shown && countOf(run.hosts, "host")}</span>
          <span>{header && check.state !== "inconsistent" && <StatusBadge header={header} />}</span>
          <CheckBadge check={check} />
          <span class="faint">{header && `evidence: ${header.evidence}`}</span>
        </span>
      </summary>
      <RunCard run={run} />
    </details>
  );
}

/** Several runs, such as the slices of one job, with a line each. */
export function RunList({ runs, hosts }: { runs: RunSummary[]; hosts: number }) {
  const ordered = runs.toSorted((a, b) => concernOf(b) - concernOf(a));
  const statuses = ordered.flatMap((run) => standingOf(run) ?? []);
  return (
    <section class="card runs" aria-label="Runs">
      <div class="card-head">
        <h1>
          {countOf(hosts, "host")} in {countOf(runs.length, "run")}
        </h1>
        {[...new Set(statuses)].map((status) => (
          <Badge
            key={status}
            state={status}
            label={`${formatCount(statuses.filter((other) => other === status).length)} ${status}`}
          />
        ))}
      </div>
      <More items={ordered} first={4}>
        {(shown) => shown.map((run) => <Line key={runs.indexOf(run)} run={run} />)}
      </More>
    </section>
  );
}
