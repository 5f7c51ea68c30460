import type { Signature, SignatureStatus } from "playproof";
import type { RunSummary } from "../../data/model";
import { visible } from "../../page/format";
import { Badge } from "../common/Badge";
import { Diagnostics } from "../common/Diagnostics";

const WORDS: Record<SignatureStatus, [label: string, meaning: string]> = {
  trusted: ["signed by", "This key's holder vouched for these exact bytes. That does not show that they are true."],
  untrusted: ["signed by an unknown key", "The signature is good, but your signers do not allow its key."],
  invalid: ["signature does not match", "The result or its signature was changed, or they do not belong together."],
  unsupported: ["signature is of an unsupported kind", "It could not be checked, so it shows nothing."],
  absent: ["not signed", "Open its .sig file too, if it has one."],
};

export function SignatureBadge({ signature: { status, principal } }: { signature: Signature }) {
  const [label] = WORDS[status];
  return <Badge state={`signature_${status}`} label={principal ? `${label} ${visible(principal)}` : label} />;
}

export function SignatureVerdict({ signature }: { signature: Signature }) {
  return (
    <div>
      <h3>Signature</h3>
      <p class="headline" data-signature={signature.status}>
        <SignatureBadge signature={signature} />
      </p>
      <p class="faint">{WORDS[signature.status][1]}</p>
      {signature.fingerprint && (
        <p class="faint">
          <code class="fingerprint">{signature.fingerprint}</code>
        </p>
      )}
    </div>
  );
}

export function Refusals({ run: { refusals } }: { run: RunSummary }) {
  if (refusals.length === 0) return null;
  return (
    <div class="notice bad" data-accepted="false">
      <p>
        <strong>Not accepted, so nothing of it is shown or counted.</strong> To look at it anyway, set your signers
        aside under Signers.
      </p>
      <Diagnostics items={refusals} />
    </div>
  );
}
