import glue from "glue:playproof";
import { Engine } from "./engine/engine.js";
import { type LoadOptions, loadModule } from "./load.js";
import { createPlayproof, type Playproof } from "./playproof.js";

export type { DiffOptions, LintOptions, TypesOptions } from "./authoring.js";
export type { Catalog, Operation } from "./catalog.js";
export type { Collector, CollectorOptions, RunEnding } from "./collector.js";
export type { Contract, ReplayOptions } from "./contract.js";
export { PlayproofError } from "./error.js";
export type {
  CheckOptions,
  FleetOptions,
  ImportOptions,
  QueryOptions,
  ReportOptions,
  Runs,
  TriageOptions,
} from "./fleets.js";
export type { ByteStream, IntakeOptions, NamedInput, NamedStream } from "./intake.js";
export type { LoadOptions, WasmSource } from "./load.js";
export type { AuditOptions, NormalizeOptions } from "./operations.js";
export type { Playproof } from "./playproof.js";
export type { Opening, Reading, ReadOptions, VerifyOptions } from "./reading.js";
export type { Schema } from "./schema.js";
export type * from "./types/acceptance.js";
export type * from "./types/authoring.js";
export type * from "./types/capabilities.js";
export type * from "./types/checking.js";
export type * from "./types/columns.js";
export type * from "./types/comparison.js";
export type * from "./types/diagnostic.js";
export type * from "./types/evolution.js";
export type { ReportOf, SchemaLiteral } from "./types/inference.js";
export type * from "./types/intake.js";
export type * from "./types/operations.js";
export type * from "./types/progress.js";
export type * from "./types/query.js";
export type * from "./types/run-result.js";
export type * from "./types/triage.js";
export type { Cells, View } from "./view.js";

/**
 * Loads the WebAssembly core. Do it once, and keep what it gives.
 *
 * ```ts
 * const pp = await load();
 * pp.schema("type: integer").validate("1").valid; // true
 * ```
 * @throws {@link PlayproofError} with the code `load_failed`.
 */
export function load(options: LoadOptions = {}): Promise<Playproof> {
  // Bundlers look for exactly this expression when they copy the file.
  const locate = () => new URL("./playproof.wasm", import.meta.url);
  return loadModule("playproof.wasm", locate, options, (module) => createPlayproof(new Engine(glue, module, "triage")));
}
