/** Starts a compiled module with its Emscripten glue, synchronously, and gives what it binds with Embind. */
export function instantiate<Bindings>(start: (settings: object) => unknown, module: WebAssembly.Module): Bindings {
  let failure: unknown;
  const settings = {
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) {
      try {
        const instance = new WebAssembly.Instance(module, imports);
        receive(instance);
        return instance.exports;
      } catch (error) {
        failure = error;
        throw error;
      }
    },
    // Failures reach the caller as errors. A library does not write to the console.
    printErr() {},
  };
  // The glue also reports a failure through a promise, which would end a Node process if nobody caught it.
  Promise.resolve(start(settings)).catch(() => {});
  if (failure !== undefined) throw failure;
  return settings as Bindings;
}
