// Import, load, compile and the first verdict, each time in a new process, against the same with Ajv.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { writeContests } from "./support/on-disk.mjs";
import { median, printHeading, printRow } from "./support/race.mjs";

const program = fileURLToPath(new URL("support/first-verdict.mjs", import.meta.url));
const { folder, names } = writeContests();

const times = names.map((name) => {
  const time = (contender) => Number(execFileSync(process.execPath, [program, contender, folder, name]));
  const rounds = Array.from({ length: 31 }, () => [time("playproof"), time("ajv")]);
  return { playproof: median(rounds.map((round) => round[0])), ajv: median(rounds.map((round) => round[1])) };
});
printHeading("How many times sooner the first verdict comes");
printRow(
  "than with Ajv",
  times.map((time) => time.ajv / time.playproof),
  4,
);
console.log(`playproof took ${times.map((time) => time.playproof.toFixed(1)).join(" / ")} ms`);
