import { bundledWasm, compileFrom } from "#platform";
import { Engine } from "./engine/engine.js";
import { refusal } from "./error.js";
import { createPlayproof, type Playproof } from "./playproof.js";

/** Where `playproof.wasm` is (a URL or, in Node, a path), its bytes, or the `WebAssembly.Module` compiled from it. */
export type WasmSource = string | { href: string } | Uint8Array | ArrayBuffer | object;

export interface LoadOptions {
  /** By default the file beside the package's script. Needed with a bundler that does not copy it, such as esbuild. */
  wasm?: WasmSource | undefined;
}

function compile(source: WasmSource): Promise<WebAssembly.Module> | WebAssembly.Module {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source === "string") return compileFrom(source);
  return "href" in source ? compileFrom(source.href) : WebAssembly.compile(source as BufferSource);
}

/**
 * Loads the WebAssembly core. It is the only asynchronous call: make it once, and keep what it gives.
 *
 * ```ts
 * const pp = await load();
 * pp.schema("type: integer").validate("1").valid; // true
 * ```
 * @throws {@link PlayproofError} with the code `load_failed`.
 */
export async function load(options: LoadOptions = {}): Promise<Playproof> {
  try {
    return createPlayproof(new Engine(await compile(options.wasm ?? bundledWasm())));
  } catch (cause) {
    const help =
      "Cannot load playproof.wasm. If a bundler left it behind, copy `playproof/playproof.wasm` beside the bundle, " +
      "or pass its location or bytes as `load({ wasm })`. A content security policy must allow 'wasm-unsafe-eval'.";
    throw refusal("load_failed", help, { cause });
  }
}
