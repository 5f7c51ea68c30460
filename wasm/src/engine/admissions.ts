// Ties the admissions and runs that callers hold to the checked runs in the core.
import { refusal } from "../error.js";
import type { Admission } from "../types/intake.js";
import type { Instance } from "./instance.js";
import type { Handle } from "./shapes.js";

interface Kept {
  instance: Instance;
  admission: Handle;
}

const admissions = new WeakMap<object, Kept>();
const runs = new WeakMap<object, { kept: Kept; index: number }>();

/** Gives the admission as a plain object. The core keeps it for as long as that object or one of its runs lives. */
export function keep(instance: Instance, admission: Handle, withData: boolean | undefined): Admission {
  const kept = { instance, admission };
  instance.releaseAfter(kept, admission);
  const shown = instance.json("showAdmission", { admission, withData });
  admissions.set(shown, kept);
  for (const [index, run] of shown.runs.entries()) runs.set(run, { kept, index });
  return shown;
}

/** Where the core keeps a run that `intake` gave. Undefined for any other value. */
export function placeOf(value: unknown): { instance: Instance; run: { admission: Handle; index: number } } | undefined {
  const found = runs.get(value as object);
  return found && { instance: found.kept.instance, run: { admission: found.kept.admission, index: found.index } };
}

/** Runs that intake has checked. `copy` gives them as an Admission, which the caller owns. */
export interface Admitted {
  instance: Instance;
  copy(): Handle;
}

/** Undefined unless `value` is an admission, a checked run, or an array of checked runs. */
export function admittedIn(value: unknown): Admitted | undefined {
  const whole = admissions.get(value as object);
  if (whole) return { ...whole, copy: () => whole.instance.open("copyAdmission", { admission: whole.admission }) };
  const items: object[] = Array.isArray(value) ? value : [value];
  const found = items.flatMap((item) => runs.get(item) ?? []);
  const instance = found[0]?.kept.instance;
  if (!instance && !items.some((item) => admissions.has(item))) return undefined;
  if (!instance || found.length < items.length || found.some(({ kept }) => kept.instance !== instance)) {
    throw refusal("invalid_argument", "Give one admission, or an array of nothing but the runs that `intake` gave.");
  }
  const picks = () => found.map(({ kept, index }) => ({ admission: kept.admission, index }));
  return { instance, copy: () => instance.open("pickRuns", { runs: picks() }) };
}
