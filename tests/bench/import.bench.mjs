// Imports 100 MiB in each format, against Python reading the same file, and compares memory with that for 10 MiB.
import { spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync, rmSync, writeSync } from "node:fs";
import { join } from "node:path";
import { capture, jsonLines, under } from "../e2e/fleet/support.mjs";
import { binary, folder } from "../e2e/support/cli.mjs";
import { median } from "./support/race.mjs";

const hosts = Array.from({ length: 1000 }, (_, index) => `web${index}.example.com`);
const forEachHost = (value) => Object.fromEntries(hosts.map((host) => [host, value]));
const real = jsonLines(readFileSync(capture("happy-path", "runner-events.jsonl"), "utf8"));
const result = real.find(({ event }) => event === "runner_on_ok");
const stats = real.at(-1);
let counter = 0;
const event = (model, data) =>
  `${JSON.stringify({ ...model, counter: ++counter, event_data: { ...model.event_data, ...data } })}\n`;

function consoleLog(prefix) {
  const lines = (all) => all.map((line) => `${prefix}${line}\n`).join("");
  const row = "ok=9    changed=1    unreachable=0    failed=0    skipped=0    rescued=0    ignored=0";
  return {
    head: lines(["PLAY [Roll out] ****"]),
    task: () => lines(["TASK [Copy] ****", ...hosts.map((host) => `\x1b[0;32mok: [${host}]\x1b[0m`)]),
    tail: () => lines(["PLAY RECAP ****", ...hosts.map((host) => `${host.padEnd(26)} : ${row}`)]),
    peer: "import re\nrow = re.compile(r'(\\S+) +: ok=(\\d+)')\nfor line in file: ': ok=' in line and row.search(line)",
  };
}

const posixTask = { hosts: forEachHost({ action: "command", ...result.event_data.res }), task: { name: "Copy" } };
const formats = {
  "console log": consoleLog(""),
  "console log with timestamps": consoleLog("2026-03-09T22:01:07.1184417Z "),
  "runner events": {
    head: "",
    task: () => hosts.map((host) => event(result, { host })).join(""),
    tail: () => event(stats, { ok: forEachHost(9), processed: forEachHost(1), changed: {} }),
    peer: "for line in file: json.loads(line)",
  },
  "ansible.posix.json": {
    head: '{\n"plays": [{"tasks": [\n',
    task: () => `${JSON.stringify(posixTask, null, 4)},\n`,
    tail: () =>
      `{}]}],\n"stats": ${JSON.stringify(forEachHost({ ok: 9, changed: 0, unreachable: 0, failures: 0 }))}}\n`,
    peer: "json.load(file)",
  },
};

function write(path, { head, task, tail }, mebibytes) {
  const file = openSync(path, "w");
  counter = 0;
  for (let size = writeSync(file, head); size < mebibytes << 20; ) size += writeSync(file, task());
  writeSync(file, tail());
  closeSync(file);
}

/** The median seconds, the peak MiB and the output of a command. */
function measure(command) {
  const runs = Array.from({ length: 3 }, () => {
    const done = spawnSync("/usr/bin/time", ["-f", "%e %M", ...command], { encoding: "utf8", maxBuffer: 1 << 26 });
    if (done.status !== 0) throw new Error(done.error ?? done.stderr);
    return [...done.stderr.split(" ").map(Number), done.stdout];
  });
  return { seconds: median(runs.map((run) => run[0])), memory: runs[0][1] / 1024, output: runs[0][2] };
}

const path = join(folder(), "input");
for (const [name, format] of Object.entries(formats)) {
  const [small, large] = [10, 100].map((mebibytes) => {
    write(path, format, mebibytes);
    return measure([binary, "import", path, ...under("host_summary")]);
  });
  const rows = Object.values(JSON.parse(large.output).targets.hosts).filter(({ counters }) => counters?.ok === 9);
  if (rows.length !== hosts.length) throw new Error(`${name}: the import lost hosts`);
  const peer = measure(["python3", "-c", `import json, sys\nfile = open(sys.argv[1])\n${format.peer}`, path]);
  rmSync(path);
  console.log(
    `${name.padEnd(28)} ${large.seconds.toFixed(2)} s${large.seconds < 2 ? "" : " MISSED 2 s"}, ` +
      `${(peer.seconds / large.seconds).toFixed(1)}x as fast as Python only reading it; ` +
      `${large.memory.toFixed(1)} MiB, and ${small.memory.toFixed(1)} MiB for a tenth of the file`,
  );
}
