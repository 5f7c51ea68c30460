import type { RunHeader, RunSummary } from "../../data/model";
import { countOf, spaced, visible } from "../../page/format";
import { Badge } from "../common/Badge";
import { Diagnostics } from "../common/Diagnostics";
import { CheckVerdict } from "./CheckVerdict";
import { EvidenceMeter } from "./EvidenceMeter";

const REVISION_CHARACTERS = "sha256:".length + 12;

export const nameOf = ({ header, label }: RunSummary): string => visible(header?.operation ?? label ?? "Ansible run");

/** What an inconsistent result claims for itself counts for nothing. */
export const standingOf = ({ check, header }: RunSummary) =>
  check.state === "inconsistent" ? check.state : header?.status;

function modeOf({ check_mode }: RunHeader): string {
  if (check_mode === null) return "Check mode unknown";
  return check_mode ? "Check mode: changes are predictions" : "Not check mode";
}

export function StatusBadge({ header: { status, stage } }: { header: RunHeader }) {
  return <Badge state={status} label={status === "failed" && stage ? `failed at ${spaced(stage)}` : status} />;
}

function Verdict({ header, isClaim }: { header: RunHeader; isClaim: boolean }) {
  const { exit_code, revision } = header;
  return (
    <div>
      <h3>{isClaim ? "The result claims" : "Run"}</h3>
      <p class="headline">
        <StatusBadge header={header} />
      </p>
      <p class="faint">
        Exit code {exit_code ?? "unknown"} ·{" "}
        <span class={header.check_mode ? "flag" : undefined}>{modeOf(header)}</span>
      </p>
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
        {header && <Verdict header={header} isClaim={check.state === "inconsistent"} />}
        <CheckVerdict run={run} />
        {header && <EvidenceMeter header={header} />}
      </div>
      {check.diagnostics.length > 0 && (
        <div class="notice bad">
          <Diagnostics items={check.diagnostics} />
        </div>
      )}
      <Diagnostics items={run.diagnostics} />
    </article>
  );
}
