// Fetches a run and the one before it, and hands them to the worker.
import type { Triage } from "playproof";
import { call } from "../../page/client";
import type { OpenedRuns, StoredRun } from "../../worker/stored";
import { dayOf, shortId } from "../parts/words";
import type { FleetRun, Runs } from "../server/answers";
import { getBytes, getJson, getOptionalBytes, queryOf, Refusal } from "../server/requests";

export interface Opened extends OpenedRuns {
  run: StoredRun;
  /** What the server says of it. */
  summary: FleetRun;
  /** Why the run before it could not be fetched. */
  earlierRefusal: Refusal | undefined;
}

/** As in a one-file report: the contract stands under the run's operation, which may declare no report. */
function contractFor({ operation, check }: FleetRun, contract: ArrayBuffer | null): Blob | null {
  if (!operation) return contract && new Blob([contract]);
  if (!contract && check !== "consistent") return null;
  return new Blob([`{"operation":${JSON.stringify(operation)},"result_contract":`, contract ?? "null", "}"]);
}

async function fetchRun(id: string, summary: FleetRun, signal: AbortSignal): Promise<StoredRun> {
  const route = `runs/${encodeURIComponent(id)}`;
  const [bytes, signature, contract] = await Promise.all([
    getBytes(route, signal),
    getOptionalBytes(`${route}/signature`, signal),
    getOptionalBytes(`${route}/contract`, signal),
  ]);
  return {
    id,
    name: `${dayOf(summary.time)}-${shortId(id)}.json`,
    bytes,
    signature,
    contract: contractFor(summary, contract),
  };
}

export async function openRun(id: string, signal: AbortSignal): Promise<Opened> {
  const { runs } = await getJson<Runs>(`runs${queryOf({ through: id, limit: 2 })}`, signal);
  const [summary, before] = runs as [FleetRun, FleetRun?];
  const [run, earlier] = await Promise.all([
    fetchRun(id, summary, signal),
    before ? fetchRun(before.id, before, signal).catch((refusal: Refusal) => refusal) : null,
  ]);
  signal.throwIfAborted();
  const earlierRefusal = earlier instanceof Refusal ? earlier : undefined;
  const { answer, problems } = await call("openStored", run, earlier instanceof Refusal ? null : earlier);
  if (problems) throw new Refusal(problems, null);
  return { ...answer, run, summary, earlierRefusal };
}

/** Whether the server counted the outcomes that this browser finds. */
export function countsAgree({ outcomes }: FleetRun, { groups }: Triage): boolean {
  const told = Object.keys(outcomes).length;
  return told === groups.length && groups.every(({ outcome, hosts }) => outcomes[outcome] === hosts.length);
}
