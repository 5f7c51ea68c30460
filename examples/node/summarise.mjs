// Verifies a result against its contract and prints each host's report, or why there is none.
//
//   playproof prepare host_capabilities -o contract.json
//   playproof run host_capabilities -o result.json -- -i hosts
//   node summarise.mjs contract.json result.json
import { readFile } from "node:fs/promises";
import { load } from "playproof";

const [contractPath, resultPath] = process.argv.slice(2);
if (!resultPath) {
  console.error("Usage: node summarise.mjs CONTRACT RESULT");
  process.exit(2);
}

const pp = await load();
const contract = pp.contract(await readFile(contractPath));
const reading = contract.read(await readFile(resultPath));

if (!reading.ok) {
  for (const { code, path, help } of reading.diagnostics) console.error(code, JSON.stringify(path), help);
  process.exit(1);
}

const { status, operation_result: reports } = reading.result;
console.log(`The run's status is ${status}.`);
for (const [host, entry] of Object.entries(reports.global ? { "the whole run": reports.global } : reports.hosts)) {
  // A report that is not available has no data: say why, and never show a default in its place.
  const shown = entry.status === "available" ? entry.data : { [entry.status]: entry.error.message };
  console.log(JSON.stringify(host), JSON.stringify(shown));
}
