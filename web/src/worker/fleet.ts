// The runs on show, indexed by host.
import type { Diagnostic, Entry, EntryStatus, Playproof, SchemaDocument, Target, Triage } from "playproof";
import { type Field, fieldsOf, inferLayout, member } from "../data/columns";
import type { RunSummary } from "../data/model";
import type { Run } from "./runs";

export interface Host {
  name: string;
  run: Run;
  target: Target | null;
  entry: Entry | null;
  /** What its run says about it, and what this browser's check does. */
  diagnostics: Diagnostic[];
  objections: Diagnostic[];
  /** Its outcome's place in the library's order, worst first. */
  rank: number;
  /** Its place in the order of names. */
  index: number;
}

export interface Fleet {
  runs: Run[];
  triage: Triage | null;
  hosts: Map<string, Host>;
  /** As people order them: web2 before web10. */
  byName: Host[];
  /** The run whose kind of report gives the columns. */
  lead: Run | undefined;
  /** Without a lead, the recap's counters. */
  fields: Field[];
}

const COUNTERS = ["ok", "changed", "unreachable", "failed", "skipped", "rescued", "ignored"];
const RECAP: SchemaDocument = {
  properties: Object.fromEntries(COUNTERS.map((name) => [name, { type: "integer", description: "From the recap." }])),
};
const names = new Intl.Collator("en", { numeric: true });

/** The inputs for the library's calls on whole runs. */
export const resultsOf = (runs: Run[]): Run["json"][] => runs.filter(({ result }) => result).map(({ json }) => json);

function layoutOf({ rule, reports }: Run): SchemaDocument {
  return (
    rule?.schema.toJSON() ??
    inferLayout(
      Object.values(reports?.hosts ?? {})
        .map(({ data }) => data)
        .filter((data) => data !== null),
    )
  );
}

function addHosts(run: Run, hosts: Map<string, Host>, outcomes: string[]): void {
  const targets = run.result?.targets.hosts;
  for (const name of Object.keys(targets ?? run.reports?.hosts ?? {})) {
    const target = member(targets, name) ?? null;
    const entry = member(run.reports?.hosts, name) ?? null;
    const rank = outcomes.indexOf(target?.outcome ?? "");
    hosts.set(name, { name, run, target, entry, diagnostics: [], objections: [], rank, index: 0 });
  }
  const subjectOf = (diagnostic: Diagnostic) => {
    const host = diagnostic.host ? hosts.get(diagnostic.host) : undefined;
    return host?.run === run ? host : undefined;
  };
  for (const diagnostic of run.result?.diagnostics ?? []) subjectOf(diagnostic)?.diagnostics.push(diagnostic);
  for (const diagnostic of run.check.diagnostics) subjectOf(diagnostic)?.objections.push(diagnostic);
}

export function fleetOf(pp: Playproof, runs: Run[]): Fleet {
  const results = resultsOf(runs);
  const triage = results.length > 0 ? pp.triage(results) : null;
  const hosts = new Map<string, Host>();
  for (const run of runs) addHosts(run, hosts, triage?.groups.map(({ outcome }) => outcome) ?? []);
  const lead = runs.findLast(({ reports }) => reports?.scope === "per_host");
  const byName = [...hosts.values()].sort((a, b) => names.compare(a.name, b.name));
  byName.forEach((host, index) => {
    host.index = index;
  });
  return { runs, triage, hosts, byName, lead, fields: fieldsOf(lead ? layoutOf(lead) : RECAP) };
}

/** The list that a report consists of, if it is nothing else. */
export const soleList = ({ fields }: Fleet): Field | undefined =>
  fields.length === 1 && fields[0]?.kind === "list" ? fields[0] : undefined;

export function countReports({ hosts }: Fleet): [EntryStatus, number][] {
  const counts = new Map<EntryStatus, number>();
  for (const { entry } of hosts.values()) {
    if (entry) counts.set(entry.status, (counts.get(entry.status) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]);
}

function headerOf({
  targets,
  operation_result: _reports,
  diagnostics: _diagnostics,
  ...labels
}: NonNullable<Run["result"]>) {
  return { ...labels, basis: targets.basis };
}

export function summarize({ file, check, result, reports, rule }: Run, fileId: number): RunSummary {
  const targets = result?.targets.hosts;
  return {
    fileId,
    file,
    check,
    shown: Boolean(result ?? reports),
    header: result && headerOf(result),
    label: reports?.schema ?? null,
    checkMode: (result ?? reports)?.check_mode ?? null,
    hosts: Object.keys(targets ?? reports?.hosts ?? {}).length,
    global: reports?.global ?? null,
    schema: reports?.global ? rule?.schema.toJSON() : undefined,
    diagnostics: result?.diagnostics.filter(({ host }) => !host || !member(targets, host)).slice(0, 100) ?? [],
  };
}
