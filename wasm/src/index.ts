export type { Contract, ReplayOptions } from "./contract.js";
export { PlayproofError } from "./error.js";
export { type LoadOptions, load, type WasmSource } from "./load.js";
export type { Playproof } from "./playproof.js";
export type { Reading } from "./reading.js";
export type { Schema } from "./schema.js";
export type * from "./types/checking.js";
export type * from "./types/run-result.js";
