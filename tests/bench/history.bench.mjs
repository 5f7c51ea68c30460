// A year of nightly runs of 2,000 hosts: the questions against jq, the cost of adding, the size, the server's memory.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { history, night, seeded, timeOf } from "../e2e/history/nights.mjs";
import { serve, tokenFor } from "../e2e/history/served.mjs";
import { median, printHeading, printRow } from "./support/race.mjs";

const days = Number(process.env.PLAYPROOF_DAYS ?? 365);
const names = Array.from({ length: 2000 }, (_, index) => `node${String(index).padStart(4, "0")}.prod.example`);
const random = seeded(1);
/** The year ends before the first of March 2026, since a history takes no run of the future. */
const dayOf = (day) => day - days - 1;

/** One host in a hundred fails on a night, and every two-hundredth is lost for good near the end. */
function stateOf(index, day) {
  if (index % 200 === 0 && day > days - 10) return "no_route";
  if (random(100) === 0) return "timeout";
  const services = ["sshd", "cron", "nginx", "chronyd", "postgresql", "rsyslog"].slice(index % 4);
  return { role: "web", healthy: true, cpu_count: 2 + (index % 30), load: random(4000) / 100, services };
}

function timed(action) {
  const start = performance.now();
  const value = action();
  return { value, time: performance.now() - start };
}

const place = history();
const [read, write] = [tokenFor(place, "me", "read"), tokenFor(place, "ci", "write")];

async function serverPeak(day) {
  const server = await serve({ after: () => {} }, place);
  for (const path of ["api/v1/runs", "api/v1/failing", "api/v1/silent", `api/v1/hosts/${names[7]}`, "metrics"]) {
    for (let round = 0; round < 3; round++) assert.ok((await (await server.ask(path, read)).text()).length > 0);
  }
  assert.equal((await server.post(readFileSync(join(place.cwd, `${day}.json`)), write)).status, 200);
  const peak = Number(readFileSync(`/proc/${server.child.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1]);
  await server.stop();
  return peak / 1024;
}

const files = [];
const adding = [];
const peaks = [];
for (let day = 1; day <= days; day++) {
  files.push(`${day}.json`);
  place.write({
    [files.at(-1)]: night(dayOf(day), Object.fromEntries(names.map((name, at) => [name, stateOf(at, day)]))),
  });
  const { value, time } = timed(() => place.run(["history", "add", files.at(-1)]));
  assert.equal(value.status, 0, value.stderr);
  adding.push(time);
  if (day === 60 || day === days) peaks.push(await serverPeak(day));
}

const hostsIn = ({ hosts }) => hosts.map(({ host }) => host).sort();
const contests = {
  failing: {
    args: ["failing", "--runs", "3"],
    read: hostsIn,
    jq: `reduce (inputs.targets.hosts | to_entries[]) as {$key, $value} ({};
           .[$key] = if $value.outcome == "unchanged" then 0 else .[$key] + 1 end)
         | map_values(select(. >= 3)) | keys`,
  },
  silent: {
    args: ["silent", "--for", "7d", "--now", timeOf(dayOf(days))],
    read: hostsIn,
    jq: `reduce (inputs | [.started_at, (.targets.hosts | map_values(select(.outcome != "unreachable")) | keys)]) as [$time, $heard] ({};
           . + ($heard | map({key: ., value: $time}) | from_entries))
         | map_values(select(. <= "${timeOf(dayOf(days - 7))}")) | keys`,
  },
  host: {
    args: ["host", names[7], "--select", "load"],
    read: ({ runs }) => runs.map(({ values }) => values[0]),
    jq: `[inputs.operation_result.hosts["${names[7]}"].data.load]`,
  },
};

const timings = Object.values(contests).map(({ args, read: valueIn, jq }) => {
  const peer = timed(() => JSON.parse(execFileSync("jq", ["-n", jq, ...files], { cwd: place.cwd })));
  const ours = Array.from({ length: 7 }, () => timed(() => place.ask(...args)));
  assert.deepEqual(valueIn(ours[0].value), peer.value);
  return { peer: peer.time, ours: median(ours.map(({ time }) => time)) };
});
printHeading(`How many times faster over ${days} runs`, Object.keys(contests));
printRow(
  "than jq over the same files",
  timings.map(({ peer, ours }) => peer / ours),
  50,
);
console.log(`They take ${timings.map(({ ours }) => ours.toFixed(0)).join(" / ")} ms`);

const [tenth, last] = [median(adding.slice(7, 12)), median(adding.slice(-5))];
console.log(
  `Adding the last run takes ${(last / tenth).toFixed(2)} times as long as the tenth (${last.toFixed(0)} ms)`,
);
const fileBytes = files.reduce((sum, name) => sum + statSync(join(place.cwd, name)).size, 0);
const share = statSync(place.database).size / fileBytes;
console.log(`The database is ${share.toFixed(2)} times the files' ${(fileBytes / 2 ** 20).toFixed(0)} MiB`);
console.log(`The server peaks at ${peaks.map((peak) => peak.toFixed(0)).join(" and ")} MiB, after 60 and ${days} runs`);
