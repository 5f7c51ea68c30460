import { useState } from "preact/hooks";
import { type Rejection, signIn } from "../server/token";
import { Frame } from "./Frame";

const REASONS: Record<Rejection, string> = {
  unknown: "The server does not know that token. It is mistyped, or was revoked.",
  cannot_read: "That token may not read. A write token only pushes runs.",
};

export function SignIn({ rejection }: { rejection: Rejection | undefined }) {
  const [text, setText] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    signIn(text);
  };
  return (
    <Frame title="Sign in" busy={false} isHome>
      <form class="welcome" onSubmit={submit}>
        <h1>This history needs a read token</h1>
        {rejection && (
          <p class="notice bad" role="alert">
            {REASONS[rejection]}
          </p>
        )}
        <p>
          Open the link that <code>playproof serve</code> printed, or make a token on the server with{" "}
          <code>playproof token add NAME --role read</code>.
        </p>
        <div class="row">
          <input
            type="password"
            aria-label="Token"
            placeholder="Token"
            autocomplete="off"
            required
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
          <button type="submit" class="button primary">
            Sign in
          </button>
        </div>
      </form>
    </Frame>
  );
}
