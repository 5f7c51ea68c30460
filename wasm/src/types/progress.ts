/** How one task ended on one host. `ignored` is a failure under `ignore_errors`. */
export type TaskStatus = "ok" | "changed" | "skipped" | "failed" | "ignored" | "unreachable";

/** One step of a live run. It holds no result data and no secret; names are as written, untemplated. */
export type ProgressEvent = { protocol: "play_task_host_v1"; version: string; play: string } & (
  | { event: "play_started" }
  | { event: "task_started"; task: string }
  | { event: "host_result"; task: string; host: string; status: TaskStatus }
);
