import { useState } from "preact/hooks";
import type { FileSummary, Side } from "../../data/model";
import { visible } from "../../page/format";
import { pastedFile } from "../../page/useIntake";
import type { Actions } from "../../page/useSession";
import { Dialog } from "../common/Dialog";

function FileRow({ file, actions }: { file: FileSummary; actions: Actions }) {
  const name = visible(file.name);
  return (
    <li class="row">
      <span class="grow">{name}</span>
      {file.kind === "runs" && file.problems.length === 0 ? (
        <select
          aria-label={`Role of ${name}`}
          value={file.side}
          onChange={({ currentTarget }) => actions.move(file.id, currentTarget.value as Side)}
        >
          <option value="current">This run</option>
          <option value="earlier">Earlier run</option>
        </select>
      ) : (
        <span class="faint">{file.problems.length > 0 ? "not used" : file.kind}</span>
      )}
      <button type="button" aria-label={`Remove ${name}`} onClick={() => actions.close([file.id])}>
        Remove
      </button>
    </li>
  );
}

export function FilesDialog({ files, actions, onClose }: { files: FileSummary[]; actions: Actions; onClose(): void }) {
  const [text, setText] = useState("");
  const openText = () => {
    actions.open([pastedFile(text)]);
    onClose();
  };
  return (
    <Dialog title="Files" onClose={onClose}>
      <p class="faint">Runs of one role are one fleet. For a host that appears twice, the later file counts.</p>
      <ul class="files">
        {files.map((file) => (
          <FileRow key={file.id} file={file} actions={actions} />
        ))}
      </ul>
      {files.length > 1 && (
        <button type="button" onClick={() => actions.close(files.map(({ id }) => id))}>
          Remove all
        </button>
      )}
      <h3>Paste</h3>
      <textarea
        aria-label="A result, log, contract or schema"
        rows={8}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <button type="button" disabled={!text} onClick={openText}>
        Open the text
      </button>
    </Dialog>
  );
}
