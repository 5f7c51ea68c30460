import type { RunHeader, RunSummary } from "../../data/model";
import { countOf, formatDuration, formatTime, spaced, visible } from "../../page/format";
import { MARKS } from "../../page/marks";
import { Badge } from "../common/Badge";
import { Diagnostics } from "../common/Diagnostics";
import { Refusals, SignatureVerdict } from "../signatures/SignatureVerdict";
import { CheckVerdict, isDisputed } from "./CheckVerdict";
import { EvidenceMeter } from "./EvidenceMeter";

const NAMED_PLAYS = 3;
const REVISION_CHARACTERS = "sha256:".length + 12;

export const nameOf = ({ header, label }: RunSummary): string =>
  visible(header?.operation ?? label ?? (header?.plays?.slice(0, NAMED_PLAYS).join(", ") || "Ansible run"));

/** What an inconsistent result claims for itself counts for nothing. */
export function standingOf({ check, header, refusals }: RunSummary) {
  if (refusals.length > 0) return "not_accepted";
  return check.check === "inconsistent" ? check.check : header?.status;
}

function modeOf({ check_mode }: RunHeader): string {
  if (check_mode === null) return "Check mode unknown";
  return check_mode ? "Check mode: changes are predictions" : "Not check mode";
}

export function StatusBadge({ header: { status, stage } }: { header: RunHeader }) {
  return <Badge state={status} label={status === "failed" && stage ? `failed at ${spaced(stage)}` : status} />;
}

function timesOf({ started_at: start, finished_at: end }: RunHeader): string | undefined {
  if (start) return `Began ${formatTime(start)}${end ? `, took ${formatDuration(start, end)}` : ""}`;
  return end ? `Ended ${formatTime(end)}` : undefined;
}

function Verdict({ header, isClaim }: { header: RunHeader; isClaim: boolean }) {
  const { exit_code, revision } = header;
  const times = timesOf(header);
  return (
    <div>
      <h3>{isClaim ? "The result claims" : "Run"}</h3>
      <p class="headline">
        <StatusBadge header={header} /> {header.cause && <span class="faint">{spaced(header.cause)}</span>}
      </p>
      <p class="faint">
        Exit code {exit_code ?? "unknown"} ·{" "}
        <span class={header.check_mode ? "flag" : undefined}>{modeOf(header)}</span>
      </p>
      {times && <p class="faint">{times}</p>}
      <p class="faint">
        Revision{" "}
        {revision ? <code title={revision}>{visible(revision.slice(0, REVISION_CHARACTERS))}</code> : "unknown"}
      </p>
    </div>
  );
}

export function RunCard({ run }: { run: RunSummary }) {
  const { header, check } = run;
  const labels = Object.entries(header?.meta ?? {}).map(([key, value]) => `${key}: ${value}`);
  return (
    <article class="card run">
      <div class="card-head">
        <h2>{nameOf(run)}</h2>
        <span class="faint">
          {visible([...(run.shown ? [countOf(run.hosts, "host")] : []), run.file, ...labels].join(" · "))}
        </span>
        {!header && run.checkMode && <span class="flag">Check mode: changes are predictions</span>}
      </div>
      <div class="verdicts">
        {header && <Verdict header={header} isClaim={check.check === "inconsistent"} />}
        <CheckVerdict run={run} />
        {run.signature && <SignatureVerdict signature={run.signature} />}
        {header && <EvidenceMeter header={header} />}
      </div>
      <Refusals run={run} />
      {isDisputed(run) && (
        <div class={`notice ${MARKS[check.check].tone}`}>
          <Diagnostics items={check.diagnostics} />
        </div>
      )}
      <Diagnostics items={run.diagnostics} />
    </article>
  );
}
