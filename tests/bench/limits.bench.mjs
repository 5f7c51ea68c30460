// How long the refusal of input past a limit takes: natively under a 1 GiB cap on memory, and in WebAssembly.
import { spawnSync } from "node:child_process";
import { load } from "playproof";
import { binary, folder, writeFiles } from "../e2e/support/cli.mjs";

const MiB = 2 ** 20;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const tenOf = (level) => times(10, () => (level === 0 ? "x" : `*a${level - 1}`));
const entry = '{"schema":"s","status":"available","data":1,"error":null}';

const schemas = {
  "a schema of 9 MiB": () => " ".repeat(9 * MiB),
  "YAML of 3 MiB": () => "- a\n".repeat(0.75 * MiB),
  "YAML nested a million deep": () => "[".repeat(1e6),
  "YAML of 600,000 values": () => `enum: [${"1,".repeat(6e5)}]`,
  "YAML nested 99,000 deep": () => "[".repeat(99_000),
  "YAML of 100,000 unknown keywords": () => times(1e5, (index) => `keyword${index}: value`).join("\n"),
  "JSON of 4 million values": () => `{"enum":[${"1,".repeat(4e6)}1]}`,
  "aliases that expand to 10^12": () => times(12, (level) => `a${level}: &a${level} [${tenOf(level)}]`).join("\n"),
};
const results = {
  "a result of 257 MiB": () => " ".repeat(257 * MiB),
  "100,001 hosts": () => `{"hosts":{${times(100_001, (index) => `"h${index}":${entry}`)}}}`,
  "a report nested 20 million deep": () => `{"hosts":{"h":{"data":${"[".repeat(2e7)}${"]".repeat(2e7)}}}}`,
  "a report of 20 million values": () => `{"hosts":{"h":{"data":[${"0,".repeat(2e7)}0]}}}`,
  "a report of 2 million keys": () => `{"hosts":{"h":{"data":{${times(2e6, (index) => `"k${index}":0`)}}}}}`,
  "a string of 200 MiB": () => `{"hosts":{"h":{"data":"${"a".repeat(200 * MiB)}"}}}`,
};

const pp = await load();
const open = "additionalProperties: true";
const cwd = folder({ "open.yml": open, "one.json": "1" });

function seconds(refuses) {
  const start = performance.now();
  if (!refuses()) throw new Error("the input was not refused");
  return `${((performance.now() - start) / 1000).toFixed(2)} s`.padStart(12);
}

function measure(title, text, args, refusesInWasm) {
  const bytes = Buffer.from(text);
  writeFiles(cwd, { input: bytes });
  const native = seconds(() => {
    const { status, stdout, stderr } = spawnSync("prlimit", [`--as=${1024 * MiB}`, binary, ...args], { cwd });
    return (status === 1 || status === 2) && !/memory/.test(stdout + stderr);
  });
  const wasm = seconds(() => {
    try {
      return refusesInWasm(bytes);
    } catch (error) {
      return !["out_of_memory", "internal_error"].includes(error.diagnostics[0].code);
    }
  });
  if (!pp.schema(open).validate("1").valid) throw new Error("the instance stopped working");
  console.log(title.padEnd(40) + native + wasm);
}

console.log(`${"Refusal of".padEnd(40)}${"native".padStart(12)}${"WebAssembly".padStart(12)}`);
for (const [title, make] of Object.entries(schemas))
  measure(title, make(), ["validate", "input", "one.json"], (bytes) => !pp.schema(bytes));
for (const [title, make] of Object.entries(results)) {
  measure(
    title,
    make(),
    ["verify", "input", "--schema", "open.yml"],
    (bytes) => !pp.schema(open).verify(bytes).consistent,
  );
}
