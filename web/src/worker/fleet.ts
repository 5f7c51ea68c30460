// The runs on show, indexed by host. Which of several runs stands for a host is the library's to say.
import type {
  CheckedRun,
  Diagnostic,
  Entry,
  EntryStatus,
  Playproof,
  ReportProblem,
  Target,
  Triage,
  TriageGroup,
  View,
} from "playproof";
import type { HostFilter } from "../data/model";
import { member } from "../data/values";
import { type Field, fieldOf, RECAP_FIELDS } from "./fields";

export interface Host {
  name: string;
  run: CheckedRun;
  target: Target | null;
  /** Without its data, which its run's view has. */
  entry: Entry | null;
  /** What its run says about it, the reasons for a rejected report included. */
  diagnostics: Diagnostic[];
  /** What triage says of it: its cause and advice, and why its report is not available. */
  finding?: TriageGroup["findings"][number];
  problem?: ReportProblem;
  /** Its outcome's place in the library's order, worst first. */
  rank: number;
  /** Its place in the order of names. */
  index: number;
}

export interface Fleet {
  runs: CheckedRun[];
  /** Those of them that are whole RunResults, to which triage refers by index. */
  whole: CheckedRun[];
  triage: Triage | null;
  hosts: Map<string, Host>;
  /** As people order them: web2 before web10. */
  byName: Host[];
  /** The label of the reports that give the columns. */
  label: string | undefined;
  /** Without a label, the recap's counters. */
  fields: Field[];
  /** Of the runs that have a report on show. */
  views: Map<CheckedRun, View>;
}

export const naturalOrder = new Intl.Collator("en", { numeric: true }).compare;

export const reportsOf = (run: CheckedRun) => run.result?.operation_result ?? run.operation_result;

export const hostNamesOf = (run: CheckedRun): string[] =>
  Object.keys(run.result?.targets.hosts ?? run.operation_result?.hosts ?? {});

export const timeOf = ({ result }: CheckedRun): string | null => result?.started_at ?? result?.finished_at ?? null;

function indexHosts(runs: CheckedRun[], whole: CheckedRun[], triage: Triage | null): Map<string, Host> {
  const outcomes: (string | undefined)[] = triage?.groups.map(({ outcome }) => outcome) ?? [];
  const standing = new Map(triage?.standings.map(({ host, run }) => [host, whole[run]]));
  const hosts = new Map<string, Host>();
  // Bare reports come first, so that they never hide an outcome.
  for (const run of [...runs.filter(({ result }) => !result), ...whole]) {
    const reports = reportsOf(run)?.hosts;
    for (const name of hostNamesOf(run)) {
      if ((standing.get(name) ?? run) !== run) continue;
      const target = member(run.result?.targets.hosts, name) ?? null;
      const entry = member(reports, name) ?? null;
      hosts.set(name, { name, run, target, entry, diagnostics: [], rank: outcomes.indexOf(target?.outcome), index: 0 });
    }
    for (const diagnostic of run.result?.diagnostics ?? run.diagnostics) {
      const host = hosts.get(diagnostic.host ?? "");
      if (host?.run === run) host.diagnostics.push(diagnostic);
    }
  }
  for (const finding of triage?.groups.flatMap(({ findings }) => findings) ?? []) {
    for (const host of finding.hosts.flatMap((name) => hosts.get(name) ?? [])) host.finding = finding;
  }
  for (const problem of triage?.reports?.problems ?? []) {
    for (const host of problem.hosts.flatMap((name) => hosts.get(name) ?? [])) host.problem ??= problem;
  }
  return hosts;
}

export function fleetOf(pp: Playproof, runs: CheckedRun[]): Fleet {
  const whole = runs.filter(({ result }) => result);
  const triage = whole.length > 0 ? pp.triage(whole) : null;
  const hosts = indexHosts(runs, whole, triage);
  const byName = [...hosts.values()].sort((a, b) => naturalOrder(a.name, b.name));
  byName.forEach((host, index) => {
    host.index = index;
  });
  const reporting = new Set(byName.filter(({ entry }) => entry).map(({ run }) => run));
  const label = runs
    .filter((run) => reporting.has(run))
    .map((run) => reportsOf(run)?.schema)
    .at(-1);
  const labelled = runs.filter((run) => reportsOf(run)?.schema === label);
  const fields = label === undefined ? RECAP_FIELDS : pp.columns(labelled).map(fieldOf);
  const views = new Map([...reporting].map((run) => [run, pp.view(run)]));
  return { runs, whole, triage, hosts, byName, label, fields, views };
}

/** Builds the host's whole report. */
export const entryOf = ({ views }: Fleet, { name, run, entry }: Host): Entry | null =>
  (entry && views.get(run)?.entry(name)) ?? null;

/** The list that a report consists of, if it is nothing else. */
export const soleList = ({ fields }: Fleet): Field | undefined =>
  fields.length === 1 && fields[0]?.kind === "list" ? fields[0] : undefined;

export function countReports({ byName }: Fleet): [EntryStatus, number][] {
  const counts = new Map<EntryStatus, number>();
  for (const { entry } of byName) {
    if (entry) counts.set(entry.status, (counts.get(entry.status) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]);
}

export function choicesOf(fleet: Fleet): Record<HostFilter, string[]> {
  const found = (read: (host: Host) => string | string[] | null | undefined) =>
    [...new Set(fleet.byName.flatMap((host) => read(host) ?? []))].sort(naturalOrder);
  const times = found(({ run }) => timeOf(run));
  return {
    outcome: fleet.triage?.groups.map(({ outcome }) => outcome) ?? [],
    report: countReports(fleet).map(([status]) => status),
    cause: found(({ finding }) => finding?.cause),
    impact: found(({ target }) => target?.impact),
    group: found(({ target }) => target?.groups),
    since: times.length > 1 ? times : [],
  };
}
