import type { Engine } from "./engine/engine.js";
import type { Argument } from "./engine/input.js";
import { PlayproofError, refusal } from "./error.js";
import type { Diagnostic, Input, SecretsOption, Verification } from "./types/checking.js";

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

export function secretsOf(options: SecretsOption | undefined): string {
  const secrets = options?.secrets ?? [];
  if (Array.isArray(options) || !Array.isArray(secrets) || secrets.some((secret) => typeof secret !== "string")) {
    throw refusal("invalid_argument", "Pass secrets as `{ secrets: [...] }`, an array of strings.");
  }
  return secrets.length === 0 ? "" : JSON.stringify(secrets);
}

/** `request` is a verifying call with all its arguments but the result. */
export function verifyWith<Verdict extends Verification>(engine: Engine, request: Argument[], input: Input): Verdict {
  return verdictOn(
    () => engine.json<Verdict>(...request, engine.argument(input)),
    (diagnostics) => ({ ...engine.json<Verdict>(...request, ""), diagnostics }),
  );
}
