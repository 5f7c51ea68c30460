import type { Diagnostic } from "playproof";
import { useMemo, useState } from "preact/hooks";
import type { PickedFile, Progress, Side, Snapshot } from "../data/model";
import { call, onProgress, type Reply } from "./client";

export interface Actions {
  open(files: PickedFile[], side?: Side): void;
  /** An empty name closes the sample. */
  showSample(name: string): void;
  close(ids: number[]): void;
  move(ids: number[], side: Side): void;
  rename(id: number, name: string): void;
  /** Takes the text of an `allowed_signers` file, or null for none. */
  trust(signers: string | null): void;
}

/** What is open, and the ways to change that. */
export function useSession() {
  const [snapshot, setSnapshot] = useState<Snapshot>();
  const [progress, setProgress] = useState<Progress>();
  const [problems, setProblems] = useState<Diagnostic[]>([]);
  const actions = useMemo((): Actions => {
    onProgress(setProgress);
    let waiting = 0;
    let latest: Snapshot | undefined;
    const apply = async (change: Promise<Reply<Snapshot>>) => {
      waiting++;
      setProgress({ step: "Starting", done: 0, total: 1 });
      const reply = await change;
      latest = reply.answer ?? latest;
      if (--waiting > 0) return;
      setProgress(undefined);
      setProblems(reply.problems ?? []);
      setSnapshot(latest);
    };
    return {
      open(files, side = "current") {
        scrollTo(0, 0); // Where the verdict or the refusal will stand.
        apply(call("open", files, side));
      },
      showSample: (name) => apply(call("showSample", name)),
      close: (ids) => apply(call("close", ids)),
      move: (ids, side) => apply(call("move", ids, side)),
      rename: (id, name) => apply(call("rename", id, name)),
      trust: (signers) => apply(call("trust", signers)),
    };
  }, []);
  return { snapshot, progress, problems, actions };
}
