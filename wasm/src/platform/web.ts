/** Bundlers look for exactly this expression when they copy the file. */
export function bundledWasm(): URL {
  return new URL("./playproof.wasm", import.meta.url);
}

export async function compileFrom(location: string): Promise<WebAssembly.Module> {
  const response = await fetch(location);
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  // Streaming compiles during the download, but refuses a server that does not know the media type.
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
