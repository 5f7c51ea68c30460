import { isDocument, isRefused, type Snapshot } from "../../data/model";
import { isChecksFile } from "../../data/questions";
import { countOf, visible } from "../../page/format";
import type { Actions } from "../../page/useSession";
import type { SetView } from "../../page/view";
import { FileButton } from "../common/FileButton";
import { More } from "../common/More";

function Waiting({ snapshot: { files, earlierRuns } }: { snapshot: Snapshot }) {
  const open = files.filter((file) => isDocument(file) && !isRefused(file));
  const items = [
    ...(earlierRuns.length > 0 ? [`${countOf(earlierRuns.length, "earlier run")}, under Compare`] : []),
    ...open.map(({ kind, name }) => `the ${kind} ${visible(name)}`).sort(),
    ...files.filter(isChecksFile).map(({ name }) => `the checks ${visible(name)}`),
  ];
  if (items.length === 0)
    return (
      <p class="faint">
        For reports of your own, add their contract, their schema, or a catalog with its schemas. The bundled schemas
        are built in.
      </p>
    );
  return (
    <p class="notice good" role="status">
      Open, and waiting for a run:{" "}
      <More items={items} first={5}>
        {(shown) => `${shown.join(", ")}. `}
      </More>
    </p>
  );
}

export function Welcome({ snapshot, actions, setView }: { snapshot: Snapshot; actions: Actions; setView: SetView }) {
  return (
    <div class="welcome">
      <h1>See what a run did to every host</h1>
      <p>
        Drop, pick or paste results, recordings, console logs or event files. They are verified here, and nothing leaves
        your browser.
      </p>
      <div class="row">
        <FileButton label="Choose files" primary onFiles={actions.open} />
        <FileButton label="Choose a folder" folder onFiles={actions.open} />
      </div>
      <Waiting snapshot={snapshot} />
      {snapshot.earlierRuns.length === 0 && (
        <div class="row">
          <button type="button" onClick={() => setView({ sample: "patching" })}>
            Try a sample run
          </button>
          <button type="button" onClick={() => setView({ sample: "disks" })}>
            Try a disk survey
          </button>
        </div>
      )}
    </div>
  );
}
