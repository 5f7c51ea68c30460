// Starts real Ansible from Node, prints each progress event as it happens, and ends with the RunResult.
//
//   playproof prepare machine_facts -c examples/demo/catalog.yml -o prepared.json
//   node run.mjs prepared.json -i examples/demo/inventory.ini examples/demo/playbook.yml
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { constants } from "node:os";
import { delimiter } from "node:path";
import { fileURLToPath } from "node:url";
import { load } from "playproof";

const [contractPath, ...ansibleArguments] = process.argv.slice(2);
const pp = await load();
const collector = pp.contract(await readFile(contractPath)).collector({ startedAt: new Date().toISOString() });

// These variables replace the settings of ansible.cfg, so name your own collections and callbacks here too.
const bundledCollections = fileURLToPath(new URL("ansible", import.meta.resolve("playproof/package.json")));
const collections = process.env.ANSIBLE_COLLECTIONS_PATH ?? "~/.ansible/collections:/usr/share/ansible/collections";
const env = {
  ...process.env,
  ANSIBLE_COLLECTIONS_PATH: [bundledCollections, collections].join(delimiter),
  ANSIBLE_CALLBACKS_ENABLED: "playproof.core.stream",
  PLAYPROOF_STREAM_FD: "3",
};

// Ansible's own output can show secrets, so it is for the operator's eyes and not for a client's.
const ansible = spawn("ansible-playbook", ansibleArguments, { env, stdio: ["ignore", "pipe", "pipe", "pipe"] });
for (const output of [ansible.stdout, ansible.stderr]) output.pipe(process.stderr);
let errorOutput = "";
ansible.stderr.on("data", (bytes) => {
  errorOutput = `${errorOutput}${bytes}`.slice(-8192).toWellFormed();
});
ansible.stdio[3].on("data", (bytes) => {
  for (const event of collector.feed(bytes)) console.log(JSON.stringify(event));
});

let cancelled = false;
for (const signal of ["SIGINT", "SIGTERM"]) {
  process.on(signal, () => {
    cancelled = true;
    ansible.kill("SIGTERM");
  });
}

const [code, signal] = await once(ansible, "close");
const exitCode = code ?? 128 + constants.signals[signal];
const result = collector.finish({ exitCode, cancelled, errorOutput, finishedAt: new Date().toISOString() });
console.log(JSON.stringify(result));
process.exitCode = result.status === "succeeded" ? 0 : 1;
