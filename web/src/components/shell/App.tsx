import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import type { RunSummary, Side, Snapshot } from "../../data/model";
import { countOf } from "../../page/format";
import { useIntake } from "../../page/useIntake";
import { type Actions, useSession } from "../../page/useSession";
import { NO_FILTERS, useView, type ViewProps } from "../../page/view";
import { ComparePage } from "../compare/ComparePage";
import { HostPanel } from "../hosts/HostPanel";
import { nameOf, standingOf } from "../overview/RunCard";
import { RunPage } from "../overview/RunPage";
import { type Drafts, SchemasPage } from "../schemas/SchemasPage";
import { Alerts } from "./Alerts";
import { Header } from "./Header";
import { Welcome } from "./Welcome";

function Page({ snapshot, actions, ...viewProps }: ViewProps & { snapshot: Snapshot; actions: Actions }) {
  const { view, setView } = viewProps;
  const drafts = useState<Drafts>({}); // Here, so that edits outlast a visit to another tab.
  if (view.tab === "schemas") return <SchemasPage schemas={snapshot.schemas} drafts={drafts} />;
  if (view.tab !== "compare" && snapshot.runs.length === 0) return <Welcome actions={actions} />;
  return (
    <>
      {view.tab === "compare" ? (
        <ComparePage snapshot={snapshot} actions={actions} setView={setView} />
      ) : (
        <RunPage snapshot={snapshot} {...viewProps} />
      )}
      {view.host && <HostPanel name={view.host} snapshot={snapshot} onClose={() => setView({ host: "" })} />}
    </>
  );
}

/** Tells apart the reports of several jobs among a browser's tabs. */
function titleOf(runs: RunSummary[]): string {
  const [run] = runs;
  if (!run) return "playproof";
  if (runs.length > 1) return `${countOf(runs.length, "run")} · playproof`;
  const state = standingOf(run);
  return `${nameOf(run)}${state ? `: ${state}` : ""} · playproof`;
}

const FRESH_VIEW = { ...NO_FILTERS, sort: "", list: "", host: "" };

export function App({ initialFiles }: { initialFiles: File[] }) {
  const { view, setView } = useView();
  const { snapshot, progress, problems, actions: session } = useSession();
  const sample = initialFiles.length > 0 ? "" : view.sample;
  const open = useCallback(
    (files: File[], side?: Side) => {
      if (sample) setView({ ...FRESH_VIEW, sample: "" });
      scrollTo(0, 0); // Where the verdict or the refusal will stand.
      session.open(files, side);
    },
    [session, setView, sample],
  );
  const actions: Actions = {
    ...session,
    open,
    openSample: (name) => setView({ ...FRESH_VIEW, sample: name }),
    close(ids) {
      setView({ sample: "" });
      session.close(ids);
    },
  };
  const hasSides = view.tab === "compare";
  const dragging = useIntake(open, hasSides);
  useLayoutEffect(() => session.open(initialFiles), [session, initialFiles]);
  useLayoutEffect(() => (sample ? session.openSample(sample) : undefined), [session, sample]);
  useLayoutEffect(() => {
    document.title = titleOf(snapshot?.runs ?? []);
  }, [snapshot]);

  return (
    <>
      <Header view={view} files={snapshot?.files ?? []} actions={actions} />
      <main aria-busy={progress !== undefined}>
        <Alerts progress={progress} problems={problems} files={snapshot?.files ?? []} actions={actions} />
        {snapshot && <Page snapshot={snapshot} actions={actions} view={view} setView={setView} />}
      </main>
      {dragging && (
        <div class="drop-cover">
          {hasSides && <div>Drop the earlier run</div>}
          <div>{hasSides ? "Drop this run" : "Drop to open"}</div>
        </div>
      )}
    </>
  );
}
