import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PickedFile, RunSummary, Snapshot } from "../../data/model";
import { countOf, spaced } from "../../page/format";
import { rememberedSigners } from "../../page/signers";
import { useDrop } from "../../page/useDrop";
import { type Actions, useSession } from "../../page/useSession";
import { NO_FILTERS, type SetView, useView, type ViewProps } from "../../page/view";
import { ComparePage } from "../compare/ComparePage";
import { HostPanel } from "../hosts/HostPanel";
import { nameOf, standingOf } from "../overview/RunCard";
import { RunPage } from "../overview/RunPage";
import { SchemasTab } from "../schemas/SchemasTab";
import { ReportNotice } from "../signatures/ReportNotice";
import { Alerts } from "./Alerts";
import { FilesDialog } from "./FilesDialog";
import { Header } from "./Header";
import { OtherFiles } from "./OtherFiles";
import { Welcome } from "./Welcome";

function Page({ snapshot, actions, ...viewProps }: ViewProps & { snapshot: Snapshot; actions: Actions }) {
  const { view, setView } = viewProps;
  if (view.tab === "schemas") return <SchemasTab snapshot={snapshot} />;
  if (view.tab !== "compare" && snapshot.runs.length === 0)
    return <Welcome snapshot={snapshot} actions={actions} setView={setView} />;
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
  return `${nameOf(run)}${state ? `: ${spaced(state)}` : ""} · playproof`;
}

/** Filters belong to the runs that they were set on. Those of a link apply to the first runs that are opened. */
function useViewOfRuns(snapshot: Snapshot | undefined, setView: SetView): void {
  const shown = useRef("");
  useLayoutEffect(() => {
    if (!snapshot) return;
    const runs = snapshot.runs.map(({ fileIds }) => fileIds).join(" ");
    const areOthers = shown.current && shown.current !== runs;
    shown.current = runs;
    setView({ sample: snapshot.sample, ...(areOthers && { ...NO_FILTERS, sort: "", list: "", host: "" }) });
    document.title = titleOf(snapshot.runs);
  }, [snapshot, setView]);
}

/** `children` stand above all that it shows. */
export function App({ initialFiles, children }: { initialFiles: PickedFile[]; children?: ComponentChildren }) {
  const { view, setView } = useView();
  const { snapshot, progress, problems, actions } = useSession();
  // What is pasted beside the schemas' editors must not change a run's verdict.
  const dropLabel = useDrop(actions.open, view.tab !== "schemas");
  useLayoutEffect(() => {
    const signers = rememberedSigners();
    if (signers) actions.trust(signers);
  }, [actions]);
  useLayoutEffect(() => actions.open(initialFiles), [actions, initialFiles]);
  useLayoutEffect(() => actions.showSample(view.sample), [actions, view.sample]);
  useViewOfRuns(snapshot, setView);

  const files = snapshot?.files ?? [];
  return (
    <>
      <Header view={view} setView={setView} files={files} signers={snapshot?.signers ?? null} actions={actions} />
      <main aria-busy={progress !== undefined}>
        {children}
        <ReportNotice />
        <Alerts progress={progress} problems={problems} files={files} actions={actions} />
        {snapshot && <Page snapshot={snapshot} actions={actions} view={view} setView={setView} />}
        {view.tab !== "schemas" && <OtherFiles files={files} />}
      </main>
      {view.files && <FilesDialog files={files} actions={actions} onClose={() => setView({ files: "" })} />}
      {dropLabel && <div class="drop-cover">{dropLabel}</div>}
    </>
  );
}
