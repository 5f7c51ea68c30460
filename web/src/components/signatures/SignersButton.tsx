import { useState } from "preact/hooks";
import type { SignersSummary } from "../../data/model";
import { formatCount, visible } from "../../page/format";
import { rememberedSigners, rememberSigners } from "../../page/signers";
import type { Actions } from "../../page/useSession";
import { Diagnostics } from "../common/Diagnostics";
import { Dialog } from "../common/Dialog";
import { FileButton } from "../common/FileButton";
import { More } from "../common/More";

interface Props {
  signers: SignersSummary | null;
  actions: Actions;
}

function InUse({ signers: { text, signers, warnings }, actions }: Props & { signers: SignersSummary }) {
  const [remembered, setRemembered] = useState(rememberedSigners);
  const [isRefused, setRefused] = useState(false);
  const remember = (kept: string | null) => {
    setRefused(!rememberSigners(kept) && kept !== null);
    setRemembered(rememberedSigners());
  };
  const forget = () => {
    remember(null);
    actions.trust(null);
  };
  return (
    <>
      <More items={signers} first={25}>
        {(shown) => (
          <ul class="files">
            {shown.map(({ principal, fingerprint, line }) => (
              <li key={line}>
                {visible(principal)} <code class="faint fingerprint">{fingerprint}</code>
              </li>
            ))}
          </ul>
        )}
      </More>
      <Diagnostics items={warnings} />
      <div class="row">
        <label class="grow">
          <input
            type="checkbox"
            checked={remembered === text}
            onChange={({ currentTarget }) => remember(currentTarget.checked ? text : null)}
          />{" "}
          Remember them in this browser
        </label>
        <button type="button" onClick={() => actions.trust(null)}>
          Set aside
        </button>
        {remembered !== null && (
          <button type="button" onClick={forget}>
            Forget
          </button>
        )}
      </div>
      {isRefused && <p role="alert">This browser keeps nothing for this page.</p>}
    </>
  );
}

function SignersDialog({ signers, actions, onClose }: Props & { onClose(): void }) {
  const [text, setText] = useState("");
  const remembered = rememberedSigners();
  return (
    <Dialog title="Signers" onClose={onClose}>
      <p class="faint">
        With an <code>allowed_signers</code> file of OpenSSH, only runs that one of its keys signed are shown. Use your
        own copy, never one that came with a result.
      </p>
      {signers && <InUse signers={signers} actions={actions} />}
      {!signers && remembered !== null && (
        <button type="button" onClick={() => actions.trust(remembered)}>
          Use the remembered signers
        </button>
      )}
      <h3>{signers ? "Replace them" : "Paste"}</h3>
      <textarea
        aria-label="Allowed signers"
        placeholder="ci@example ssh-ed25519 AAAA…"
        rows={4}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <div class="row">
        <button type="button" disabled={!text} onClick={() => actions.trust(text)}>
          Use these signers
        </button>
        <FileButton
          label="Open signers…"
          onFiles={async ([file]) => file?.blob && actions.trust(await file.blob.text())}
        />
      </div>
    </Dialog>
  );
}

export function SignersButton({ signers, actions }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Signers{signers && ` (${formatCount(signers.signers.length)})`}
      </button>
      {isOpen && <SignersDialog signers={signers} actions={actions} onClose={() => setOpen(false)} />}
    </>
  );
}
