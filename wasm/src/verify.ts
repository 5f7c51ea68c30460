// `playproof/verify`: the part of the library that verifies and reads, for a page that should download little.
import glue from "glue:playproof-verify";
import { Engine } from "./engine/engine.js";
import { type LoadOptions, loadModule } from "./load.js";
import { contractRecipe, type ReadingContract, readingContract } from "./reading.js";
import { compileSchema, type Schema } from "./schema.js";
import type { Input } from "./types/checking.js";
import type { ReportOf, SchemaLiteral } from "./types/inference.js";

export { PlayproofError } from "./error.js";
export type { LoadOptions, WasmSource } from "./load.js";
export type { Opening, Reading, ReadingContract as Contract, ReadOptions, VerifyOptions } from "./reading.js";
export type { Schema } from "./schema.js";
export type * from "./types/acceptance.js";
export type * from "./types/checking.js";
export type * from "./types/diagnostic.js";
export type { ExpectedSchema, SchemaMatch } from "./types/evolution.js";
export type { ReportOf, SchemaLiteral } from "./types/inference.js";
export type { QueryAnswer, Question, RowName, UnknownRow } from "./types/query.js";
export type * from "./types/run-result.js";
export type { Cells, View } from "./view.js";

/** As in `playproof`, except that a source is JSON or an object, and never YAML. */
export interface Verifier {
  schema<const S extends SchemaLiteral>(source: S): Schema<ReportOf<S>>;
  schema<T = unknown>(source: Input): Schema<T>;
  contract(source: Input): ReadingContract;
}

function createVerifier(engine: Engine): Verifier {
  return {
    schema: <T>(source: Input) => compileSchema(engine, source) as Schema<T>,
    contract(source) {
      const recipe = contractRecipe(engine, source);
      return recipe.behind(readingContract(engine, recipe));
    },
  };
}

/**
 * Loads the smaller WebAssembly core. Do it once, and keep what it gives.
 * @throws {@link PlayproofError} with the code `load_failed`.
 */
export function load(options: LoadOptions = {}): Promise<Verifier> {
  // Bundlers look for exactly this expression when they copy the file.
  const locate = () => new URL("./playproof-verify.wasm", import.meta.url);
  return loadModule("playproof-verify.wasm", locate, options, (module) =>
    createVerifier(new Engine(glue, module, "validate")),
  );
}
