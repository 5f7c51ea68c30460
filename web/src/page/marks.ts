// How each state looks. Every colour comes with a sign and a word.
import type { CheckedRun, EntryStatus, Outcome, RunStatus, SignatureStatus } from "playproof";

export type State =
  Outcome | EntryStatus | RunStatus | CheckedRun["check"] | "not_accepted" | `signature_${SignatureStatus}`;
export type Tone = "severe" | "bad" | "warning" | "change" | "good" | "neutral";

export const MARKS: Record<State, { tone: Tone; sign: string }> = {
  dropped: { tone: "severe", sign: "!" },
  failed: { tone: "bad", sign: "×" },
  unknown: { tone: "neutral", sign: "?" },
  unreachable: { tone: "warning", sign: "Ø" },
  stopped: { tone: "warning", sign: "■" },
  not_run: { tone: "neutral", sign: "–" },
  rescued: { tone: "warning", sign: "R" },
  ignored: { tone: "warning", sign: "i" },
  changed: { tone: "change", sign: "~" },
  unchanged: { tone: "good", sign: "✓" },
  skipped: { tone: "neutral", sign: "»" },
  available: { tone: "good", sign: "✓" },
  missing: { tone: "warning", sign: "–" },
  withheld: { tone: "severe", sign: "#" },
  invalid: { tone: "bad", sign: "×" },
  not_started: { tone: "neutral", sign: "·" },
  indeterminate: { tone: "neutral", sign: "?" },
  succeeded: { tone: "good", sign: "✓" },
  cancelled: { tone: "warning", sign: "■" },
  consistent: { tone: "good", sign: "✓" },
  inconsistent: { tone: "bad", sign: "×" },
  schema_changed: { tone: "warning", sign: "≠" },
  not_checked: { tone: "neutral", sign: "?" },
  not_accepted: { tone: "bad", sign: "×" },
  signature_trusted: { tone: "good", sign: "✓" },
  signature_untrusted: { tone: "warning", sign: "?" },
  signature_invalid: { tone: "bad", sign: "×" },
  signature_unsupported: { tone: "warning", sign: "?" },
  signature_absent: { tone: "neutral", sign: "–" },
};
