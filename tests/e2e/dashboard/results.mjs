// Results written by hand from the documented format.
export const counters = { ok: 2, changed: 0, unreachable: 0, failed: 0, skipped: 0, rescued: 0, ignored: 0 };

/** `reports` maps hosts to their data. A host without data was unreachable. */
export function resultOf(operation, reports, labels = {}) {
  const schema = `${operation}_v1`;
  const each = (make) => Object.fromEntries(Object.entries(reports).map(([host, data]) => [host, make(data)]));
  const complete = Object.values(reports).every((data) => data !== null);
  const error = { code: "operation_result_missing", message: "Nothing was published." };
  const targets = each((data) =>
    data === null
      ? { outcome: "unreachable", failed_task: null, counters: { ...counters, ok: 0, unreachable: 1 } }
      : { outcome: "unchanged", failed_task: null, counters },
  );
  const hosts = each((data) =>
    data === null ? { schema, status: "missing", data, error } : { schema, status: "available", data, error: null },
  );
  return {
    version: "1.0",
    operation,
    revision: null,
    schema_digest: null,
    source: "callback",
    evidence: "reconciled",
    status: complete ? "succeeded" : "failed",
    stage: complete ? null : "execution",
    exit_code: complete ? 0 : 4,
    check_mode: false,
    meta: {},
    targets: { protocol: "target_outcome_summary_v1", basis: "events", hosts: targets },
    operation_result: {
      protocol: "aim_operation_result_v1",
      schema,
      scope: "per_host",
      required: true,
      complete,
      check_mode: false,
      hosts,
      global: null,
    },
    diagnostics: [],
    ...labels,
  };
}

export const contractOf = (operation, data_schema) => ({
  protocol: "aim_output_v1",
  schema: `${operation}_v1`,
  scope: "per_host",
  required: true,
  sensitivity: "safe",
  data_schema,
});

const GIB = 2 ** 30;

export function mount(name, usedGib, totalGib) {
  const bytes = (gib) => (usedGib === null ? null : gib * GIB);
  const sizes = {
    total_bytes: bytes(totalGib),
    used_bytes: bytes(usedGib),
    available_bytes: bytes(totalGib - usedGib),
  };
  return { mount: name, device: "/dev/vda", filesystem_type: "ext4", ...sizes };
}

export const disks = (hosts) =>
  resultOf(
    "filesystem_usage",
    Object.fromEntries(Object.entries(hosts).map(([host, filesystems]) => [host, filesystems && { filesystems }])),
  );

export const monday = disks({
  "a.example": [mount("/", 1, 10)],
  "b.example": [mount("/", 2, 10)],
  "c.example": [mount("/", 3, 10)],
  "old.example": [],
});
export const tuesday = disks({
  "a.example": [mount("/", 1, 10), mount("/nfs", null)],
  "b.example": [mount("/", 9, 10)],
  "c.example": null,
  "new.example": [mount("/", 50, 100)],
});

export const hostileNames = [
  '</script><script>document.title="ran"</script>',
  '<img src=x onerror="document.title=`ran`">',
  "<!--<script>",
  "=cmd|' /C calc'!A0",
  "]]>&amp;\"'",
  "[link](https://evil.example) | `x`",
  "\u001b[2J\u0007\u009b",
  "\u202emoc.live",
  "line\nbreak",
  "__proto__",
];
export const hostile = disks(Object.fromEntries(hostileNames.map((name) => [name, [mount(name, 1, 2)]])));
