// How time grows with the input, through the npm package, and how much memory the command line's `verify` takes.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { load } from "playproof";
import { watchMemories } from "../e2e/npm/support/memories.mjs";
import { binary } from "../e2e/support/cli.mjs";
import { writeContests } from "./support/on-disk.mjs";
import { median, printHeading, printRow } from "./support/race.mjs";

const pp = await load();
const label = { schema: "scale_v1", scope: "per_host", required: true };
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** A function that verifies `hosts` reports of `data`, and insists on the verdict. */
function verifying({ schema, data, hosts, secrets = [], consistent = true }) {
  const contract = pp.contract({ protocol: "aim_output_v1", ...label, sensitivity: "safe", data_schema: schema });
  const entry = { schema: label.schema, status: "available", data, error: null };
  const entries = Object.fromEntries(times(hosts, (index) => [`host${1e6 + index}.example`, entry]));
  const result = {
    protocol: "aim_operation_result_v1",
    ...label,
    complete: true,
    check_mode: false,
    hosts: entries,
    global: null,
  };
  const bytes = new TextEncoder().encode(JSON.stringify(result));
  return () => {
    if (contract.verify(bytes, { secrets }).consistent !== consistent) throw new Error("the verdict is wrong");
  };
}

function milliseconds(job) {
  return median(
    times(15, () => {
      const start = performance.now();
      job();
      return performance.now() - start;
    }),
  );
}

const count = { properties: { count: { type: "integer" } } };
const names = (size) => times(size, (index) => `name_${1e6 + index}`);
const cases = {
  "valid hosts: 1,000 to 100,000": [1000, (hosts) => ({ schema: count, data: { count: 1 }, hosts })],
  "invalid hosts: 1,000 to 100,000": [
    1000,
    (hosts) => ({ schema: count, data: { cuont: "" }, hosts, consistent: false }),
  ],
  "keys of an open object: 200 to 20,000": [
    200,
    (keys) => ({
      schema: { additionalProperties: true },
      data: Object.fromEntries(names(keys).map((name) => [name, 1])),
      hosts: 10,
    }),
  ],
  "enum members, each used: 50 to 5,000": [
    50,
    (members) => ({ schema: { items: { enum: names(members) } }, data: names(members), hosts: 100 }),
  ],
  "secrets, over the same input: 10 to 1,000": [
    10,
    (secrets) => ({
      schema: {},
      data: names(5000),
      hosts: 100,
      secrets: times(secrets, (index) => `${(index * 7919 + 1e9).toString(36)}-secret`),
    }),
  ],
};

printHeading("Time, as a multiple of that for the smallest size", ["1x", "10x", "100x"]);
for (const [title, [smallest, make]] of Object.entries(cases)) {
  const jobs = [1, 10, 100].map((factor) => verifying(make(smallest * factor)));
  jobs.forEach(milliseconds);
  const measured = jobs.map(milliseconds);
  printRow(
    title,
    measured.map((time) => time / measured[0]),
  );
}

const compilingSecrets = [2_000, 20_000, 200_000].map((size) => {
  const random = (index) => createHash("sha256").update(`${index}`).digest("base64").slice(0, 24);
  // The last list is remembered, so two take turns.
  const jobs = [0, size].map((first) =>
    verifying({ schema: {}, data: "text", hosts: 1, secrets: times(size, (index) => random(first + index)) }),
  );
  return milliseconds(() => {
    for (const job of jobs) job();
  });
});
printRow(
  "new secrets for each call: 2,000 to 200,000",
  compilingSecrets.map((time) => time / compilingSecrets[0]),
);

const peak =
  "import resource,subprocess,sys; subprocess.run(sys.argv[1:],check=True,stdout=subprocess.DEVNULL); print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)";
const { folder, names: workloads } = writeContests();
const extra = workloads.map((name) => {
  const input = `${folder}/${name}.0.json`;
  const kibibytes = Number(
    execFileSync("python3", ["-c", peak, binary, "verify", input, "--contract", `${folder}/${name}.contract.json`]),
  );
  return ((kibibytes * 1024 - statSync(input).size) / 2 ** 20).toFixed(1);
});
console.log(`\nThe whole \`playproof verify\` process peaks at the input's size plus ${extra.join(" / ")} MiB`);

const memories = watchMemories();
const growths = [];
for (const name of workloads) {
  const contract = (await load()).contract(readFileSync(`${folder}/${name}.contract.json`));
  const bytes = readFileSync(`${folder}/${name}.0.json`);
  const before = memories.at(-1).buffer.byteLength;
  for (let call = 0; call < 20; call++) contract.open(bytes).view.entries({ limit: 1 });
  growths.push((memories.at(-1).buffer.byteLength - before) / bytes.length);
}
printHeading("WebAssembly memory, as a multiple of the input's size");
printRow("after 20 calls of `open`", growths);
