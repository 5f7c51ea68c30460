import { Badge } from "../../components/common/Badge";
import { Card } from "../../components/common/Card";
import { countOf, spaced, visible } from "../../page/format";
import { Choice } from "../parts/Choice";
import { RunTime } from "../parts/Link";
import { Provenance, Refused } from "../parts/Notices";
import { nameOf } from "../parts/words";
import type { HostHistory } from "../server/answers";
import { type Parameters, queryOf } from "../server/requests";
import { useAnswer } from "../server/useAnswer";
import { Frame } from "../shell/Frame";
import { choose, keyOf, type Place } from "../shell/place";
import { FieldChoice, firstField } from "./FieldChoice";
import { HostChart } from "./HostChart";
import { HostRuns } from "./HostRuns";

const MOST_RUNS = 5000;

export function HostPage({ place }: { place: Place }) {
  const { host } = place;
  const routeFor = (parameters: Parameters) =>
    `hosts/${encodeURIComponent(host)}${queryOf({ limit: MOST_RUNS, ...parameters })}`;
  const whole = useAnswer<HostHistory>(routeFor({}));
  const works = [...new Map(whole.answer?.runs.toReversed().map((run) => [keyOf(run), run])).values()];
  const work = works.find((each) => keyOf(each) === place.work) ?? works[0];
  const operation = works.length > 1 ? work?.operation : null;
  const ofWork = useAnswer<HostHistory>(work && operation ? routeFor({ operation }) : null);
  const plain = operation ? ofWork.answer : whole.answer;
  const field = place.field || firstField(plain?.fields ?? []);
  const valued = useAnswer<HostHistory>(plain && field ? routeFor({ operation, select: field }) : null);

  const shown = valued.answer ?? plain;
  const runs = shown?.runs.filter((run) => work && keyOf(run) === keyOf(work)) ?? [];
  const column = shown?.columns[0];
  const last = runs.at(-1);
  // A fault in the expression is told where it was typed.
  const mistake = [400, 422].includes(valued.refusal?.status ?? 0) ? valued.refusal : undefined;
  const answers = mistake ? [whole, ofWork] : [whole, ofWork, valued];
  return (
    <Frame title={visible(host)} busy={answers.some(({ busy }) => busy)}>
      <div class="toolbar">
        <h1>{visible(host)}</h1>
        {work && works.length > 1 && (
          <Choice
            label="Operation"
            value={keyOf(work)}
            options={works.map((each) => [keyOf(each), nameOf(each)])}
            onChoose={(key) => choose({ work: key, field: "" })}
          />
        )}
      </div>
      <Provenance of={answers} />
      {shown && last && (
        <>
          <Card title={nameOf(last)} note={`${shown.more ? "Its last " : ""}${countOf(runs.length, "run")}`}>
            <p class="headline">
              <Badge state={last.outcome} /> {last.cause && spaced(last.cause)}{" "}
              <span class="faint">
                when last run, <RunTime run={last} host={host} />
              </span>
            </p>
            <FieldChoice field={field} fields={shown.fields} />
            {mistake && <Refused refusal={mistake} />}
            <HostChart key={keyOf(last)} host={host} runs={runs} column={column} />
          </Card>
          <HostRuns host={host} runs={runs} column={column} hasEarlier={shown.more} />
        </>
      )}
    </Frame>
  );
}
