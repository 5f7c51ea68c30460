// Runs in Node and in a browser.

/** A request of a shape from wasm/src/engine/calls.ts, with each payload and handle replaced. Nulls are left out. */
export function mapFields(shape, value, replace) {
  if (shape === "bytes" || shape === "bytes?") return replace.payload(value);
  if (typeof shape === "string") return /^[A-Z]/.test(shape) ? replace.handle(shape.replace("?", ""), value) : value;
  if (Array.isArray(shape)) return value.map((item) => mapFields(shape[0], item, replace));
  const given = Object.entries(value).filter(([, member]) => member !== null);
  for (const [name] of given) if (!shape[name]) throw new Error(`The request has no field ${name}`);
  return Object.fromEntries(given.map(([name, member]) => [name, mapFields(shape[name], member, replace)]));
}
