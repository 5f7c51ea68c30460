// UTF-8 bytes to a verdict in C++: `verify` against RapidJSON's SAX validator, and simdjson merely parsing.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { writeContests } from "./support/on-disk.mjs";
import { printHeading, printRow } from "./support/race.mjs";

const program = fileURLToPath(new URL("../../build/native/bin/bench_verify", import.meta.url));
const { folder, names } = writeContests();
const times = names.map((name) => JSON.parse(execFileSync(program, [folder, name])));

printHeading("How many times faster playproof is, natively");
printRow(
  "than RapidJSON's SAX SchemaValidator",
  times.map((time) => time.rapidjson / time.playproof),
  8,
);
printRow(
  `than simdjson ${times[0].simdjson_version} merely parsing`,
  times.map((time) => time.simdjson / time.playproof),
  0.6,
);
console.log(`playproof read ${times.map((time) => Math.round(time.bytes / time.playproof / 1000)).join(" / ")} MB/s`);
