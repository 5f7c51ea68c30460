// Callers give the options of acceptance among a call's others. The core takes them as one compiled value.
import { refusal } from "../error.js";
import type { AcceptanceOptions } from "../types/acceptance.js";
import { calls } from "./calls.js";
import { tagOf } from "./input.js";
import type { Request } from "./shapes.js";

export const ACCEPTANCE_OPTIONS = Object.keys(calls.compileAcceptance.request);

export type Asked = Request<"compileAcceptance">;

/** RFC 3339 in this machine's zone, in which OpenSSH reads a signer's time that names none. */
function localText(date: Date): string {
  if (Number.isNaN(date.getTime())) throw refusal("invalid_argument", "`now` is an invalid Date.");
  const offset = -Math.round(date.getTimezoneOffset());
  const zone = new Date(Math.abs(offset) * 60_000).toISOString().slice(11, 16);
  return new Date(date.getTime() + offset * 60_000).toISOString().replace("Z", `${offset < 0 ? "-" : "+"}${zone}`);
}

/** Parts options into those of acceptance, if any is given, and the rest. */
export function splitAcceptance<Options extends AcceptanceOptions>(
  options: Options,
): [Asked | undefined, Omit<Options, keyof AcceptanceOptions>] {
  const { signature, signers, revision, maxAge, now, ...rest } = options;
  if ((signature ?? signers ?? revision ?? maxAge ?? now ?? null) === null) return [undefined, rest];
  if (typeof maxAge === "number") throw refusal("invalid_argument", '`maxAge` needs a unit, as in "26h".');
  const time = now ?? new Date();
  return [
    { signature, signers, revision, maxAge, now: tagOf(time) === "Date" ? localText(time as Date) : (time as string) },
    rest,
  ];
}
