import { PlayproofError } from "./error.js";
import type { Input, Verification } from "./types/checking.js";
import type { Diagnostic } from "./types/diagnostic.js";

/** The errors that are a finding about the input, and not a failure to check it. */
const INPUT_FAULTS = ["malformed_json", "input_too_large"];

/** Gives `check()`, or `reject(diagnostics)` for an input that could not even be handed to the core. */
export function verdictOn<Verdict>(check: () => Verdict, reject: (diagnostics: Diagnostic[]) => Verdict): Verdict {
  try {
    return check();
  } catch (error) {
    if (error instanceof PlayproofError && INPUT_FAULTS.includes(error.code)) return reject(error.diagnostics);
    throw error;
  }
}

export function verifyWith<Verdict extends Verification>(input: Input, verify: (result: Input) => Verdict): Verdict {
  return verdictOn(
    () => verify(input),
    (diagnostics) => ({ ...verify(""), diagnostics }),
  );
}
