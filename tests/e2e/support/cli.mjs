// Runs the command line as a user would, in folders that vanish with the test process.
import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const binary = process.env.PLAYPROOF_BIN ?? join(root, "build/native/bin/playproof");

const folders = [];
process.on("exit", () => {
  for (const path of folders) rmSync(path, { recursive: true, force: true });
});

/** Writes `{ "a/b.yml": text }` under `path`. Other values are written as JSON; text starting `#!` is executable. */
export function writeFiles(path, files) {
  for (const [name, content] of Object.entries(files)) {
    const bytes = typeof content === "string" || content instanceof Uint8Array ? content : JSON.stringify(content);
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), bytes, {
      mode: typeof bytes === "string" && bytes.startsWith("#!") ? 0o755 : 0o644,
    });
  }
}

/** A new temporary folder that holds `files`. */
export function folder(files = {}) {
  const path = realpathSync(mkdtempSync(join(tmpdir(), "playproof-test-")));
  folders.push(path);
  writeFiles(path, files);
  return path;
}

const finished = (status, signal, stdout, stderr) => ({
  status,
  signal,
  stdout,
  stderr,
  json: () => JSON.parse(stdout),
});

/**
 * Runs `playproof ...args` to its end: `{ status, signal, stdout, stderr, json() }`. `env` adds to the process's, and
 * `within` is a command to put before it.
 */
export function playproof(args, { cwd, env, input = "", timeout = 300_000, within = [] } = {}) {
  const options = { cwd, env: { ...process.env, ...env }, input, timeout, encoding: "utf8", maxBuffer: 1 << 30 };
  const [program, ...rest] = [...within, binary, ...args];
  const { error, status, signal, stdout, stderr } = spawnSync(program, rest, options);
  if (error && error.code !== "EPIPE") throw error;
  return finished(status, signal, stdout, stderr);
}

/** Starts `playproof ...args` and gives `{ child, done }`, where `done` resolves to what `playproof()` returns. */
export function start(args, { cwd, env, program = binary, ...options } = {}) {
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "pipe"],
    ...options,
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name]?.setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const done = new Promise((resolve, reject) => {
    child.on("error", reject);
    child.on("close", (status, signal) => resolve(finished(status, signal, output.stdout, output.stderr)));
  });
  return { child, done };
}
