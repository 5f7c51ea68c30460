import { useEffect, useId, useLayoutEffect, useState } from "preact/hooks";
import { NO_LIST, type Snapshot, type TableSummary } from "../../data/model";
import type { ExpressionSummary } from "../../data/questions";
import { call } from "../../page/client";
import { countOf, formatCount, spaced, visible } from "../../page/format";
import { useReply } from "../../page/useReply";
import type { ViewProps } from "../../page/view";
import { Prose } from "../common/Prose";
import { ExpressionInput } from "./ExpressionInput";

/** An expression reads every report, so it waits for a pause in the typing. */
const PAUSE_MS = 200;

function Answer({ summary, view, setView }: ViewProps & { summary: ExpressionSummary }) {
  const { mistake, unknownHosts, reasons, global } = summary;
  if (mistake) {
    return (
      <span class="mistake">
        Not applied. <Prose text={mistake.help} />
      </span>
    );
  }
  const isShown = view.answer === "unknown";
  return (
    <>
      {global && `It is ${global} for the global report. `}
      <span class={unknownHosts > 0 ? "doubt" : "faint"}>
        {countOf(unknownHosts, "host")} unknown
        {unknownHosts > 0 && `: ${reasons.map(([why, hosts]) => `${spaced(why)} (${formatCount(hosts)})`).join(", ")}`}.
      </span>{" "}
      {(unknownHosts > 0 || isShown) && (
        <button type="button" class="link" onClick={() => setView({ answer: isShown ? "" : "unknown" })}>
          {isShown ? "Showing the unknown. Back to the matches" : "Show the unknown"}
        </button>
      )}
    </>
  );
}

/** Filters the table as `playproof query --where` does, with the list on show as its `--rows`. */
export function ExpressionFilter({
  snapshot,
  table,
  ...viewProps
}: ViewProps & { snapshot: Snapshot; table: TableSummary }) {
  const { view, setView } = viewProps;
  const { list, expression: summary } = table;
  const answerId = useId();
  const [draft, setDraft] = useState(view.expression);
  const [wantsNames, setWantsNames] = useState(false);
  const { answer: names } = useReply(
    () => (wantsNames ? call("names", list) : Promise.resolve({ answer: [] })),
    [snapshot, list, wantsNames],
  );
  useLayoutEffect(() => setDraft(view.expression), [view.expression]);
  const apply = () => draft !== view.expression && setView({ expression: draft, answer: "" });
  useEffect(() => {
    const timer = setTimeout(apply, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  const mistake = summary?.text === draft ? summary.mistake : null;
  const subject = list === NO_LIST ? "each host" : `each item of ${visible(list)}`;
  return (
    // Whatever is pressed next, such as an export, must find the expression applied.
    <search aria-label="By expression" onFocusIn={() => setWantsNames(true)} onFocusOut={apply}>
      <ExpressionInput
        value={draft}
        names={names ?? []}
        placeholder={`An expression on ${subject}, as in Ansible's when. Press ↓ for its names.`}
        isInvalid={Boolean(mistake)}
        column={mistake?.column}
        describedBy={answerId}
        onChange={setDraft}
      />
      <p id={answerId} class="expression-answer" aria-live="polite">
        {summary && <Answer summary={summary} {...viewProps} />}
      </p>
    </search>
  );
}
