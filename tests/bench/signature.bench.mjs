// What checking a signature adds to `verify`, as a multiple of what `sha512sum` takes for the same file.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { load } from "playproof/verify";
import { contract as source } from "../e2e/history/nights.mjs";
import { makeKey } from "../e2e/signatures/keys.mjs";
import { place, run } from "../e2e/signatures/runs.mjs";
import { binary, writeFiles } from "../e2e/support/cli.mjs";
import { median, printHeading } from "./support/race.mjs";

const ROUNDS = 15;
const contract = (await load()).contract(source);
const resultOf = (count) =>
  Buffer.from(run(Object.fromEntries(Array.from({ length: count }, (_, n) => [`web${n}`, 4]))));
const results = [resultOf(1), resultOf(100_000)];
const { cwd } = place({});

/** Milliseconds of the processor, which other work on the machine disturbs less than it does the clock. */
function timeOfProgram(...words) {
  const { status, stderr } = spawnSync("bash", ["-c", 'TIMEFORMAT="%3U %3S"; time "$@"', "-", ...words], {
    cwd,
    encoding: "utf8",
  });
  assert.equal(status, 0, stderr);
  const [user, system] = stderr.trim().split(" ");
  return (Number(user) + Number(system)) * 1000;
}

function timeOfCall(passes) {
  const before = process.cpuUsage();
  assert.ok(passes());
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function measure(key, bytes, hash) {
  const options = { signers: key.signers, signature: key.sign(bytes, { hash }) };
  writeFiles(cwd, { "r.json": bytes, signature: options.signature, signers: key.signers });
  const verify = [binary, "verify", "r.json", "--json"];
  const rounds = Array.from({ length: ROUNDS }, () => ({
    peer: timeOfProgram("sha512sum", "r.json"),
    native: timeOfProgram(...verify, "--signers", "signers", "--signature", "signature") - timeOfProgram(...verify),
    wasm:
      timeOfCall(() => contract.verify(bytes, options).accepted) - timeOfCall(() => contract.verify(bytes).consistent),
  }));
  return ["peer", "native", "wasm"].map((name) => median(rounds.map((round) => round[name])));
}

const keys = { Ed25519: makeKey(), "ECDSA P-256": makeKey("ecdsa"), "RSA 3072": makeKey("rsa") };
const print = (title, cells) => console.log(title.padEnd(58) + cells.map((cell) => cell.padStart(9)).join(""));

printHeading(`A result of ${(results[1].length / 2 ** 20).toFixed(0)} MiB, against sha512sum (aim: 1.5x natively)`, [
  "native",
  "Node",
]);
for (const hash of ["sha512", "sha256"]) {
  const [peer, ...own] = measure(keys.Ed25519, results[1], hash);
  print(
    `Ed25519 with ${hash}; sha512sum takes ${peer.toFixed(0)} ms`,
    own.map((time) => `${(time / peer).toFixed(2)}x`),
  );
}
printHeading("A result of one host, in milliseconds", ["native", "Node"]);
for (const [name, key] of Object.entries(keys))
  print(
    name,
    measure(key, results[0], "sha512")
      .slice(1)
      .map((time) => time.toFixed(1)),
  );
