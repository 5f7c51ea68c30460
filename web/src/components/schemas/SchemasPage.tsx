import { useState } from "preact/hooks";
import { call } from "../../page/client";
import { useReply } from "../../page/useReply";
import type { NamedSchema } from "../../shared/model";
import { Diagnostics } from "../common/Diagnostics";
import { Revision } from "./Revision";
import { SchemaVerdict } from "./SchemaVerdict";

export function SchemasPage({ schemas }: { schemas: NamedSchema[] }) {
  const opened = schemas.filter(({ builtIn }) => !builtIn);
  const example = schemas.find(({ name }) => name.startsWith("filesystem_usage"))?.text ?? "";
  const [editedBefore, setBefore] = useState<string>();
  const [editedAfter, setAfter] = useState<string>();
  const after = editedAfter ?? opened.at(-1)?.text ?? example;
  const before = editedBefore ?? opened.slice(-2)[0]?.text ?? example;
  const { answer, problems } = useReply(() => call("diff", before, after), [before, after]);
  return (
    <>
      <h1>Compare two revisions of a schema</h1>
      <div class="halves">
        <Revision
          title="Old schema"
          text={before}
          onText={setBefore}
          schemas={schemas}
          problems={answer?.problems[0] ?? []}
        />
        <Revision
          title="New schema"
          text={after}
          onText={setAfter}
          schemas={schemas}
          problems={answer?.problems[1] ?? []}
        />
      </div>
      <Diagnostics items={problems ?? []} />
      {answer?.diff && <SchemaVerdict diff={answer.diff} />}
    </>
  );
}
