// `playproof query` against jq, as whole processes on the same file. jq checks nothing.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { binary } from "../e2e/support/cli.mjs";
import { writeContests } from "./support/on-disk.mjs";
import { questions } from "./support/questions.mjs";
import { median, printHeading, printRow } from "./support/race.mjs";

function timed(program, words) {
  const start = performance.now();
  const output = execFileSync(program, words, { maxBuffer: 1 << 28 });
  return { time: performance.now() - start, answer: JSON.parse(output) };
}

const { folder, names } = writeContests();
const ratios = names.map((name) => {
  const { rows, where, select, jq } = questions[name];
  const input = `${folder}/${name}.0.json`;
  const ours = ["query", input, "--contract", `${folder}/${name}.contract.json`, "--json"];
  ours.push("--where", where, "--select", select, ...(rows ? ["--rows", rows] : []));
  const filter = `[.operation_result.hosts | to_entries[] | .key as $host | .value.data | ${jq} | [$host, .${select}]]`;
  const rounds = Array.from({ length: 11 }, () => [timed(binary, ours), timed("jq", ["-c", filter, input])]);
  const [[first, peer]] = rounds;
  assert.deepEqual(
    first.answer.rows.map(({ host, values }) => [host, ...values]),
    peer.answer,
  );
  return median(rounds.map((round) => round[1].time)) / median(rounds.map((round) => round[0].time));
});
printHeading("How many times faster `playproof query` is");
printRow(`than ${execFileSync("jq", ["--version"], { encoding: "utf8" }).trim()}`, ratios, 10);
