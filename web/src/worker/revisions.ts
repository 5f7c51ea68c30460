// The two sides of a schema comparison. None of them is ever among the files that runs are checked against.
import type { Catalog, InputReport, Playproof, Schema } from "playproof";
import {
  isDocument,
  type PickedFile,
  type Revision,
  type RevisionCheck,
  type RevisionComparison,
  type Revisions,
  type TextFile,
} from "../data/model";
import { Content } from "./content";
import { problemsOf } from "./problems";

type Compiled = RevisionCheck & { schema?: Schema; catalog?: Catalog };

/** More than any schema may have, and few enough for an editor. */
const MAX_TEXT_BYTES = 9 << 20;

const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/") + 1);

/** A catalog comes with the schemas under its folder. One file alone is always taken. */
export async function revisionsIn(pp: Playproof, picked: PickedFile[]): Promise<Revisions> {
  const { inputs } = pp.intake(picked.map(({ name, blob }) => ({ name, content: () => new Content(blob).pieces() })));
  const files: (TextFile & Pick<InputReport, "kind">)[] = [];
  for (const [index, { name, kind }] of inputs.entries()) {
    const blob = picked[index]?.blob;
    if (!blob || blob.size > MAX_TEXT_BYTES || !(isDocument({ kind }) || picked.length === 1)) continue;
    const text = await blob.text();
    // Bytes that are not UTF-8 cannot be edited. The library's refusal says what they are.
    if (picked.length === 1 && text.includes("\uFFFD")) pp.schema(await blob.arrayBuffer());
    files.push({ name, kind, text });
  }
  const within = (folder: string): TextFile[] =>
    files
      .filter(({ kind, name }) => kind === "schema" && name.startsWith(folder))
      .map(({ name, text }) => ({ name: name.slice(folderOf(name).length), text }));
  const isCatalog = ({ kind }: Pick<InputReport, "kind">) => kind === "catalog";
  return {
    catalogs: files.filter(isCatalog).map(({ name, text }) => [{ name, text }, ...within(folderOf(name))]),
    schemas: files.filter((file) => !isCatalog(file)).map(({ name, text }) => [{ name, text }]),
  };
}

function compile(pp: Playproof, [{ name, text }, ...schemas]: Revision): Compiled {
  const kind = schemas.length > 0 ? "catalog" : pp.intake([{ name, content: text }]).inputs[0]?.kind;
  const isCatalog = kind === "catalog";
  try {
    if (isCatalog) {
      const catalog = pp.catalog(text, Object.fromEntries(schemas.map((file) => [file.name, file.text])));
      const warnings = schemas.flatMap((file) =>
        compile(pp, [file]).warnings.map((warning) => ({ ...warning, file: file.name })),
      );
      return { catalog, isCatalog, errors: [], warnings };
    }
    const schema = kind === "contract" ? pp.contract(text).schema : pp.schema(text);
    return { schema, isCatalog, errors: [], warnings: [...schema.warnings] };
  } catch (error) {
    return { isCatalog, errors: problemsOf(error), warnings: [] };
  }
}

export function compareRevisions(pp: Playproof, oldFiles: Revision, newFiles: Revision): RevisionComparison {
  const [before, after] = [compile(pp, oldFiles), compile(pp, newFiles)];
  const checkOf = ({ isCatalog, errors, warnings }: Compiled) => ({ isCatalog, errors, warnings });
  const sides: RevisionComparison["sides"] = [checkOf(before), checkOf(after)];
  if (before.schema && after.schema) return { sides, diff: pp.diff(before.schema, after.schema) };
  if (before.catalog && after.catalog) return { sides, diff: pp.diff(before.catalog, after.catalog) };
  return { sides, diff: null };
}
