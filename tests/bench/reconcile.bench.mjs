// `reconcile` in C++ on recordings of about 16 MiB, its growth with the number of hosts, and the command's memory.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import { binary, folder } from "../e2e/support/cli.mjs";
import { printHeading, printRow } from "./support/race.mjs";
import { generate } from "./workloads.mjs";

function* chunks(text) {
  const encoder = new TextEncoder();
  const room = new Uint8Array(2048);
  for (let at = 0, read = 0; at < text.length; at += read) {
    ({ read } = encoder.encodeInto(text.slice(at, at + room.length + 1), room));
    yield `chunk ${text.slice(at, at + read)}`;
  }
}

/** The frames of a play in which each host runs two tasks and publishes. Hosts do not come in byte order. */
function* frames(schema, reports, count) {
  const hosts = Array.from({ length: count }, (_, index) => `"node${index}.prod.example"`);
  yield* ['playproof-stream "1.1" 0', 'play "Report" lockstep'];
  for (const host of hosts) yield `listed ${host}`;
  for (const host of hosts) yield `groups ${host} "prod" "web"`;
  yield "batch";
  for (const host of hosts) yield `member ${host}`;
  for (const [task, action] of ["setup", "command", "set_stats"].entries()) {
    yield 'task "Task" "site.yml" 1';
    for (const host of hosts) {
      yield `begin ${host} ${task} "ansible.builtin.${action}"`;
      if (action === "set_stats") yield `publish ${host} per_host`;
      yield `result ${host} ${task} ok "ansible.builtin.${action}"`;
    }
  }
  for (const host of hosts) yield `recap ${host} 3 0 0 0 0 0 0`;
  for (const [index, host] of hosts.entries()) {
    const envelope = JSON.stringify({ protocol: "aim_output_v1", schema, data: reports[index % reports.length] });
    yield* [`final ${host} same`, `report ${host} ${Buffer.byteLength(envelope)}`];
    yield* chunks(envelope);
  }
  yield "end";
}

function measure(contract, reports, hosts, available = hosts) {
  const work = folder({ contract, frames: [...frames(contract.schema, reports, hosts)].join("\n") });
  const files = ["contract", "frames", "recording"].map((name) => join(work, name));
  const timing = JSON.parse(execFileSync(join(dirname(binary), "bench_reconcile"), files));
  assert.equal(timing.available, available);
  return { ...timing, bytes: statSync(files[2]).size, command: ["reconcile", files[2], "--contract", files[0]] };
}

function peakBytes(command) {
  const peak = `import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)`;
  return 1024 * Number(execFileSync("python3", ["-c", peak, binary, ...command, "--json"]));
}

const hostsIn16Mebibytes = { small: 20_000, medium: 5_000, large: 16 };
const workloads = generate();
const runs = workloads.map(({ name, contract, result }) => {
  const reports = Object.values(result.hosts).flatMap(({ data }) => data ?? []);
  return measure(contract, reports, hostsIn16Mebibytes[name]);
});
const row = (figure, digits = 0) => runs.map((run) => figure(run).toFixed(digits)).join(" / ");

printHeading("How many times faster `reconcile` is, natively");
printRow(
  "than simdjson merely parsing the result",
  runs.map((run) => run.simdjson / run.playproof),
);
console.log(
  `It read ${row((run) => run.bytes / 2 ** 20, 1)} MiB at ${row((run) => run.bytes / run.playproof / 1e3)} MB/s`,
);
console.log(`The whole command peaks at ${row((run) => peakBytes(run.command) / run.bytes, 1)} times the input's size`);

printHeading("Time, as a multiple of that for 1,000 hosts", ["1,000", "10,000", "100,000"]);
const counting = { ...workloads[0].contract, data_schema: { properties: { count: { type: "integer" } } } };
for (const [title, count] of Object.entries({ "valid hosts": 1, "invalid hosts": "1" })) {
  const times = [1e3, 1e4, 1e5].map(
    (hosts) => measure(counting, [{ count }], hosts, count === 1 ? hosts : 0).playproof,
  );
  printRow(
    title,
    times.map((time) => time / times[0]),
  );
}
