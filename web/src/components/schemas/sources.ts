// What an editor can start from.
import type { Revision, TextFile } from "../../data/model";

export interface Source {
  key: string;
  label: string;
  files: Revision;
}

const textsOf = (files: Record<string, string>): TextFile[] =>
  Object.entries(files).map(([path, text]) => ({ name: path.slice(path.lastIndexOf("/") + 1), text }));

// As they were written, which is how people edit them. The library has them only in compiled form.
const schemas = textsOf(
  import.meta.glob<string>("../../../../schemas/*.yml", { query: "?raw", import: "default", eager: true }),
);
const catalogs = textsOf(
  import.meta.glob<string>("../../../../catalog.yml", { query: "?raw", import: "default", eager: true }),
);

export const sourceOf = (origin: "built in" | "open", files: Revision): Source => ({
  key: `${origin} ${files[0].name}`,
  label: `${files[0].name} (${origin})`,
  files,
});

export const BUILT_IN: Source[] = [
  ...schemas.map((schema) => sourceOf("built in", [schema])),
  ...catalogs.map((catalog) => sourceOf("built in", [catalog, ...schemas])),
];

export const EXAMPLE = sourceOf("built in", [
  schemas.find(({ name }) => name.startsWith("filesystem_usage")) ?? { name: "empty", text: "" },
]);
