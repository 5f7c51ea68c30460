import type { Diagnostic } from "playproof";
import { useMemo, useState } from "preact/hooks";
import type { Side, Snapshot } from "../data/model";
import type { Progress } from "../worker/messages";
import { call, onProgress, type Reply } from "./client";

export interface Actions {
  open(files: File[], side?: Side): void;
  openSample(name: string): void;
  close(ids: number[]): void;
  move(id: number, side: Side): void;
}

/** What is open, and the ways to change that. */
export function useSession() {
  const [snapshot, setSnapshot] = useState<Snapshot>();
  const [progress, setProgress] = useState<Progress>();
  const [problems, setProblems] = useState<Diagnostic[]>([]);
  const actions = useMemo((): Actions => {
    onProgress(setProgress);
    const apply = async (change: Promise<Reply<Snapshot>>) => {
      setProgress({ step: "Starting", done: 0, total: 1 });
      const reply = await change;
      setProgress(undefined);
      setProblems(reply.problems ?? []);
      if (reply.answer) setSnapshot(reply.answer);
    };
    return {
      open: (files, side = "current") => apply(call("open", files, side)),
      openSample: (name) => apply(call("openSample", name)),
      close: (ids) => apply(call("close", ids)),
      move: (id, side) => apply(call("move", id, side)),
    };
  }, []);
  return { snapshot, progress, problems, actions };
}
