import { readFileSync } from "node:fs";
import { compileFrom as download } from "./web.js";

export { bundledWasm } from "./web.js";

export async function compileFrom(location: string): Promise<WebAssembly.Module> {
  if (/^(https?|data):/.test(location)) return download(location);
  // Functions are compiled when first called, so this is quicker than a trip through the thread pool.
  return new WebAssembly.Module(readFileSync(location.startsWith("file:") ? new URL(location) : location));
}
