import type { Catalog } from "./catalog.js";
import { Recipe } from "./engine/compiled.js";
import type { Engine } from "./engine/engine.js";
import { refusal } from "./error.js";
import type { Schema } from "./schema.js";
import type { Conversion, Lint } from "./types/authoring.js";
import type { Input, JsonValue } from "./types/checking.js";
import type { CatalogDiff, SchemaDiff } from "./types/evolution.js";

export interface LintOptions {
  /** The catalog's path among the files. By default `catalog.yml`. */
  catalog?: string | undefined;
  /** Check only this one. */
  operation?: string | undefined;
  /** A path among the files, in place of that operation's own playbook. */
  playbook?: string | undefined;
  /** Paths among the files, of checks files. By default `checks.yml` and `checks/OPERATION.yml`. */
  checks?: readonly string[] | undefined;
}

export interface DiffOptions {
  /** A checks file. The answer's `checks` then tells which of them the revision breaks. */
  checks?: Input | undefined;
}

export interface TypesOptions {
  /** Of a single schema's type, which needs one. A catalog's types take the names of its schemas. */
  name?: string | undefined;
}

/** The calls for those who write schemas, catalogs and playbooks. */
export interface AuthoringCalls {
  /** Compares two schemas by what they accept, exactly and in both directions: `playproof schema diff`. */
  diff(oldSchema: Schema, newSchema: Schema, options?: DiffOptions): SchemaDiff;
  /** The same for each operation of two catalogs. */
  diff(oldCatalog: Catalog, newCatalog: Catalog, options?: DiffOptions): CatalogDiff;

  /** A TypeScript module with a type and a constant for each schema: `playproof schema types`. */
  types(source: Schema | Catalog, options?: TypesOptions): string;

  /** Plain JSON Schema 2020-12: `playproof schema export`. */
  export(source: Schema | Catalog): Record<string, JsonValue>;

  /** Turns an ordinary JSON Schema into the subset: `playproof schema convert`. */
  convert(source: Input): Conversion;

  /** Finds before a run what would make its reports fail: `playproof lint`. `files` is the project, by path. */
  lint(files: Readonly<Record<string, Input>>, options?: LintOptions): Lint;
}

function definitionOf(source: object): { schema: object } | { catalog: object } {
  const className = Recipe.of(source)?.className;
  if (className === "Schema") return { schema: source };
  if (className === "Catalog") return { catalog: source };
  throw refusal(
    "invalid_argument",
    "Expected a compiled schema or catalog. Pass what `schema()` or `catalog()` returns.",
  );
}

/** @internal */
export function authoringCalls(engine: Engine): AuthoringCalls {
  const diff = (before: object, after: object, options?: DiffOptions) =>
    engine.shared.json("diff", { before: definitionOf(before), after: definitionOf(after), options });
  return {
    diff: diff as AuthoringCalls["diff"],
    types: (source, options) => engine.shared.text("writeTypes", { definition: definitionOf(source), options }),
    export: (source) => engine.shared.json("exportJsonSchema", { definition: definitionOf(source) }),
    convert: (source) => engine.shared.json("convertSchema", { source }),
    lint(byPath, options) {
      const instance = engine.shared;
      const files = Object.entries({ ...byPath }).map(([name, content]) => ({ name, content }));
      return instance.using(instance.open("openProject", { files }), (project) =>
        instance.json("lint", { project, options }),
      );
    },
  };
}
