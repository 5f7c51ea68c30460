import type { RunSummary } from "../../data/model";
import { countOf, formatCount, formatTime, spaced, visible } from "../../page/format";
import { Badge } from "../common/Badge";
import { More } from "../common/More";
import { SignatureBadge } from "../signatures/SignatureVerdict";
import { isDisputed } from "./CheckVerdict";
import { nameOf, RunCard, StatusBadge, standingOf } from "./RunCard";

/** A run that failed, or failed its check, must not be among those that are folded away. */
const concernOf = (run: RunSummary) =>
  Number(isDisputed(run) || run.refusals.length > 0 || run.signature?.status === "invalid") * 4 +
  Number(run.header?.status !== "succeeded") * 2 +
  Number(run.check.check !== "consistent");

function Line({ run }: { run: RunSummary }) {
  const { header, check } = run;
  return (
    <details open={isDisputed(run)}>
      <summary>
        <span class="run-line">
          <span>
            <strong>{visible(run.file)}</strong>{" "}
            <span class="faint">
              {nameOf(run)} {header?.started_at && formatTime(header.started_at)}
            </span>{" "}
            {run.checkMode && <span class="flag">check mode</span>}{" "}
            {run.signature && <SignatureBadge signature={run.signature} />}
          </span>
          <span>{run.shown && countOf(run.hosts, "host")}</span>
          <span>{header && check.check !== "inconsistent" && <StatusBadge header={header} />}</span>
          <Badge state={check.check} />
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
            label={`${formatCount(statuses.filter((other) => other === status).length)} ${spaced(status)}`}
          />
        ))}
      </div>
      <More items={ordered} first={4}>
        {(shown) => shown.map((run) => <Line key={runs.indexOf(run)} run={run} />)}
      </More>
    </section>
  );
}
