import type { Actions } from "../../page/useSession";
import { FileButton } from "../common/FileButton";

export function Welcome({ actions }: { actions: Actions }) {
  return (
    <div class="welcome">
      <h1>See what a run did to every host</h1>
      <p>
        Drop, pick or paste results, recordings, console logs or event files. They are verified here, and nothing leaves
        your browser.
      </p>
      <FileButton label="Choose files" primary onFiles={actions.open} />
      <p class="faint">
        For reports of your own, add their contract, their schema, or a catalog with its schemas. The bundled schemas
        are built in.
      </p>
      <div class="row">
        <button type="button" onClick={() => actions.openSample("patching")}>
          Try a sample run
        </button>
        <button type="button" onClick={() => actions.openSample("disks")}>
          Try a disk survey
        </button>
      </div>
    </div>
  );
}
