import { useContext } from "preact/hooks";
import { Diagnostics } from "../../components/common/Diagnostics";
import { formatTime } from "../../page/format";
import type { Refusal } from "../server/requests";
import { type Answered, ConversationContext } from "../server/useAnswer";

export function Refused({ refusal, note }: { refusal: Refusal; note?: string }) {
  const { askAgain } = useContext(ConversationContext);
  const mayPass = refusal.status === null || refusal.status < 400 || refusal.status >= 408;
  return (
    <div class="notice bad row" role="alert">
      <div class="grow">
        <Diagnostics items={refusal.diagnostics} />
        {note && <p>{note}</p>}
      </div>
      {mayPass && (
        <button type="button" onClick={askAgain}>
          Try again
        </button>
      )}
    </div>
  );
}

/** Says whose word a page of summaries is and how old, and what went wrong in asking. */
export function Provenance({ of }: { of: Answered<unknown>[] }) {
  const refusal = of.find((each) => each.refusal)?.refusal;
  const [oldest] = of.flatMap(({ time }) => time ?? []).sort();
  const isStale = of.some((each) => each.refusal && each.time);
  return (
    <>
      {oldest && (
        <p class="faint" role="note">
          The summaries on this page are <strong>the server's word</strong>, as of {formatTime(oldest)}. Open a run to
          verify it in this browser.
        </p>
      )}
      {refusal && <Refused refusal={refusal} note={isStale ? "What is shown below may be out of date." : undefined} />}
    </>
  );
}
