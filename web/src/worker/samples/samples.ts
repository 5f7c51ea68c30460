// Invented runs of two bundled operations. They go through the same checks as a file of the user's.
import type { Cause, Entry, Impact, Outcome, Playproof, RunResult, Target } from "playproof";
import type { PickedFile, Side } from "../../data/model";
import { diskReport, patchReport } from "./reports";

interface Story {
  operation: string;
  report(host: number, night: number, changed: boolean): unknown;
  /** The outcome of a host that has no mishap. */
  usual(host: number): Outcome;
  /** For each night, the hosts that have another. */
  mishaps: Partial<Record<Outcome, number[]>>[];
  /** The hosts that ran well on the second night, and whose report is not available all the same. */
  spoilt: Record<number, keyof typeof MESSAGES>;
  task: { name: string; action: string; changes: boolean };
  /** Why hosts fail in that task, in turn. */
  causes: Cause[];
}

const MESSAGES = {
  missing: "The run finished without publishing this report.",
  invalid: "The report breaks its schema.",
  withheld: "The report holds a supplied secret.",
};

const ROLES = { api: 48, cache: 16, db: 24, queue: 12, web: 96, worker: 44 };
const NAMES = Object.entries(ROLES).flatMap(([role, count]) =>
  Array.from(
    { length: count },
    (_, index) => `${role}-${String(index + 1).padStart(2, "0")}.${index % 2 ? "ams" : "fra"}.example`,
  ),
);

const STORIES = new Map<string, Story>([
  [
    "patching",
    {
      operation: "patch_summary",
      report: patchReport,
      usual: (host) => (host % 5 === 0 ? "unchanged" : "changed"),
      mishaps: [
        { unreachable: [91, 201] },
        { dropped: [66, 70], failed: [12, 67, 71, 118, 163], unreachable: [91, 92, 93, 94], rescued: [30, 141, 177] },
      ],
      spoilt: { 68: "invalid", 150: "invalid", 203: "withheld" },
      task: { name: "Upgrade packages", action: "ansible.builtin.apt", changes: true },
      causes: ["package_locked", "disk_full"],
    },
  ],
  [
    "disks",
    {
      operation: "filesystem_usage",
      report: diskReport,
      usual: () => "unchanged",
      mishaps: [{ unreachable: [91] }, { unreachable: [91, 92, 93], failed: [67] }],
      spoilt: {},
      task: { name: "Measure mounts", action: "ansible.builtin.setup", changes: false },
      causes: ["timeout"],
    },
  ],
]);

function causeOf(outcome: Outcome, host: number, { causes }: Story): Cause | undefined {
  if (outcome === "unreachable") return "connection_timeout";
  if (outcome === "dropped") return "connection_lost";
  return outcome === "failed" || outcome === "rescued" ? causes[host % causes.length] : undefined;
}

function targetOf(outcome: Outcome, host: number, story: Story): Target {
  const is = (...outcomes: Outcome[]) => Number(outcomes.includes(outcome));
  const stopped = is("dropped", "failed");
  const counters = {
    ok: is("unreachable") ? 0 : stopped ? 3 : 9,
    changed: is("changed", "rescued", "dropped"),
    unreachable: is("unreachable", "dropped"),
    failed: is("failed"),
    skipped: is("unreachable") ? 0 : 2,
    rescued: is("rescued"),
    ignored: 0,
  };
  const cause = causeOf(outcome, host, story);
  const task = is("unreachable") ? null : { name: story.task.name, file: `${story.operation}.yml`, line: 24 };
  const handling = is("rescued") ? "rescued" : "unhandled";
  const impact: Impact = counters.changed ? "changed" : stopped && story.task.changes ? "possible" : "none";
  return {
    outcome,
    failed_task: stopped ? task : null,
    counters,
    groups: NAMES[host]?.split(/-\d+\.|\./, 2).sort() ?? null,
    impact,
    failures: cause ? [{ task, action: task && story.task.action, cause, code: null, handling, log_line: null }] : [],
    cause: is("rescued") ? null : (cause ?? null),
    last_task: null,
  };
}

function runOf(story: Story, night: number, digest: string): RunResult {
  const schema = `${story.operation}_v1`;
  const targets: Record<string, Target> = {};
  const hosts: Record<string, Entry> = {};
  NAMES.forEach((name, host) => {
    if (night === 0 ? host >= NAMES.length - 2 : host === 50) return;
    const mishap = Object.entries(story.mishaps[night] ?? {}).find(([, victims]) => victims.includes(host));
    const outcome = (mishap?.[0] as Outcome | undefined) ?? story.usual(host);
    targets[name] = targetOf(outcome, host, story);
    const isCutShort = ["dropped", "failed", "unreachable"].includes(outcome);
    const status = isCutShort ? "missing" : night === 1 && story.spoilt[host];
    hosts[name] = status
      ? { schema, status, data: null, error: { code: `operation_result_${status}`, message: MESSAGES[status] } }
      : { schema, status: "available", data: story.report(host, night, outcome !== "unchanged"), error: null };
  });
  const reports = {
    schema,
    scope: "per_host",
    required: true,
    complete: false,
    check_mode: false,
    hosts,
    global: null,
  } as const;
  return {
    version: "1.1",
    operation: story.operation,
    revision: `sha256:${"5a3e9c1d".repeat(8)}`,
    schema_digest: digest,
    source: "callback",
    evidence: "reconciled",
    status: "failed",
    stage: "execution",
    exit_code: 4,
    check_mode: false,
    started_at: `2025-03-${night === 0 ? "04" : "11"}T02:00:00Z`,
    finished_at: `2025-03-${night === 0 ? "04" : "11"}T02:14:27Z`,
    plays: [story.operation],
    cause: null,
    meta: { sample: "invented data" },
    targets: { protocol: "target_outcome_summary_v1", basis: "events", hosts: targets },
    operation_result: { protocol: "aim_operation_result_v1", ...reports },
    diagnostics: [],
  };
}

export function sampleFiles(pp: Playproof, name: string): [Side, PickedFile][] | undefined {
  const story = STORIES.get(name);
  const contract = story && pp.catalog().operations.find((operation) => operation.name === story.operation)?.contract;
  if (!contract) return undefined;
  const fileOf = (night: number, label: string): PickedFile => ({
    name: `sample-${name}-${label}.json`,
    blob: new Blob([JSON.stringify(runOf(story, night, contract.schema.digest))]),
  });
  return [
    ["earlier", fileOf(0, "last-week")],
    ["current", fileOf(1, "today")],
  ];
}
