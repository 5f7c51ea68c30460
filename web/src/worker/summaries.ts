// What the page is told of one run, and of one host.
import type { Audit, CheckedRun, Playproof, RunResult } from "playproof";
import type { HostDetail, OtherStanding, RunHeader, RunSummary } from "../data/model";
import { member } from "../data/values";
import { entryOf, type Fleet, type Host, hostNamesOf, reportsOf, timeOf } from "./fleet";

const MAX_RUN_DIAGNOSTICS = 100;

function headerOf({ targets, operation_result: _reports, diagnostics: _diagnostics, ...labels }: RunResult): RunHeader {
  return { ...labels, basis: targets.basis };
}

/** A schema that the data is not known to follow would describe its fields wrongly. */
const schemaOf = ({ data_checked, contract }: CheckedRun) => (data_checked ? contract?.data_schema : undefined);

export function summarize(pp: Playproof, run: CheckedRun, fileIds: number[]): RunSummary {
  const { input, check, contract_origin, diagnostics, rejected, global_rejected, result } = run;
  const reports = reportsOf(run);
  const general = result?.diagnostics.filter(({ host }) => !host || !member(result.targets.hosts, host)) ?? [];
  return {
    file: input,
    fileIds,
    check: { check, contract_origin, diagnostics, rejected: rejected.length + Number(global_rejected) },
    signature: run.signature ?? null,
    refusals: run.refusals ?? [],
    shown: Boolean(result ?? reports),
    header: result && headerOf(result),
    label: reports?.schema ?? null,
    checkMode: (result ?? reports)?.check_mode ?? null,
    hosts: hostNamesOf(run).length,
    global: reports?.global ? pp.view(run).global() : null,
    schema: reports?.global ? schemaOf(run) : undefined,
    diagnostics: general.slice(0, MAX_RUN_DIAGNOSTICS),
  };
}

const auditsByRun = new WeakMap<CheckedRun, Audit>();

/** It reads every report of the run, so it is made once. */
function auditOfRun(pp: Playproof, run: CheckedRun): Audit {
  const audit = auditsByRun.get(run) ?? pp.audit(run);
  auditsByRun.set(run, audit);
  return audit;
}

/** Of the reports on show, and so not of those that a later run replaced. */
export function auditOf(pp: Playproof, { runs, hosts, byName }: Fleet): Audit {
  const available = Map.groupBy(
    byName.filter(({ entry }) => entry?.status === "available"),
    ({ run }) => run,
  );
  const audits = runs.map((run) => {
    const { audited, findings } = auditOfRun(pp, run);
    return {
      audited: Math.min(audited, available.get(run)?.length ?? 0),
      findings: findings.filter(({ host }) => !host || hosts.get(host)?.run === run),
    };
  });
  return {
    audited: audits.reduce((sum, { audited }) => sum + audited, 0),
    findings: audits.flatMap(({ findings }) => findings),
  };
}

function otherStandings({ triage, whole }: Fleet, name: string): OtherStanding[] {
  const others = triage?.standings.find(({ host }) => host === name)?.others ?? [];
  return others.flatMap(({ run: index, outcome, replaced }) => {
    const run = whole[index];
    return run ? [{ file: run.input, time: timeOf(run), outcome, replaced }] : [];
  });
}

/** A report's problem comes first where the run itself went well, and after the host's failure where it did not. */
function adviceOn({ target, finding, problem }: Host, { triage }: Fleet): Pick<HostDetail, "known" | "actions"> {
  const wentWell = target?.outcome === "changed" || target?.outcome === "unchanged";
  const remedy = finding?.cause && triage?.causes[finding.cause]?.remedy;
  const actions = [problem && wentWell ? undefined : finding?.action, remedy, problem?.action];
  return { known: finding?.known ?? null, actions: [...new Set(actions.flatMap((action) => action || []))] };
}

export function detailOf(pp: Playproof, fleet: Fleet, host: Host): HostDetail {
  const { name, run, target, diagnostics } = host;
  const entry = entryOf(fleet, host);
  const audit = entry?.status === "available" ? auditOfRun(pp, run) : null;
  return {
    name,
    file: run.input,
    time: timeOf(run),
    target,
    inferred: run.result?.targets.basis === "counters",
    ...adviceOn(host, fleet),
    others: otherStandings(fleet, name),
    entry,
    check: run.check,
    schema: schemaOf(run),
    diagnostics,
    findings: audit?.audited ? audit.findings.filter((finding) => finding.host === name) : null,
  };
}
