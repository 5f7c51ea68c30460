// Prints what importing and using the package changes in its host.
import { job } from "./job.js";

const state = () => [
  ...Reflect.ownKeys(globalThis).map(String),
  ...process.eventNames().map((name) => `${String(name)} ${process.listenerCount(name)}`),
];
const before = state();
job(await (await import(process.argv[2])).load({ wasm: await wasmBytes() }));
console.log(JSON.stringify(state().filter((item) => !before.includes(item))));

async function wasmBytes() {
  const { readFile } = await import("node:fs/promises");
  return readFile(new URL(import.meta.resolve("playproof/playproof.wasm")));
}
