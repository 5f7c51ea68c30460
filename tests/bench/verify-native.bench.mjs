// UTF-8 bytes to a verdict in C++: `verify` against RapidJSON's SAX validator, and simdjson merely parsing.
import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { binary } from "../e2e/support/cli.mjs";
import { versions } from "./support/contests.mjs";
import { writeContests } from "./support/on-disk.mjs";
import { printHeading, printRow } from "./support/race.mjs";

const program = join(dirname(binary), "bench_verify");

printHeading("How many times faster playproof is, natively");
for (const version of versions) {
  const { folder, names } = writeContests({ version });
  const times = names.map((name) => JSON.parse(execFileSync(program, [folder, name])));
  printRow(
    `than RapidJSON's SAX SchemaValidator, in format ${version}`,
    times.map((time) => time.rapidjson / time.playproof),
    8,
  );
  printRow(
    `than simdjson ${times[0].simdjson_version} merely parsing, in format ${version}`,
    times.map((time) => time.simdjson / time.playproof),
    1,
  );
  console.log(`playproof read ${times.map((time) => Math.round(time.bytes / time.playproof / 1000)).join(" / ")} MB/s`);
}
