import { useState } from "preact/hooks";
import { type FileSummary, isRefused, PASTED_NAME, type Side } from "../../data/model";
import { isChecksFile } from "../../data/questions";
import { countOf, visible } from "../../page/format";
import { pastedFile } from "../../page/picking";
import type { Actions } from "../../page/useSession";
import { Dialog } from "../common/Dialog";
import { FileButton } from "../common/FileButton";
import { More } from "../common/More";

function roleOf(file: FileSummary): string {
  if (isChecksFile(file)) return "checks";
  return isRefused(file) || file.kind === "other" ? "not used" : file.kind;
}

function Controls({ name, files, actions }: { name: string; files: FileSummary[]; actions: Actions }) {
  const ids = files.map(({ id }) => id);
  const run = files.find((file) => roleOf(file) === "runs");
  return (
    <>
      {run ? (
        <select
          aria-label={`Role of ${name}`}
          value={run.side}
          onChange={({ currentTarget }) => actions.move(ids, currentTarget.value as Side)}
        >
          <option value="current">This run</option>
          <option value="earlier">Earlier run</option>
        </select>
      ) : (
        <span class="faint">{[...new Set(files.map(roleOf))].join(", ")}</span>
      )}
      <button type="button" aria-label={`Remove ${name}`} onClick={() => actions.close(ids)}>
        Remove
      </button>
    </>
  );
}

/** A pasted schema can be given the file name by which a catalog asks for it. */
function FileRow({ file, actions }: { file: FileSummary; actions: Actions }) {
  const name = visible(file.name);
  return (
    <li class="row">
      {file.kind === "schema" && file.name.startsWith(PASTED_NAME) ? (
        <input
          class="grow"
          aria-label={`Name of ${name}`}
          defaultValue={file.name}
          onChange={({ currentTarget }) => currentTarget.value && actions.rename(file.id, currentTarget.value.trim())}
        />
      ) : (
        <span class="grow">{name}</span>
      )}
      <Controls name={name} files={[file]} actions={actions} />
    </li>
  );
}

function FolderRow({ folder, files, actions }: { folder: string; files: FileSummary[]; actions: Actions }) {
  return (
    <li>
      <div class="row">
        <span class="grow">{visible(folder)}/</span>
        <Controls name={visible(folder)} files={files} actions={actions} />
      </div>
      <details>
        <summary class="faint">{countOf(files.length, "file")}</summary>
        <More items={files} first={25}>
          {(shown) => (
            <ul>
              {shown.map((file) => (
                <FileRow key={file.id} file={file} actions={actions} />
              ))}
            </ul>
          )}
        </More>
      </details>
    </li>
  );
}

function Rows({ files, actions }: { files: FileSummary[]; actions: Actions }) {
  const groups = Map.groupBy(files, (file) => file.folder ?? file);
  return (
    <More items={[...groups]} first={50}>
      {(shown) => (
        <ul class="files">
          {shown.map(([group, members]) =>
            typeof group === "string" ? (
              <FolderRow key={group} folder={group} files={members} actions={actions} />
            ) : (
              <FileRow key={group.id} file={group} actions={actions} />
            ),
          )}
        </ul>
      )}
    </More>
  );
}

export function FilesDialog({ files, actions, onClose }: { files: FileSummary[]; actions: Actions; onClose(): void }) {
  const [text, setText] = useState("");
  const [name, setName] = useState("");
  const openText = () => {
    actions.open([pastedFile(text, name)]);
    onClose();
  };
  return (
    <Dialog title="Files" onClose={onClose}>
      <p class="faint">Runs of one role are one fleet.</p>
      <Rows files={files} actions={actions} />
      <div class="row">
        <FileButton label="Add a folder…" folder onFiles={actions.open} />
        {files.length > 1 && (
          <button type="button" onClick={() => actions.close(files.map(({ id }) => id))}>
            Remove all
          </button>
        )}
      </div>
      <h3>Paste</h3>
      <textarea
        aria-label="A result, log, contract or schema"
        rows={8}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <div class="row">
        <input
          class="grow"
          aria-label="Its file name"
          placeholder="Its file name, if a catalog asks for it by name"
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
        <button type="button" disabled={!text} onClick={openText}>
          Open the text
        </button>
      </div>
    </Dialog>
  );
}
