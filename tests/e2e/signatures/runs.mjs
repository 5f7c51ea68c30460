// Small results to sign, and a folder to check them in.
import { catalogFiles, night } from "../history/nights.mjs";
import { folder, playproof } from "../support/cli.mjs";
import { quiet } from "./keys.mjs";

export const revision = `sha256:${"a".repeat(64)}`;
export const hoursAgo = (hours) => new Date(Date.now() - hours * 3_600_000).toISOString();

/** A run that ended `age` hours ago, in which each host reports its number of processors or failed with a cause. */
export const run = (hosts = { web1: 9 }, { age = 1, ...more } = {}) =>
  night(1, hosts, { revision, started_at: hoursAgo(age + 1), finished_at: hoursAgo(age), ...more });

/** Still consistent, but no longer what was signed. */
export const forged = (result) => result.replace('"cpu_count":9', '"cpu_count":199');

export function place(files) {
  const cwd = folder({ ...catalogFiles(), ...files });
  const command = (line, options) =>
    playproof(line.split(" "), { cwd, ...options, env: { ...quiet, ...options?.env } });
  return Object.assign(command, { cwd });
}
