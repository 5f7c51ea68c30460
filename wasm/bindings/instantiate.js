// Emscripten puts this at the start of its glue, which then starts a module that is already compiled. The documented
// hook for that, `instantiateWasm`, cannot be synchronous in Emscripten 4.
instantiateSync = (_file, imports) => [new WebAssembly.Instance(Module.compiled, imports), Module.compiled];
