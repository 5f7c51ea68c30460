// Starts the test hosts of world.sh, and runs programs where they can reach them and nothing else.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { folder, root, start, writeFiles } from "../support/cli.mjs";

/** Of the users `deploy` and `guest`, for SSH and sudo. */
export const password = "marker-password";

/** Why the hosts cannot be had here, or false. */
export const unavailable =
  (process.getuid() !== 0 && "the test hosts need root") ||
  (!existsSync("/etc/debian_version") && "the test hosts are made of Debian's packages");

/** These are unpacked into the throw-away root. Installing them would start an SSH server on the machine. */
function packages() {
  const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "playproof");
  const path = join(cache, "test-hosts");
  if (existsSync(path)) return path;
  mkdirSync(cache, { recursive: true });
  const cwd = mkdtempSync(`${path}-`);
  execFileSync("apt-get", ["download", "-qq", "openssh-server", "libwrap0", "sudo"], { cwd, stdio: "pipe" });
  try {
    renameSync(cwd, path);
  } catch (error) {
    if (error.code !== "ENOTEMPTY") throw error;
    rmSync(cwd, { recursive: true }); // A test that runs beside this one was quicker.
  }
  return path;
}

/**
 * Runs a script that sources namespaces.sh, until `stop()`. A command that follows `within(cwd)` runs in its network.
 * `keys` is the folder of its SSH keys.
 */
export async function startWorld(script, ...args) {
  const keys = folder();
  const namespaces = ["--net", "--mount", "--pid", "--fork", "--kill-child"];
  const world = start([...namespaces, script, keys, ...args], { program: "unshare", stdio: "pipe" });
  assert.deepEqual(await Promise.race([once(world.child.stdout, "data"), world.done]), ["ready\n"]);
  const knownAs = (key) => `* ${readFileSync(join(keys, `${key}.pub`), "utf8")}`;
  writeFiles(keys, { known: knownAs("server"), changed: knownAs("stranger"), unknown: "" });
  return {
    keys,
    within: (cwd) => [
      ...["nsenter", `--target=${world.child.pid}`, "--net", "--mount", `--wdns=${cwd}`],
      ...["env", "--unset=SSH_AUTH_SOCK", `ANSIBLE_SSH_CONTROL_PATH_DIR=${folder()}`],
    ],
    async stop() {
      world.child.stdin.end();
      await world.done;
    },
  };
}

/** Port 22 of every loopback address answers. */
export const startHosts = () => startWorld(join(root, "tests/e2e/hosts/world.sh"), packages());

/** The inventory variables with which `deploy` logs in by its key, and trusts the server. */
export const login = (keys, { key = "client", known = "known" } = {}) => ({
  ansible_user: "deploy",
  ansible_python_interpreter: "/usr/bin/python3",
  ansible_host_key_checking: true,
  ansible_ssh_common_args: [
    "-F /dev/null -o StrictHostKeyChecking=yes -o GlobalKnownHostsFile=/dev/null -o KexAlgorithms=curve25519-sha256",
    `-o UserKnownHostsFile=${join(keys, known)} -o IdentitiesOnly=yes -o IdentityFile=${join(keys, key)}`,
  ].join(" "),
});
