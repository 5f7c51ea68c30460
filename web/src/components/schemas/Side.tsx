import { useMemo, useState } from "preact/hooks";
import type { PickedFile, Revision, RevisionCheck } from "../../data/model";
import { call } from "../../page/client";
import { visible } from "../../page/format";
import { useDropZone } from "../../page/useDrop";
import { Card } from "../common/Card";
import { FileButton } from "../common/FileButton";
import { More } from "../common/More";
import { Prose } from "../common/Prose";
import type { Problem } from "./editor";
import type { Source } from "./sources";
import type { Drafts } from "./useDrafts";
import { useEditor } from "./useEditor";

/** A problem, with the place of its file among the side's. */
type Placed = Problem & { at: number };

function inOrder(check: RevisionCheck | undefined, files: Revision): Placed[] {
  const place = (problem: Problem): Placed => {
    const name = problem.file?.split("/").at(-1);
    return {
      ...problem,
      at: Math.max(
        0,
        files.findLastIndex((file) => file.name === name),
      ),
    };
  };
  return [
    ...(check?.errors ?? []).map((error) => place({ ...error, severity: "error" })),
    ...(check?.warnings ?? []).map((warning) => place({ ...warning, severity: "warning" })),
  ].sort((a, b) => a.at - b.at || (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0));
}

function Problems({ problems, files, onGo }: { problems: Placed[]; files: Revision; onGo(problem: Placed): void }) {
  if (problems.length === 0) return null;
  return (
    <div class={problems.some(({ severity }) => severity === "error") ? "notice bad" : "notice warning"} role="alert">
      <More items={problems} first={4}>
        {(shown) => (
          <ul class="diagnostics">
            {shown.map((problem, index) => (
              <li key={index}>
                <button type="button" class="link place" onClick={() => onGo(problem)}>
                  {files.length > 1 && `${visible(files[problem.at]?.name ?? "")}, `}line {problem.line ?? 1}
                </button>{" "}
                <Prose text={problem.help} /> <span class="faint">[{problem.code}]</span>
              </li>
            ))}
          </ul>
        )}
      </More>
    </div>
  );
}

/** Schemas that are opened beside a catalog join it, in place of those of their names. */
function joined([catalog, ...schemas]: Revision, opened: Revision[]): Revision {
  const added = opened.map(([{ name, text }]) => ({ name: name.slice(name.lastIndexOf("/") + 1), text }));
  return [catalog, ...schemas.filter(({ name }) => !added.some((file) => file.name === name)), ...added];
}

interface Props {
  title: string;
  sources: Source[];
  drafts: Drafts;
  check: RevisionCheck | undefined;
}

export function Side({ title, sources, drafts, check }: Props) {
  const { files, key } = drafts.shown;
  const [wantedAt, setAt] = useState(0);
  const [wanted, setWanted] = useState<Problem>();
  const [refusal, setRefusal] = useState("");
  const at = wantedAt < files.length ? wantedAt : 0;
  const problems = useMemo(() => inOrder(check, files), [check, files]);
  const marked = useMemo(() => problems.filter((problem) => problem.at === at), [problems, at]);
  const onText = (text: string) =>
    drafts.edit(files.map((file, index) => (index === at ? { ...file, text } : file)) as Revision);
  const host = useEditor(`${title} text`, { text: files[at]?.text ?? "", problems: marked, wanted, onText });

  const take = async (picked: PickedFile[]) => {
    const { answer = { catalogs: [], schemas: [] }, problems: errors } = await call("revisions", picked);
    const opened = answer.catalogs.length > 0 ? answer.catalogs : answer.schemas;
    setRefusal(
      opened.length > 0 ? "" : (errors?.[0]?.help ?? "None of these files is a schema, a contract or a catalog."),
    );
    if (opened.length === 0) return;
    setAt(0);
    drafts.add(check?.isCatalog && answer.catalogs.length === 0 ? [joined(files, opened)] : opened);
  };
  const zone = useDropZone({ label: `Drop to open as the ${title.toLowerCase()}`, take });
  const goTo = (problem: Placed) => {
    setAt(problem.at);
    setWanted({ ...problem });
  };
  const choose = (chosen: string) => {
    setAt(0);
    drafts.choose(chosen);
  };
  return (
    <div ref={zone} class="drop-zone">
      <Card title={title} note="Choose, drop or edit a schema or a catalog">
        <div class="row">
          <select
            class="grow"
            aria-label={`${title} source`}
            value={key}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            {[...drafts.drafts, ...sources].map((source) => (
              <option key={source.key} value={source.key}>
                {visible(source.label)}
              </option>
            ))}
          </select>
          <FileButton label={`Open ${title.toLowerCase()}…`} onFiles={take} />
          {drafts.isDraft && (
            <button type="button" onClick={() => confirm(`Discard ${drafts.shown.label}?`) && drafts.discard()}>
              Discard
            </button>
          )}
        </div>
        {files.length > 1 && (
          <select
            aria-label={`${title} file`}
            value={at}
            onChange={(event) => setAt(Number(event.currentTarget.value))}
          >
            {files.map(({ name }, index) => (
              <option key={index} value={index}>
                {visible(name)}
              </option>
            ))}
          </select>
        )}
        <div ref={host} />
        {!drafts.areKept && (
          <p class="faint">This browser keeps no drafts for the page. Copy yours before you reload.</p>
        )}
        {refusal && (
          <p class="notice bad" role="alert">
            {refusal}
          </p>
        )}
        <Problems problems={problems} files={files} onGo={goTo} />
      </Card>
    </div>
  );
}
