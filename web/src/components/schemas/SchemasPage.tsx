import type { Dispatch, StateUpdater } from "preact/hooks";
import type { NamedSchema } from "../../data/model";
import { call } from "../../page/client";
import { useReply } from "../../page/useReply";
import { Diagnostics } from "../common/Diagnostics";
import { Revision } from "./Revision";
import { SchemaVerdict } from "./SchemaVerdict";

/** The sides that the user has chosen or edited. */
export interface Drafts {
  before?: string;
  after?: string;
}

interface Props {
  schemas: NamedSchema[];
  drafts: [Drafts, Dispatch<StateUpdater<Drafts>>];
}

export function SchemasPage({ schemas, drafts: [drafts, setDrafts] }: Props) {
  const opened = schemas.filter(({ builtIn }) => !builtIn);
  const example = schemas.find(({ name }) => name.startsWith("filesystem_usage"))?.text ?? "";
  const after = drafts.after ?? opened.at(-1)?.text ?? example;
  const before = drafts.before ?? opened.slice(-2)[0]?.text ?? example;
  const { answer, problems } = useReply(() => call("diff", before, after), [before, after]);
  return (
    <>
      <h1>Compare two revisions of a schema</h1>
      <div class="halves">
        <Revision
          title="Old schema"
          text={before}
          onText={(text) => setDrafts((last) => ({ ...last, before: text }))}
          schemas={schemas}
          problems={answer?.problems[0] ?? []}
        />
        <Revision
          title="New schema"
          text={after}
          onText={(text) => setDrafts((last) => ({ ...last, after: text }))}
          schemas={schemas}
          problems={answer?.problems[1] ?? []}
        />
      </div>
      <Diagnostics items={problems ?? []} />
      {answer?.diff && <SchemaVerdict diff={answer.diff} />}
    </>
  );
}
