// `pp.diff` on two schemas of 2,000 properties. No peer decides the same question, so the yardstick in the same run is
// the time that Ajv takes merely to compile the two.
import Ajv from "ajv/dist/2020.js";
import { load } from "playproof";
import { median, printHeading, printRow } from "./support/race.mjs";

const BUDGET_MS = 50;
const pp = await load();
const kinds = [
  (bound) => ({ type: "string", maxLength: bound }),
  (bound) => ({ type: ["integer", "null"], minimum: 0, maximum: bound }),
  (bound) => ({ enum: ["ok", "failed", `state_${bound}`] }),
  (bound) => ({ type: "array", maxItems: bound, items: { type: "string" } }),
];

function schema(boundOf) {
  const properties = Array.from({ length: 2000 }, (_, index) => [`field_${index}`, kinds[index % 4](boundOf(index))]);
  const required = properties.slice(0, 1000).map(([name]) => name);
  return { type: "object", properties: Object.fromEntries(properties), required };
}

function cpuMilliseconds(job, rounds) {
  const times = Array.from({ length: rounds }, () => {
    const start = process.cpuUsage();
    job();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return median(times);
}

const before = schema(() => 64);
const cases = [
  [schema(() => 64), 0],
  [schema((index) => (index === 1999 ? 63 : 64)), 1],
  [schema(() => 63), 2000],
];
const times = cases.map(([after, changes]) => {
  const [one, other] = [pp.schema(before), pp.schema(after)];
  return cpuMilliseconds(() => {
    if (pp.diff(one, other).changes.length !== changes) throw new Error("the changes are wrong");
  }, 21);
});
const ajv = 2 * cpuMilliseconds(() => new Ajv({ strict: false, allErrors: true }).compile(before), 3);

printHeading("Two schemas of 2,000 properties, by properties changed", ["none", "one", "all"]);
printRow(
  "pp.diff, times faster than Ajv compiles them",
  times.map((time) => ajv / time),
);
const verdict = Math.max(...times) < BUDGET_MS ? "" : "  MISSED";
console.log(
  `pp.diff takes ${times.map((time) => time.toFixed(1)).join(" / ")} ms of CPU; budget ${BUDGET_MS} ms${verdict}`,
);
