// `npx playproof` must be the native program in all but speed: the same output, files and exit code.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { binary, folder, root } from "../support/cli.mjs";
import { dataSchema, resultContract, runResult } from "./support/fixtures.mjs";

const programs = { native: [binary], npx: [process.execPath, join(root, "dist/cli.js")] };
const scenarios = join(root, "tests/scenarios");

function newWorkFolder() {
  const cwd = folder({
    "contract.json": resultContract,
    "schema.json": dataSchema,
    "wider.json": { ...dataSchema, required: ["role"] },
    "good.json": runResult(),
    "bad.json": runResult({ role: "mail" }),
    "my données.json": `\ufeff{"role": "web",\r\n"cpu_count": 1}`,
    "broken.yml": "type: [",
    "secrets.txt": "größer\n",
    "earlier.txt": "earlier",
  });
  chmodSync(join(cwd, "earlier.txt"), 0o600);
  symlinkSync("earlier.txt", join(cwd, "link.txt"));
  symlinkSync(scenarios, join(cwd, "scenarios"));
  cpSync(join(root, "tests/compat"), join(cwd, "compat"), { recursive: true });
  return cwd;
}

/** Everything that a shell command line leaves behind, with `playproof` standing for the program. */
function outcomeOf(program, line) {
  const cwd = newWorkFolder();
  const script = `program=("$@"); playproof() { "\${program[@]}" "$@"; }; ${line}`;
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script, "bash", ...program], {
    cwd,
    input: "",
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
  const files = readdirSync(cwd, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => [name, statSync(join(cwd, name)).mode, readFileSync(join(cwd, name), "utf8")]);
  return { status, stdout, stderr, files };
}

const linesByExitCode = {
  0: [
    "playproof --version",
    "playproof capabilities",
    "playproof list",
    "playproof list -c scenarios/catalog.yml --json",
    "playproof prepare host_summary -c scenarios/catalog.yml --playbook scenarios/happy-role-handler/playbook.yml",
    "playproof schema diff schema.json wider.json",
    "playproof schema types scenarios/catalog.yml -o types.ts",
    "playproof schema export schema.json",
    "playproof schema convert schema.json",
    "playproof init roles --from 'my données.json' -c a/b/catalog.yml && cat a/b/*.yml a/b/*/*.yml",
    "playproof import scenarios/no-log/captures/runner-events.jsonl -c scenarios/catalog.yml --operation host_summary",
    "playproof triage - --json < scenarios/happy-path/captures/console-color.log",
    "playproof compare good.json compat/result-1.0.json",
    "playproof report compat/result-1.0.json --format junit -o report.xml",
    "playproof report compat/result-1.0.json --format html -o report.html",
    "playproof report compat/result-1.0.json --format markdown",
    "playproof schema diff scenarios/catalog.yml scenarios/catalog.yml",
    "playproof lint --json",
    "playproof prepare filesystem_usage",
    `echo '{"mounts": [{"mount": "/", "size_total": 9}]}' | playproof normalize filesystem_usage_v1`,
    "playproof validate schema.json 'my données.json'",
    "cat 'my données.json' | playproof validate schema.json - --json",
    "playproof verify good.json --contract contract.json -o link.txt",
    "playproof verify good.json --schema schema.json --json -o new.json",
    "playproof verify good.json --contract <(cat contract.json) -o /dev/null",
  ],
  1: [
    "playproof reconcile compat/run-1.0.recording -c scenarios/catalog.yml --json",
    "playproof schema diff wider.json schema.json --json",
    "{ yes 'ok: [web1]' | head -n 20000; cat scenarios/all-seven-counters/captures/console.log; } | playproof triage -",
    "playproof validate schema.json good.json",
    "playproof verify bad.json --contract contract.json",
    "playproof verify good.json --contract contract.json --secrets-file secrets.txt --json",
  ],
  2: [
    "playproof import absent.log",
    "playproof triage secrets.txt",
    "playproof validate schema.json",
    "playproof validate --unknown",
    "playproof validate broken.yml good.json",
    "playproof validate schema.json absent.json",
    "playproof validate schema.json scenarios",
    "playproof validate /dev/zero good.json",
    "playproof verify good.json --operation host_capabilitees",
    "playproof verify good.json --contract contract.json -o absent/out.json",
    "playproof verify good.json --contract contract.json -o compat",
    "playproof verify good.json --contract contract.json > /dev/full",
    "playproof reconcile good.json",
  ],
};

for (const [exitCode, lines] of Object.entries(linesByExitCode)) {
  for (const line of lines) {
    test(line, () => {
      const native = outcomeOf(programs.native, line);
      assert.equal(native.status, Number(exitCode), native.stderr);
      assert.deepEqual(outcomeOf(programs.npx, line), native);
    });
  }
}

test("it offers every command that needs only files, with the same help where neither --awx nor --db is in it", () => {
  const commandsOf = (program) => outcomeOf(program, "playproof --help").stdout.match(/(?<=^ {2})[a-z]+(?= {2})/gm);
  const offered = commandsOf(programs.npx);
  assert.deepEqual(
    offered,
    commandsOf(programs.native).filter((name) => !["run", "sign", "history", "serve", "token", "push"].includes(name)),
  );
  const alike = offered.filter(
    (name) => !/--awx|--db/.test(outcomeOf(programs.native, `playproof ${name} --help`).stdout),
  );
  const allHelp = alike.map((name) => `playproof ${name} --help`).join("; ");
  assert.equal(outcomeOf(programs.npx, allHelp).stdout, outcomeOf(programs.native, allHelp).stdout);
});
