// What the commands make of a console log as a whole: gates, several runs, messages and gzip.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { folder, playproof, root } from "../support/cli.mjs";
import { capture, codes, imported, outcomes, under } from "./support.mjs";

const read = (name) => readFileSync(join(root, "tests/logs", name), "utf8");
const triage = (input, ...args) => playproof(["triage", "-", ...args], { input });
const flowed = ({ stdout }) => stdout.replace(/\s+/g, " ");

/** One run of one task, in which the host `web1` fails or not. */
const run = (play, task, failed) =>
  `PLAY [${play}] ***\nTASK [${task}] ***\n${failed ? 'fatal: [web1]: FAILED! => {"msg": "no"}' : "changed: [web1]"}\n` +
  `PLAY RECAP ***\nweb1 : ok=${+!failed} changed=${+!failed} unreachable=0 failed=${+failed} skipped=0 rescued=0 ignored=0\n`;
const red = run("Deploy", "Install", true);
const green = run("Deploy", "Install", false);
const error = "ERROR! the role 'app' was not found\n";

test("only the same work mends a failure", () => {
  assert.equal(triage(red + green).status, 0);
  assert.equal(triage(read("cases/later-playbook-hides-failure.log")).status, 1);
  assert.equal(triage(run("all", "Test", true) + run("all", "Collect logs", false)).status, 1);
  assert.equal(triage(`${red}web1 | SUCCESS => {"ping": "pong"}\n`).status, 1);
});

test("no allowance and no other run excuses an error", () => {
  const within = red.replace("PLAY RECAP", `TASK [Include] ***\n${error}PLAY RECAP`);
  for (const log of [error + green, green + error, within]) assert.equal(triage(log, "--allow", "failed=1").status, 1);
});

test("an allowance that excuses the last failure says that the play may have been abandoned", () => {
  const log = read("cases/abort-220-allow.log");
  const allowed = triage(log, "--allow", "failed=1");
  assert.equal(allowed.status, 0);
  assert.match(flowed(allowed), /may have been abandoned.*--expect-hosts or `playproof run` can tell/);
  assert.doesNotMatch(triage(log).stdout, /abandoned/);
  const named = triage(log.replace("[web]", "[web1.example,web2.example,web3.example]"), "--allow", "failed=1");
  assert.equal(named.status, 1);
  assert.match(flowed(named), /names web3.example, which never ran/);
});

test("each run is shown with its plays, lines and time, and --last takes the last", () => {
  const prefixed = (log, prefix) => log.replace(/^(?=.)/gm, prefix);
  const log =
    prefixed(red, "2026-03-09 22:01:07,118 p=1 u=ops | ") +
    prefixed(run("Check", "Look", false), "2026-03-10 08:00:00,000 p=2 u=ops | ");
  const all = triage(log);
  assert.equal(all.status, 1);
  assert.match(flowed(all), /lines 1 to 5, at 2026-03-09 22:01:07,118 plays: Deploy .*lines 6 to 10, .*plays: Check/);
  assert.deepEqual(triage(log, "--json").json().runs[1].log, {
    first_line: 6,
    last_line: 10,
    time: "2026-03-10 08:00:00,000",
  });
  assert.equal(triage(log, "--last").status, 0);
  assert.equal(triage(green + error, "--last").status, 1);
  const cut = green.replace("PLAY RECAP", "ok: [web2]\nPLAY RECAP");
  assert.deepEqual(imported(["-", "--last"], { input: red + cut }).map(outcomes), [
    { web1: "changed" },
    { web2: "unknown" },
  ]);
});

test("a result that was printed into a log never turns it green", () => {
  const killed = red.slice(0, red.indexOf("fatal")).concat("ok: [web1]\n");
  for (const version of ["1.0", "1.1"]) {
    const pasted = playproof(["import", "-", "--exit-code", "0", "--result-version", version], { input: green }).stdout;
    assert.equal(triage(pasted).status, 0);
    for (const log of [red + pasted, pasted + red, killed + pasted, error + pasted]) {
      for (const args of [[], ["--last"], ["--later-wins"]]) assert.equal(triage(log, ...args).status, 1, log);
      assert.equal(triage(playproof(["import", "-"], { input: log }).stdout).status, 1, log);
    }
  }
});

test("--errors shows one message for each group, and only on request", () => {
  const log = read("callbacks/2.20/default.log");
  const shown = flowed(triage(log, "--errors"));
  assert.match(shown, /non-zero return code: damaged/);
  assert.match(shown, /'misspelt' is undefined/);
  assert.match(shown, /no cache/);
  assert.doesNotMatch(shown, /hunter2|has been hidden/);
  assert.doesNotMatch(triage(log).stdout, /damaged|misspelt/);
  assert.match(triage(error, "--errors").stdout, /the role 'app' was not found/);
  for (const more of [["--json"], ["--list", "failed"], ["-o", join(folder(), "out")]])
    assert.equal(triage(log, "--errors", ...more).status, 2);
});

test("--errors shortens, and shows neither a secret nor a terminal code", () => {
  const cwd = folder({ secrets: "correct-horse-battery\n" });
  const shown = (msg) =>
    playproof(["triage", "-", "--errors", "--secrets-file", "secrets"], {
      cwd,
      input: red.replace('"no"', JSON.stringify(msg)),
    }).stdout;
  assert.match(shown(`start ${"é ".repeat(5000)}end`), /start é[é\s]{100,200}\[\.\.\.\][é\s]{100,200}end/);
  for (const before of [0, 130, 5000]) {
    const text = shown(`${"x".repeat(before)} correct-horse-battery ${"y".repeat(130)}`);
    assert.match(text, /\[REDACTED\]/);
    assert.doesNotMatch(text, /correct|battery/);
  }
  assert.ok(!shown("\x1b]0;title\x07").includes("\x1b"));
  const hiddenLater = red.replace("PLAY RECAP", 'ok: [web1] => {"censored": "x"}\nPLAY RECAP').replace("no", "leaked");
  assert.doesNotMatch(triage(hiddenLater, "--errors").stdout, /leaked|Install/);
});

test("any input may be compressed with gzip", () => {
  const events = readFileSync(capture("all-seven-counters", "runner-events.jsonl"));
  const result = playproof(["import", "-", ...under("host_summary")], { input: events }).stdout;
  const fromStdin = (input) => imported(["-"], { input, operation: "host_summary" });
  for (const input of [red, events, result]) assert.deepEqual(fromStdin(gzipSync(input)), fromStdin(input));
  assert.equal(playproof(["verify", "-", ...under("host_summary")], { input: gzipSync(result) }).status, 0);
  const joined = Buffer.concat([gzipSync(red), gzipSync(green), Buffer.alloc(9)]);
  assert.deepEqual(fromStdin(joined), fromStdin(red + green));
});

test("a gzip file that is cut, damaged or an archive is refused", () => {
  const packed = gzipSync(green);
  const spoilt = Buffer.from(packed);
  spoilt[packed.length - 6] ^= 1;
  const refusal = (input) => codes(triage(input, "--json").json());
  for (const input of [
    packed.subarray(0, -1),
    packed.subarray(0, 2),
    spoilt,
    Buffer.concat([packed, Buffer.from(red)]),
  ])
    assert.deepEqual(refusal(input), ["damaged_gzip"]);
  const tar = Buffer.alloc(512);
  tar.write("ustar", 257);
  assert.match(triage(gzipSync(Buffer.concat([tar, Buffer.from(green)]))).stderr, /tar archive/);
});

test("the limit on an input holds for what it unpacks to", () => {
  const bomb = Buffer.concat(Array(257).fill(gzipSync(Buffer.alloc(1 << 20))));
  assert.deepEqual(codes(triage(bomb, "--json").json()), ["input_too_large"]);
});

test("an error that keeps Ansible from starting fails a log, alone or after a green run", () => {
  for (const line of [
    "[ERROR]: Unable to find limit file b'/x/retry'",
    "[ERROR]: The password file /x/become was not found",
    "[ERROR]: vars file nope.yml was not found",
    "[ERROR]: The password script /x/pw.sh returned an error (rc=1): no",
    "$ ansible-playbook two.yml\n[ERROR]: A wording that nobody knows",
    "ERROR: Ansible could not initialize the preferred locale: unsupported locale setting",
    "ERROR: Ansible requires blocking IO on stdin/stdout/stderr.",
    "usage: ansible-playbook [-h]\nansible-playbook: error: unrecognized arguments: --limt web",
  ]) {
    for (const before of ["", green]) assert.match(flowed(triage(`${before}${line}\n`)), /stopped on an error/, line);
    assert.equal(triage(`${green}${line}\n`).status, 1, line);
  }
  assert.equal(triage(`$ ansible-playbook site.yml\n[ERROR]: an inventory script speaks\n${green}`).status, 0);
});

test("a later run mends a failure only if it has the task that failed", () => {
  const prepared = red.replace("TASK", "TASK [Prepare] ***\nskipping: [web1]\nTASK");
  for (const task of ["Prepare", "Gathering Facts"])
    assert.equal(triage(prepared + run("Deploy", task, false)).status, 1);
  const shared = (log) => log.replace("TASK", "TASK [Vars] ***\nok: [web1]\nTASK").replace(/ok=\d/, "ok=2");
  assert.equal(triage(shared(red) + shared(run("Deploy", "Destroy", false))).status, 1);
  assert.equal(triage(run("all", "Gathering Facts", true) + run("all", "Collect logs", false)).status, 1);
  const rescue = 'TASK [Give up] ***\nfatal: [web1]: FAILED! => {"msg": "no"}\nPLAY RECAP';
  assert.equal(triage(red.replace("PLAY RECAP", rescue).replace("rescued=0", "rescued=1") + green).status, 0);
});

test("the failure of a killed run is not the next run's", () => {
  const killed = red.slice(0, red.indexOf("PLAY RECAP"));
  const log = killed + run("Prepare", "Look", false);
  assert.deepEqual(imported(["-"], { input: log }).map(outcomes), [{ web1: "unknown" }, { web1: "changed" }]);
  assert.equal(triage(log).status, 1);
  assert.doesNotMatch(triage(log).stdout, /rescued|Look/);
  assert.equal(triage(killed + green).status, 0);
});

test("--errors shows no secret that Python or a shell has quoted", () => {
  const cwd = folder({ secrets: "Tr0ub\\4dor&x\nhorse's-battery\n" });
  for (const msg of [
    "Tr0ub\\\\4dor&x",
    "Tr0ub\\\\\\\\4dor&x",
    "horse\\'s-battery",
    `horse'"'"'s-battery`,
    "horse'\\''s-battery",
  ]) {
    const input = red.replace('"no"', JSON.stringify(msg));
    const { stdout } = playproof(["triage", "-", "--errors", "--secrets-file", "secrets"], { cwd, input });
    assert.match(stdout, /\[REDACTED\]/, msg);
    assert.doesNotMatch(stdout, /4dor|battery/);
  }
});

test("the error before a result gives the reason that its message lacks", () => {
  const block =
    "[ERROR]: Task failed: Module failed: Error executing command: [Errno 2] No such file or directory: b'x'\n";
  const cause = (msg) =>
    imported(["-"], { input: red.replace("fatal", `${block}fatal`).replace('"no"', `"${msg}", "rc": 2`) })[0].targets
      .hosts.web1.cause;
  assert.equal(cause("Error executing command."), "file_missing");
  assert.equal(cause("Something else."), "other");
});
