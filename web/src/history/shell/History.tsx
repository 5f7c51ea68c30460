import { useErrorBoundary, useMemo, useState } from "preact/hooks";
import { HostPage } from "../host/HostPage";
import { Overview } from "../overview/Overview";
import { StoredRunPage } from "../run/StoredRunPage";
import { useAccess } from "../server/token";
import { ConversationContext } from "../server/useAnswer";
import { Frame } from "./Frame";
import { usePlace } from "./place";
import { SignIn } from "./SignIn";

function Page() {
  const place = usePlace();
  if (place.run) return <StoredRunPage key={place.run} id={place.run} />;
  return place.host ? <HostPage key={place.host} place={place} /> : <Overview place={place} />;
}

function SignedIn() {
  const [memory] = useState(() => new Map());
  const [round, setRound] = useState(0);
  const conversation = useMemo(() => ({ memory, round, askAgain: () => setRound(round + 1) }), [memory, round]);
  const [failure] = useErrorBoundary((error) => console.error(error));
  if (failure)
    return (
      <Frame title="Cannot show this" busy={false}>
        <h1>Cannot show this</h1>
        <p class="notice bad" role="alert">
          The page did not understand the server's answer. Reload it, in case the server was upgraded.
        </p>
      </Frame>
    );
  return (
    <ConversationContext.Provider value={conversation}>
      <Page />
    </ConversationContext.Provider>
  );
}

export function History() {
  const { token, rejection } = useAccess();
  return token ? <SignedIn key={token} /> : <SignIn rejection={rejection} />;
}
