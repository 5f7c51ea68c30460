// What `playproof run` adds to bare ansible-playbook: a fixed start-up, and a share of a run of 200 hosts and 20 tasks.
// HOSTS, ROUNDS and MODULE (the tasks' action: debug, raw or command) change the workload.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { play, project, publish } from "../e2e/run/project.mjs";

const hosts = Number(process.env.HOSTS ?? 200);
const rounds = Number(process.env.ROUNDS ?? 3);
const tasks = 20;
// `debug` starts no module, so Ansible is at its fastest and our share at its largest.
const action = process.env.MODULE ?? "debug";
const work = action === "debug" ? { debug: { msg: "work" } } : { [action]: "true" };

const fleet = project({
  "hosts.ini": `[web]\nweb[1:${hosts}]\n[web:vars]\nansible_connection=local\nansible_python_interpreter="{{ ansible_playbook_python }}"\n`,
  "site.yml": [play("web", [...Array(tasks - 1).fill(work), publish()])],
});

/** User and system time of every process that has ended under this one, in seconds. Linux counts in hundredths. */
function cpuOfChildren() {
  const [user, system] = readFileSync("/proc/self/stat", "utf8").split(") ")[1].split(" ").slice(13, 15);
  return (Number(user) + Number(system)) / 100;
}

/** Seconds until the first play is on the console, from then to the end, and of CPU time in all. */
async function measure(startIt) {
  const cpuBefore = cpuOfChildren();
  const begun = performance.now();
  const { child, done } = startIt();
  let playing;
  child.stdout.once("data", () => {
    playing = performance.now();
  });
  const { status, stderr } = await done;
  assert.equal(status, 0, stderr);
  return {
    startUp: (playing - begun) / 1000,
    run: (performance.now() - playing) / 1000,
    cpu: cpuOfChildren() - cpuBefore,
  };
}

const contenders = {
  bare: () => fleet.start(["-i", "hosts.ini", "site.yml"], { program: "ansible-playbook" }),
  playproof: () => fleet.launch(["-o", "result.json"]),
};
const samples = { bare: [], playproof: [] };
for (let round = 0; round < rounds; round++) {
  for (const name of round % 2 ? ["playproof", "bare"] : ["bare", "playproof"]) {
    samples[name].push(await measure(contenders[name]));
  }
}
assert.equal(Object.keys(fleet.result().operation_result.hosts).length, hosts);

const sorted = (name, part) => samples[name].map((sample) => sample[part]).sort((a, b) => a - b);
const median = (name, part) => sorted(name, part)[rounds >> 1];
const range = (name, part) => `${sorted(name, part)[0].toFixed(2)} to ${sorted(name, part).at(-1).toFixed(2)} s`;

console.log(`${hosts} local hosts, ${tasks} tasks (${action}), medians of ${rounds} interleaved rounds`);
for (const name of Object.keys(contenders)) {
  console.log(`${name.padEnd(10)} until the first play ${range(name, "startUp")}, after it ${range(name, "run")}`);
  console.log(`${"".padEnd(10)} CPU time, start-up included, ${range(name, "cpu")}`);
}
console.log(`added start-up: ${(median("playproof", "startUp") - median("bare", "startUp")).toFixed(2)} s`);
console.log(`run, playproof / bare: ${(median("playproof", "run") / median("bare", "run")).toFixed(3)}`);
