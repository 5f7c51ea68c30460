// Acceptance for the calls of a schema or a contract, which check one result without intake.
import { splitAcceptance } from "./engine/acceptance.js";
import type { Engine } from "./engine/engine.js";
import { isBytesOrText } from "./engine/input.js";
import { optionsOf } from "./engine/requests.js";
import { refusal } from "./error.js";
import type { Acceptance, AcceptanceOptions } from "./types/acceptance.js";
import type { Input, SecretsOption, Verification } from "./types/checking.js";
import type { Diagnostic } from "./types/diagnostic.js";
import { verdictOn } from "./verdicts.js";

type Options = AcceptanceOptions & SecretsOption;
type Call<Given, Answer> = (input: Input, options?: Given) => Answer;

/** @internal */
export function requireExactBytes(result: Input, { signers }: AcceptanceOptions): void {
  if (signers && !isBytesOrText(result))
    throw refusal("invalid_argument", "A signature is of a file's exact bytes. Pass those, and not a parsed value.");
}

/** Gives the options that are left for the call itself, and what tells whether its input is accepted. */
function prepare<Given extends Options>(engine: Engine, result: Input, given: Given | undefined) {
  const [asked, rest] = splitAcceptance<Options>(optionsOf(given));
  requireExactBytes(result, optionsOf(given));
  const options = { ...asked, secrets: rest.secrets };
  const accept = (consistent: boolean): Acceptance =>
    verdictOn(
      () => engine.shared.json("acceptResult", { result, consistent, options }),
      (refusals) => ({ accepted: false, refusals }),
    );
  return { rest: rest as Given, accept: asked && accept };
}

/** @internal */
export function acceptingVerify<Given extends Options>(
  engine: Engine,
  verify: Call<Given, Verification>,
): Call<Given, Verification> {
  return (input, given) => {
    const { rest, accept } = prepare(engine, input, given);
    const verification = verify(input, rest);
    return accept ? { ...verification, ...accept(verification.consistent) } : verification;
  };
}

/** @internal A result that is refused is not read at all. */
export function acceptingRead<Given extends Options, Answer>(
  engine: Engine,
  read: Call<Given, Answer>,
): Call<Given, Answer | { ok: false; diagnostics: Diagnostic[] }> {
  return (input, given) => {
    const { rest, accept } = prepare(engine, input, given);
    const diagnostics = accept?.(true).refusals ?? [];
    return diagnostics.length > 0 ? { ok: false, diagnostics } : read(input, rest);
  };
}
