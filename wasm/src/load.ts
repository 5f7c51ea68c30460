import { compileFrom, remedyAt } from "#platform";
import { refusal } from "./error.js";

/** Where the `.wasm` file is (a URL or, in Node, a path), its bytes, or the `WebAssembly.Module` compiled from it. */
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

/** @internal `locate` gives the place of `file` beside the script, and throws where a script has no place. */
export async function loadModule<Library>(
  file: string,
  locate: () => URL,
  options: LoadOptions,
  start: (module: WebAssembly.Module) => Library,
): Promise<Library> {
  if (Object.keys(Object(options)).some((name) => name !== "wasm") || typeof options === "string") {
    throw refusal("invalid_argument", "The one option of `load` is `wasm`, as in `load({ wasm })`.");
  }
  let location = "";
  try {
    if (!options.wasm) location = locate().href;
    return start(await compile(options.wasm || location));
  } catch (cause) {
    const help =
      `Cannot load ${file}. ${remedyAt(location, file)} Or pass its location or bytes as \`load({ wasm })\`. ` +
      "A content security policy must allow 'wasm-unsafe-eval'.";
    throw refusal("load_failed", help, { cause });
  }
}
