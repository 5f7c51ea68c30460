import { useMemo, useState } from "preact/hooks";
import { Card } from "../../components/common/Card";
import { termsOf } from "../../data/values";
import { countOf, formatCount, visible } from "../../page/format";
import { Link } from "../parts/Link";
import { dayOf } from "../parts/words";
import type { FleetRun, Work } from "../server/answers";
import { addressOf, keyOf } from "../shell/place";
import { GridTable } from "./GridTable";
import { gridRows } from "./gridRows";

const HOSTS_IN_PAGE = 20;

interface Props {
  work: Work;
  /** Newest first. */
  runs: FleetRun[] | undefined;
  /** Takes the run before the first one on show. */
  onEarlier(id: string): void;
  onLater: (() => void) | undefined;
}

/** Stays in the order of Tab when it has nothing to do, so that the keyboard keeps its place. */
function Step({ text, onStep }: { text: string; onStep: (() => void) | undefined }) {
  return (
    <button type="button" aria-disabled={!onStep} onClick={onStep}>
      {text}
    </button>
  );
}

export function HostGrid({ work, runs: given, onEarlier, onLater }: Props) {
  const runs = useMemo(() => given?.toReversed() ?? [], [given]);
  const all = useMemo(() => gridRows(runs), [runs]);
  const [search, setSearch] = useState("");
  const [wantedStart, setStart] = useState(0);
  const terms = termsOf(search);
  const found = all.filter(({ host }) => terms.every((term) => host.toLowerCase().includes(term)));
  const start = wantedStart < found.length ? wantedStart : 0;
  const rows = found.slice(start, start + HOSTS_IN_PAGE);
  const end = start + rows.length;
  const [first, last] = [runs[0], runs.at(-1)];
  const before = first?.previous;
  const find = (text: string) => {
    setSearch(text);
    setStart(0);
  };
  return (
    <Card title="Hosts by runs" note="Worst first. A dot is a run that did not include the host.">
      <div class="toolbar">
        <input
          type="search"
          aria-label="Find a host"
          placeholder="Find a host"
          value={search}
          onInput={({ currentTarget }) => find(currentTarget.value)}
        />
        <div class="row">
          <span class="faint">{first && last && `${dayOf(first.time)} to ${dayOf(last.time)}`}</span>
          <Step text="Earlier" onStep={before ? () => onEarlier(before) : undefined} />
          <Step text="Later" onStep={onLater} />
        </div>
      </div>
      {!given && <p class="nothing awaited">No answer yet</p>}
      {rows.length > 0 && <GridTable key={last?.id} work={work} runs={runs} rows={rows} />}
      {given && rows.length === 0 && (
        <p class="nothing">
          These runs have no {terms.length > 0 && "such "}host.{" "}
          {terms.length > 0 && (
            <Link to={addressOf({ host: search.trim(), work: keyOf(work) })}>
              Look for {visible(search.trim())} in the whole history
            </Link>
          )}
        </p>
      )}
      {rows.length > 0 && (
        <div class="toolbar">
          <span class="faint" role="status">
            {formatCount(start + 1)} to {formatCount(end)} of {countOf(found.length, "host")}
          </span>
          {found.length > HOSTS_IN_PAGE && (
            <div class="row">
              <Step text="Previous hosts" onStep={start > 0 ? () => setStart(start - HOSTS_IN_PAGE) : undefined} />
              <Step text="Next hosts" onStep={end < found.length ? () => setStart(end) : undefined} />
            </div>
          )}
        </div>
      )}
    </Card>
  );
}
