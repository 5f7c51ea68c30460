export const { TextDecoder, TextEncoder } = globalThis;

/** What to do when the module is not at `location`, where the package looked for it. */
export function remedyAt(location: string, file: string): string {
  return location.includes("/.vite/deps/")
    ? 'Vite\'s development server has moved the script away from it. Set `optimizeDeps: { exclude: ["playproof"] }`.'
    : `If a bundler left it behind, copy \`playproof/${file}\` beside the bundle.`;
}

export async function compileFrom(location: string): Promise<WebAssembly.Module> {
  const response = await fetch(location);
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  // Streaming compiles during the download, but refuses a server that does not know the media type.
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
