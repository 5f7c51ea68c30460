import { useLayoutEffect, useState } from "preact/hooks";
import type { Reply } from "./client";

/** Asks again when `inputs` change, and keeps the last reply on show until the next one comes. */
export function useReply<T>(ask: () => Promise<Reply<T>>, inputs: unknown[]): Partial<Reply<T>> {
  const [reply, setReply] = useState<Partial<Reply<T>>>({});
  useLayoutEffect(() => {
    void ask().then(setReply); // The worker answers in order, so the latest question has the last word.
  }, inputs);
  return reply;
}
