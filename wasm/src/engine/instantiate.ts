/** Adds a module's Embind functions to `settings` before it returns. */
export type Glue = (settings: object) => unknown;

/** Starts a compiled module with its Emscripten glue, synchronously, and gives what it binds with Embind. */
export function instantiate<Bindings>(start: Glue, compiled: WebAssembly.Module): Bindings {
  const settings = {
    compiled,
    // Failures reach the caller as errors. A library does not write to the console.
    printErr() {},
  };
  // Some versions of the glue report a failure through a promise, which would end a Node process if nobody caught it.
  Promise.resolve(start(settings)).catch(() => {});
  return settings as Bindings;
}
