// What a page downloads, and the memory that pp.import takes on a log of many runs beside the native program's.
import { spawnSync } from "node:child_process";
import { appendFileSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { binary, folder, root } from "../e2e/support/cli.mjs";

const RUNS = Number(process.env.PLAYPROOF_BENCH_RUNS ?? 1700);

for (const name of ["playproof", "playproof-verify"]) {
  const [wasm, script] = ["wasm", "js"].map((end) => gzipSync(readFileSync(join(root, `dist/${name}.${end}`))).length);
  console.log(`${name}.wasm and its script: ${Math.round((wasm + script) / 1000)} kB gzipped`);
}

const hosts = Array.from({ length: 1000 }, (_, index) => `web${index}.example.com`);
const row = "ok=1    changed=0    unreachable=0    failed=0    skipped=0    rescued=0    ignored=0";
const run = [
  "PLAY [Roll out] ****\nTASK [Copy] ****",
  ...hosts.map((host) => `ok: [${host}]`),
  "PLAY RECAP ****",
  ...hosts.map((host) => `${host} : ${row}`),
  "",
].join("\n");
const log = join(folder(), "many.log");
for (let count = 0; count < RUNS; count++) appendFileSync(log, run);

function peakMebibytes(...command) {
  const options = { cwd: root, encoding: "utf8", stdio: ["ignore", "ignore", "pipe"] };
  const { status, stderr } = spawnSync("/usr/bin/time", ["-f", "%M", ...command], options);
  if (status !== 0) throw new Error(stderr);
  return Number(stderr.trim().split("\n").at(-1)) / 1024;
}

const native = peakMebibytes(binary, "import", log);
console.log(`playproof import, ${RUNS} runs in ${Math.round(statSync(log).size / 1e6)} MB: ${native.toFixed(0)} MiB`);
for (const read of ["createReadStream", "readFileSync"]) {
  const script = `import { ${read} } from "node:fs";
    const pp = await (await import("playproof")).load();
    if ((await pp.import(${read}(process.argv[1]))).length !== ${RUNS}) throw new Error("The import lost runs");`;
  const peak = peakMebibytes(process.execPath, "--input-type=module", "--eval", script, log);
  console.log(`pp.import(${read}(…)): ${peak.toFixed(0)} MiB, or ${(peak / native).toFixed(2)} times that`);
}
