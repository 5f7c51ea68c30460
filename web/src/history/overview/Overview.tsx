import { useState } from "preact/hooks";
import { countOf } from "../../page/format";
import { Choice } from "../parts/Choice";
import { Provenance } from "../parts/Notices";
import { nameOf } from "../parts/words";
import type { FailingHost, Runs, SilentHost } from "../server/answers";
import { queryOf } from "../server/requests";
import { useAnswer } from "../server/useAnswer";
import { Frame } from "../shell/Frame";
import { choose, keyOf, type Place } from "../shell/place";
import { Failing, NewlyBroken, Silent } from "./Attention";
import { HostGrid } from "./HostGrid";
import { OutcomeChart } from "./OutcomeChart";
import { RunTable } from "./RunTable";
import { TroubledRuns, troubledWorks } from "./TroubledRuns";

const RUNS_IN_GRID = 30;
const RANGES = ["30", "90", "365", "1000"].map((runs): [string, string] => [runs, `Last ${countOf(+runs, "run")}`]);

function Empty() {
  return (
    <div class="welcome">
      <h1>No runs yet</h1>
      <p>
        On the server, add results or logs with <code>playproof history add FILE…</code>. From elsewhere, send them with{" "}
        <code>playproof push FILE… --to URL</code> and a write token.
      </p>
    </div>
  );
}

function headlineOf(failing: FailingHost[] | undefined, silent: SilentHost[] | undefined, troubled: number): string {
  if (!failing || !silent) return "History";
  const { size } = new Set([...failing, ...silent].map(({ host }) => host));
  if (size + troubled === 0) return "No host is failing or silent";
  const subjects = [size > 0 && countOf(size, "host"), troubled > 0 && countOf(troubled, "run")].filter(Boolean);
  return `${subjects.join(" and ")} ${size + troubled === 1 ? "needs" : "need"} attention`;
}

export function Overview({ place }: { place: Place }) {
  const silence = place.silence || "7d";
  const range = place.last || "90";
  const index = useAnswer<Runs>("runs?limit=1");
  const failing = useAnswer<{ hosts: FailingHost[] }>("failing?runs=1");
  const silent = useAnswer<{ hosts: SilentHost[] }>(`silent${queryOf({ for: silence })}`);

  const works = index.answer?.works;
  const work = works?.find((each) => keyOf(each) === place.work) ?? works?.[0];
  const runs = useAnswer<Runs>(work ? `runs${queryOf({ through: work.last_run, limit: range })}` : null);
  // The last run of each page of the grid that the reader went back to.
  const [pages, setPages] = useState<string[]>([]);
  const gridEnd = pages.at(-1) ?? work?.last_run;
  const grid = useAnswer<Runs>(
    work ? `runs${queryOf({ through: gridEnd, limit: RUNS_IN_GRID, with: "hosts" })}` : null,
  );

  const answers = [index, failing, silent, runs, grid];
  const isEmpty = works?.length === 0;
  const troubled = works && failing.answer ? troubledWorks(works, failing.answer.hosts) : [];
  const headline = isEmpty ? "No runs yet" : headlineOf(failing.answer?.hosts, silent.answer?.hosts, troubled.length);
  const namesWorks = works?.length !== 1;
  const chooseWork = (key: string) => {
    setPages([]);
    choose({ work: key });
  };
  return (
    <Frame title={headline} busy={answers.some(({ busy }) => busy)} isHome>
      {!isEmpty && <h1>{headline}</h1>}
      <Provenance of={answers} />
      {isEmpty && <Empty />}
      {work && (
        <>
          <TroubledRuns works={troubled} />
          <div class="attention">
            <NewlyBroken hosts={failing.answer?.hosts} namesWorks={namesWorks} />
            <Failing hosts={failing.answer?.hosts} namesWorks={namesWorks} streak={Number(place.streak) || 2} />
            <Silent hosts={silent.answer?.hosts} namesWorks={namesWorks} span={silence} />
          </div>
          <div class="toolbar section">
            <h2 class="headline">
              {nameOf(work)} <span class="faint">{countOf(work.runs, "run")}</span>
            </h2>
            <div class="row">
              {namesWorks && (
                <Choice
                  label="Operation"
                  value={keyOf(work)}
                  options={works?.map((each) => [keyOf(each), nameOf(each)]) ?? []}
                  onChoose={chooseWork}
                />
              )}
              <Choice label="Runs to show" value={range} options={RANGES} onChoose={(last) => choose({ last })} />
            </div>
          </div>
          <OutcomeChart key={`chart ${keyOf(work)} ${range}`} runs={runs.answer?.runs} />
          <HostGrid
            work={work}
            runs={grid.answer?.runs}
            onEarlier={(id) => setPages([...pages, id])}
            onLater={pages.length > 0 ? () => setPages(pages.slice(0, -1)) : undefined}
          />
          {runs.answer && <RunTable key={`table ${keyOf(work)}`} runs={runs.answer.runs} />}
        </>
      )}
    </Frame>
  );
}
