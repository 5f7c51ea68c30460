import type { Outcome } from "playproof";
import { isCalm, rankOf } from "../parts/words";
import type { FleetRun } from "../server/answers";

export interface GridRow {
  host: string;
  /** One for each run. Undefined where the run did not include the host. */
  outcomes: (Outcome | undefined)[];
}

const byName = new Intl.Collator("en", { numeric: true }).compare;

/** Hosts whose last outcome is worst come first, then those with the most trouble. `runs` come oldest first. */
export function gridRows(runs: FleetRun[]): GridRow[] {
  const hosts = new Map<string, GridRow["outcomes"]>();
  runs.forEach(({ host_outcomes = {} }, column) => {
    for (const [host, outcome] of Object.entries(host_outcomes)) {
      const outcomes = hosts.get(host) ?? new Array(runs.length).fill(undefined);
      outcomes[column] = outcome;
      hosts.set(host, outcomes);
    }
  });
  const rows = [...hosts].map(([host, outcomes]) => {
    const last = outcomes.findLast(Boolean) as Outcome;
    const troubles = outcomes.filter((outcome) => outcome && !isCalm(outcome)).length;
    return { host, outcomes, rank: rankOf(isCalm(last) ? "changed" : last), troubles };
  });
  return rows.sort((a, b) => a.rank - b.rank || b.troubles - a.troubles || byName(a.host, b.host));
}
