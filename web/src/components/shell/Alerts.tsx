import type { Diagnostic } from "playproof";
import { type FileSummary, isDocument, isRefused, PASTED_NAME, type Progress } from "../../data/model";
import { visible } from "../../page/format";
import type { Actions } from "../../page/useSession";
import { Diagnostics } from "../common/Diagnostics";
import { More } from "../common/More";

interface Props {
  progress: Progress | undefined;
  problems: Diagnostic[];
  files: FileSummary[];
  actions: Actions;
}

/** Work under way, and files that could not be used. Those stay open, since a later contract may make them readable. */
export function Alerts({ progress, problems, files, actions }: Props) {
  const refused = files.filter(isRefused);
  const hasNamelessSchema = files.some(({ kind, name }) => kind === "schema" && name.startsWith(PASTED_NAME));
  return (
    <>
      {progress && (
        <div class="progress" role="status">
          {visible(progress.step)}…
          <progress aria-label="Opening" value={progress.done} max={progress.total} />
        </div>
      )}
      {problems.length > 0 && (
        <div class="notice bad" role="alert">
          <Diagnostics items={problems} />
        </div>
      )}
      <More items={refused} first={4}>
        {(shown) =>
          shown.map((file) => (
            <div key={file.id} class="notice bad" role="alert">
              <div class="row">
                <strong class="grow">
                  Cannot use {visible(file.name)}
                  {isDocument(file) && ` as a ${file.kind}`}
                </strong>
                <button type="button" onClick={() => actions.close([file.id])}>
                  Dismiss
                </button>
              </div>
              <Diagnostics items={file.reasons} />
              {file.kind === "catalog" && hasNamelessSchema && (
                <p>Under Files, each pasted schema can be given the name that the catalog asks for.</p>
              )}
            </div>
          ))
        }
      </More>
      {refused.length > 1 && (
        <button type="button" class="link more" onClick={() => actions.close(refused.map(({ id }) => id))}>
          Dismiss all {refused.length}
        </button>
      )}
    </>
  );
}
