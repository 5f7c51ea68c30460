// Runs a playbook through `playproof run`, and checks what must hold for every run.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { folder, playproof, root, start } from "../support/cli.mjs";

export const scenarios = join(root, "tests/scenarios");
export const catalog = join(scenarios, "catalog.yml");
export const collections = join(root, "ansible");

/** The minor version of the ansible-core on PATH, such as `2.14`. */
export const ansibleVersion = () =>
  execFileSync("ansible-playbook", ["--version"], { encoding: "utf8", stdio: "pipe" }).match(/core (\d+\.\d+)/)[1];

/**
 * In front of PATH, these start the real Ansible, but `ansible-config` only once for each configuration. That is a fifth
 * of a short run. The launcher looks for it beside `ansible-playbook`.
 */
const remembering = folder({
  "ansible-playbook": '#!/bin/sh\nPATH=${PATH#*:}\nexec ansible-playbook "$@"\n',
  "ansible-config": `#!/bin/sh -e
answer=$0.$({ echo "$*"; env | grep ^ANSIBLE_ | sort; ! test -e ansible.cfg || pwd; } | cksum | tr ' ' .)
test -e "$answer" || { PATH=\${PATH#*:} ansible-config "$@" >"$answer.$$"; mv "$answer.$$" "$answer"; }
cat "$answer"
`,
});

export const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
export const statuses = (result) => mapValues(result.operation_result.hosts, ({ status }) => status);
export const outcomes = (result) => mapValues(result.targets.hosts, ({ outcome }) => outcome);

/**
 * Gives `{ result, events, console }` once the result has been found to replay, to verify and to be the final event,
 * and no text of `secrets` or `hidden` to occur in anything that playproof wrote.
 */
export async function checkedRun(operation, { cwd, playbook, args, env, options = [], secrets = [], hidden = [] }) {
  const out = folder({ secrets: secrets.join("\n") });
  const [resultFile, recordingFile] = [join(out, "result.json"), join(out, "recording")];
  const secretsOption = secrets.length > 0 ? ["--secrets-file", join(out, "secrets")] : [];
  const files = ["-c", catalog, "--playbook", playbook, "-o", resultFile, "--record", recordingFile];
  const run = await start(
    ["run", operation, ...files, ...secretsOption, ...options, "--events", "detail", "--timeout", "280", "--", ...args],
    { cwd, env: { PYTHONDONTWRITEBYTECODE: "1", PATH: `${remembering}:${process.env.PATH}`, ...env } },
  ).done;
  assert.notEqual(run.status, 2, run.stderr);
  const result = JSON.parse(readFileSync(resultFile, "utf8"));
  assert.equal(run.status, result.status === "succeeded" ? 0 : 1);

  const events = run.stdout.trimEnd().split("\n").map(JSON.parse);
  assert.deepEqual(events.at(-1).result, result);
  assert.deepEqual(playproof(["reconcile", recordingFile, "-c", catalog, "--json"]).json(), result);
  assert.deepEqual(playproof(["verify", resultFile, "-c", catalog, ...secretsOption, "--json"]).json().diagnostics, []);
  const written = run.stdout + readFileSync(resultFile, "utf8") + readFileSync(recordingFile, "utf8");
  for (const marker of [...secrets, ...hidden]) assert.ok(!written.includes(marker), `${marker} leaked`);
  return { result, events: events.slice(0, -1), console: run.stderr };
}
