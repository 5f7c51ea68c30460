import { useCallback, useLayoutEffect } from "preact/hooks";
import { useIntake } from "../../page/useIntake";
import { type Actions, useSession } from "../../page/useSession";
import { NO_FILTERS, useView, type ViewProps } from "../../page/view";
import type { Side, Snapshot } from "../../shared/model";
import { ComparePage } from "../compare/ComparePage";
import { RunPage } from "../overview/RunPage";
import { SchemasPage } from "../schemas/SchemasPage";
import { Alerts } from "./Alerts";
import { Header } from "./Header";
import { Welcome } from "./Welcome";

function Page({ snapshot, actions, ...viewProps }: ViewProps & { snapshot: Snapshot; actions: Actions }) {
  if (viewProps.view.tab === "schemas") return <SchemasPage schemas={snapshot.schemas} />;
  if (viewProps.view.tab === "compare") return <ComparePage snapshot={snapshot} actions={actions} />;
  return snapshot.runs.length > 0 ? <RunPage snapshot={snapshot} {...viewProps} /> : <Welcome actions={actions} />;
}

export function App({ initialFiles }: { initialFiles: File[] }) {
  const { view, setView } = useView();
  const { snapshot, progress, problems, actions: session } = useSession();
  const open = useCallback(
    (files: File[], side?: Side) => {
      setView({ sample: "" });
      session.open(files, side);
    },
    [session, setView],
  );
  const actions: Actions = {
    ...session,
    open,
    openSample: (sample) => setView({ ...NO_FILTERS, sample, sort: "", list: sample === "disks" ? "filesystems" : "" }),
    close(ids) {
      setView({ sample: "" });
      session.close(ids);
    },
  };
  const dragging = useIntake(open);
  const sample = initialFiles.length > 0 ? "" : view.sample;
  useLayoutEffect(() => session.open(initialFiles), [session, initialFiles]);
  useLayoutEffect(() => (sample ? session.openSample(sample) : undefined), [session, sample]);

  return (
    <>
      <Header view={view} files={snapshot?.files ?? []} actions={actions} />
      <main aria-busy={progress !== undefined}>
        <Alerts progress={progress} problems={problems} files={snapshot?.files ?? []} actions={actions} />
        {snapshot && <Page snapshot={snapshot} actions={actions} view={view} setView={setView} />}
      </main>
      {dragging && <div class="drop-cover">Drop to open</div>}
    </>
  );
}
