import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compileFrom as download } from "./web.js";

// Jest's jsdom environment takes the globals of these names away.
export { TextDecoder, TextEncoder } from "node:util";

export function remedyAt(): string {
  return "If the package is in a bundle, leave it out: with esbuild, add `--external:playproof`.";
}

export async function compileFrom(location: string): Promise<WebAssembly.Module> {
  if (/^(https?|data):/.test(location)) return download(location);
  // Functions are compiled when first called, so this is quicker than a trip through the thread pool.
  return new WebAssembly.Module(readFileSync(location.startsWith("file:") ? fileURLToPath(location) : location));
}
