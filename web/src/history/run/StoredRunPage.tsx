import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { App } from "../../components/shell/App";
import type { PickedFile } from "../../data/model";
import { visible } from "../../page/format";
import { Refused } from "../parts/Notices";
import { shortId } from "../parts/words";
import { Refusal } from "../server/requests";
import { ConversationContext } from "../server/useAnswer";
import { Frame } from "../shell/Frame";
import { type Opened, openRun } from "./opening";
import { Altered, Receipt } from "./Receipt";

/** The worker has the run by the time that the dashboard starts. */
const NO_FILES: PickedFile[] = [];

export function StoredRunPage({ id }: { id: string }) {
  const { round } = useContext(ConversationContext);
  const [outcome, setOutcome] = useState<Opened | Error>();
  useLayoutEffect(() => {
    const stop = new AbortController();
    const show = (next: Opened | Error) => stop.signal.aborted || setOutcome(next);
    setOutcome(undefined);
    openRun(id, stop.signal).then(show, show);
    return () => stop.abort();
  }, [id, round]);

  const title = `Run ${visible(shortId(id))}`;
  if (outcome instanceof Error && !(outcome instanceof Refusal)) throw outcome;
  if (!outcome || outcome instanceof Refusal)
    return (
      <Frame title={title} busy={!outcome}>
        <h1>{title}</h1>
        {outcome && <Refused refusal={outcome} />}
      </Frame>
    );
  if (outcome.current.alteredTo)
    return (
      <Frame title={`${title}: altered`} busy={false}>
        <Altered run={outcome.run} actual={outcome.current.alteredTo} />
      </Frame>
    );
  return (
    <App initialFiles={NO_FILES}>
      <Receipt opened={outcome} />
    </App>
  );
}
