import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { contests } from "./contests.mjs";
import { secrets } from "./secrets.mjs";

/** Writes the contests into a folder that is removed at exit, for contenders in other processes. */
export function writeContests(options) {
  const folder = mkdtempSync(join(tmpdir(), "playproof-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "secrets.txt"), secrets.join("\n"));
  const names = [];
  for (const { name, contract, peerSchema, inputs, faulty } of contests(options)) {
    const files = { contract: JSON.stringify(contract), "peer-schema": JSON.stringify(peerSchema), faulty, ...inputs };
    for (const [kind, content] of Object.entries(files)) writeFileSync(join(folder, `${name}.${kind}.json`), content);
    names.push(name);
  }
  return { folder, names };
}
