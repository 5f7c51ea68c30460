// Every request that the page makes.
import type { Diagnostic } from "playproof";
import { base, currentToken, signOut } from "./token";

const PATIENCE_MS = 120_000;

export class Refusal extends Error {
  readonly diagnostics: Diagnostic[];
  /** Null when no answer came. */
  readonly status: number | null;

  constructor(diagnostics: Diagnostic[], status: number | null) {
    super(diagnostics[0]?.help);
    this.diagnostics = diagnostics;
    this.status = status;
  }
}

const refusal = (code: string, help: string, status: number | null) =>
  new Refusal([{ code, path: null, help }], status);

const notOurs = (status: number) =>
  refusal("no_answer", `The answer (status ${status}) is not playproof's. Check the server and its proxy.`, status);

const parsed = (body: ArrayBuffer) => JSON.parse(new TextDecoder().decode(body));

function refusalIn(body: ArrayBuffer, status: number): Refusal {
  try {
    const told: { code: string; message: string; help?: string }[] = parsed(body).diagnostics;
    const diagnostics = told.map(({ code, message, help }) => ({ code, path: null, help: help ?? message }));
    return diagnostics.length > 0 ? new Refusal(diagnostics, status) : notOurs(status);
  } catch {
    return notOurs(status);
  }
}

async function exchange(route: string, token: string | null, signal: AbortSignal): Promise<[number, ArrayBuffer]> {
  try {
    const response = await fetch(`${location.origin}${base}api/v1/${route}`, {
      headers: { Authorization: `Bearer ${token}` },
      cache: "no-store",
      redirect: "error",
      signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]),
    });
    return [response.status, await response.arrayBuffer()];
  } catch {
    throw refusal("no_answer", "The server does not answer. Check that `playproof serve` is running.", null);
  }
}

export async function getBytes(route: string, signal: AbortSignal): Promise<ArrayBuffer> {
  const token = currentToken();
  const [status, body] = await exchange(route, token, signal);
  if (status === 200) return body;
  if ((status === 401 || status === 403) && token === currentToken())
    signOut(status === 401 ? "unknown" : "cannot_read");
  throw refusalIn(body, status);
}

/** Null when the server has none. */
export function getOptionalBytes(route: string, signal: AbortSignal): Promise<ArrayBuffer | null> {
  return getBytes(route, signal).catch((error) => (error.status === 404 ? null : Promise.reject(error)));
}

export async function getJson<T>(route: string, signal: AbortSignal): Promise<T> {
  const body = await getBytes(route, signal);
  try {
    return parsed(body);
  } catch {
    throw notOurs(200);
  }
}

export type Parameters = Record<string, string | number | null | undefined>;

/** With its `?`, and without the parameters that are empty. */
export function queryOf(parameters: Parameters): string {
  const given = Object.entries(parameters).flatMap(([key, value]) =>
    value ? [`${key}=${encodeURIComponent(value)}`] : [],
  );
  return given.length > 0 ? `?${given.join("&")}` : "";
}
