// Invented runs of two bundled operations. They go through the same checks as a file of the user's.
import type { Entry, Outcome, RunResult, Target } from "playproof";
import { refusal } from "../problems";
import type { Rules } from "../rules";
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
  task: string;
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
      task: "Upgrade packages",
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
      task: "Measure mounts",
    },
  ],
]);

function targetOf(outcome: Outcome, story: Story): Target {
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
  return {
    outcome,
    failed_task: stopped ? { name: story.task, file: `${story.operation}.yml`, line: 24 } : null,
    counters,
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
    targets[name] = targetOf(outcome, story);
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
    version: "1.0",
    operation: story.operation,
    revision: `sha256:${"5a3e9c1d".repeat(8)}`,
    schema_digest: digest,
    source: "callback",
    evidence: "reconciled",
    status: "failed",
    stage: "execution",
    exit_code: 4,
    check_mode: false,
    meta: { sample: "invented data" },
    targets: { protocol: "target_outcome_summary_v1", basis: "events", hosts: targets },
    operation_result: { protocol: "aim_operation_result_v1", ...reports },
    diagnostics: [],
  };
}

export function sampleFiles(name: string, rules: Rules): { earlier: File; current: File } {
  const story = STORIES.get(name);
  const rule = rules.all.findLast(({ operation }) => operation === story?.operation);
  if (!story || !rule) throw refusal("unknown_sample", "There is no sample of that name.");
  const fileOf = (night: number, label: string) =>
    new File([JSON.stringify(runOf(story, night, rule.schema.digest))], `sample-${name}-${label}.json`);
  return { earlier: fileOf(0, "last-week"), current: fileOf(1, "today") };
}
