// What users do with a result in Node, from its bytes, against TextDecoder, JSON.parse, Ajv and plain JavaScript.
import assert from "node:assert/strict";
import Ajv from "ajv";
import { load } from "playproof";
import { contests, versions } from "./support/contests.mjs";
import { questions } from "./support/questions.mjs";
import { printHeading, printRow, race } from "./support/race.mjs";
import { secrets } from "./support/secrets.mjs";

const pp = await load();
const decoder = new TextDecoder();

/** Each job is `[floor, ours, the peer's]`. Both give the same answer, or false for a result that does not hold. */
function jobsFor({ name, contract: source, peerSchema, changed }) {
  const { page, rows, rowsOf, column, numberOf, where, select, meets } = questions[name];
  const contract = pp.contract(source);
  const validate = new Ajv({ allowUnionTypes: true }).compile(peerSchema);
  const parse = (bytes) => {
    const run = JSON.parse(decoder.decode(bytes));
    return validate(run) && run;
  };
  const viewing = (use) => (bytes) => {
    const opened = contract.open(bytes, { secrets });
    return opened.ok && use(opened.view);
  };
  const parsing = (use) => (bytes) => {
    const run = parse(bytes);
    return run && use(run.operation_result.hosts, run);
  };
  const eachRow = (hosts, visit) => {
    for (const host in hosts) if (hosts[host].data) for (const row of rowsOf(hosts[host].data)) visit(host, row);
  };

  const sum = (numbers) => {
    let total = 0;
    for (let index = 0; index < numbers.length; index++) total += numbers[index] || 0;
    return total;
  };
  const addUp = parsing((hosts) => {
    let total = 0;
    eachRow(hosts, (_, row) => {
      total += numberOf(row);
    });
    return total;
  });
  const question = { rows, where, select: [select] };
  const pairsIn = (answer) =>
    answer.diagnostics.length === 0 && answer.rows.map(({ host, values }) => [host, ...values]);
  const filter = parsing((hosts) => {
    const found = [];
    eachRow(hosts, (host, row) => meets(row) && found.push([host, row[select]]));
    return found;
  });
  const firstPage = parsing((hosts) =>
    Object.keys(hosts)
      .slice(0, page)
      .map((host) => [host, hosts[host]]),
  );
  const withData = (use) => (bytes) => (use(bytes) || undefined)?.map(([host, { data }]) => [host, data]);

  const intake = { contract, secrets };
  const triage = (bytes) => pp.triage(bytes, intake).runs[0].check === "consistent";
  const compare = (bytes) => pp.compare(bytes, changed, intake).checks.before[0] === "consistent";
  return {
    "open, and get the first page": [
      6,
      withData(viewing((view) => view.entries({ limit: page }))),
      withData(firstPage),
    ],
    "open, and add up a column": [4, viewing((view) => sum(view.column(column, { rows }))), addUp],
    "open, and query": [3, viewing((view) => pairsIn(view.query(question))), filter],
    "pp.query": [3, (bytes) => pairsIn(pp.query(bytes, { ...question, ...intake })), filter],
    "triage, against reading alone": [3, triage, parsing(() => true)],
    "compare, against reading both": [3, compare, parsing(() => Boolean(parse(changed)))],
  };
}

for (const version of versions) {
  printHeading(`How many times faster playproof is, in format ${version}`);
  const workloads = contests({ version }).map((contest) => ({ contest, jobs: jobsFor(contest) }));
  for (const [title, [floor]] of Object.entries(workloads[0].jobs)) {
    const ratios = workloads.map(({ contest: { inputs, faulty }, jobs }) => {
      const [, playproof, peer] = jobs[title];
      assert.deepEqual(playproof(inputs[0]), peer(inputs[0]));
      // Only the first input differs from the changed one in few hosts.
      const documents = { inputs: title.startsWith("compare") ? [inputs[0]] : inputs, faulty };
      const time = race({ playproof, peer }, documents, { warmUp: 2, rounds: 7 });
      return time.peer / time.playproof;
    });
    printRow(title, ratios, floor);
  }
}
