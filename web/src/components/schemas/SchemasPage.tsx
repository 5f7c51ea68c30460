import type { Snapshot } from "../../data/model";
import { call } from "../../page/client";
import { useReply } from "../../page/useReply";
import { Diagnostics } from "../common/Diagnostics";
import { SchemaVerdict } from "./SchemaVerdict";
import { Side } from "./Side";
import { BUILT_IN, sourceOf } from "./sources";
import { useDrafts } from "./useDrafts";

export function SchemasPage({ snapshot }: { snapshot: Snapshot }) {
  const open = useReply(() => call("revisions"), [snapshot]).answer;
  const sources = [
    ...(open ? [...open.catalogs, ...open.schemas] : []).map((files) => sourceOf("open", files)),
    ...BUILT_IN,
  ];
  const before = useDrafts("old", sources);
  const after = useDrafts("new", sources);
  const sides = [before.shown.files, after.shown.files] as const;
  const { answer, problems } = useReply(() => call("diff", ...sides), [...sides]);
  const [oldCheck, newCheck] = answer?.sides ?? [];
  return (
    <>
      <h1>Compare two revisions of a schema</h1>
      <div class="halves">
        <Side title="Old schema" sources={sources} drafts={before} check={oldCheck} />
        <Side title="New schema" sources={sources} drafts={after} check={newCheck} />
      </div>
      <Diagnostics items={problems ?? []} />
      {oldCheck?.isCatalog !== newCheck?.isCatalog && (
        <p class="nothing">One side is a catalog and the other a schema. Choose two of a kind.</p>
      )}
      {answer?.diff && <SchemaVerdict diff={answer.diff} />}
    </>
  );
}
