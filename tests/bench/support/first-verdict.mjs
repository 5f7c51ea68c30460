// Usage: node first-verdict.mjs playproof|ajv FOLDER WORKLOAD
// Prints the milliseconds from before the import to the first verdict, in a new process.
import { readFileSync } from "node:fs";
import { secrets } from "./secrets.mjs";

const [contender, folder, name] = process.argv.slice(2);
const bytes = readFileSync(`${folder}/${name}.0.json`);
const rules = JSON.parse(readFileSync(`${folder}/${name}.${contender === "ajv" ? "peer-schema" : "contract"}.json`));

const start = performance.now();
let valid;
if (contender === "ajv") {
  const { default: Ajv } = await import("ajv");
  valid = new Ajv({ allowUnionTypes: true }).compile(rules)(JSON.parse(new TextDecoder().decode(bytes)));
} else {
  const { load } = await import("playproof");
  valid = (await load()).contract(rules).verify(bytes, { secrets }).consistent;
}
const elapsed = performance.now() - start;
if (!valid) throw new Error(`${contender} rejects a valid document`);
console.log(elapsed);
