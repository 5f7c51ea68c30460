/** Collects the memory of each WebAssembly instance that is made from now on, until the test ends if one is given. */
export function watchMemories(t) {
  const memories = [];
  const { Instance } = WebAssembly;
  WebAssembly.Instance = class extends Instance {
    constructor(module, imports) {
      super(module, imports);
      memories.push(Object.values(this.exports).find((item) => item instanceof WebAssembly.Memory));
    }
  };
  t?.after(() => Object.assign(WebAssembly, { Instance }));
  return memories;
}
