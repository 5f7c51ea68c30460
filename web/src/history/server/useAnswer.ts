// The server's answers as state. They are remembered, so that Back shows a page at once and where it was left.
import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { getJson, type Refusal } from "./requests";

const MOST_REMEMBERED = 24;

export interface Answered<T> {
  /** Stays when a later attempt fails. */
  answer?: T;
  /** When the answer came. */
  time?: string;
  refusal?: Refusal;
  busy: boolean;
}

/** What the server has said to one token. Another `round` has every question asked again. */
export interface Conversation {
  memory: Map<string, { answer: unknown; time: string; round: number }>;
  round: number;
  askAgain(): void;
}

export const ConversationContext = createContext<Conversation>({ memory: new Map(), round: 0, askAgain() {} });

/** A null `route` asks nothing, while what it depends on is still to come. */
export function useAnswer<T>(route: string | null): Answered<T> {
  const { memory, round } = useContext(ConversationContext);
  const [ended, setEnded] = useState<{ route: string; round: number; refusal?: Refusal }>();
  useLayoutEffect(() => {
    if (route === null || memory.get(route)?.round === round) return;
    const stop = new AbortController();
    getJson<T>(route, stop.signal).then(
      (answer) => {
        if (stop.signal.aborted) return;
        memory.delete(route);
        memory.set(route, { answer, time: new Date().toISOString(), round });
        for (const oldest of [...memory.keys()].slice(0, -MOST_REMEMBERED)) memory.delete(oldest);
        setEnded({ route, round });
      },
      (refusal: Refusal) => stop.signal.aborted || setEnded({ route, round, refusal }),
    );
    return () => stop.abort();
  }, [route, round, memory]);

  const known = route === null ? undefined : memory.get(route);
  if (route !== null && known) {
    // What is on show is the last to be forgotten.
    memory.delete(route);
    memory.set(route, known);
  }
  const refusal = ended?.route === route && ended.round === round ? ended.refusal : undefined;
  const busy = route !== null && known?.round !== round && !refusal;
  return { answer: known?.answer as T | undefined, time: known?.time, refusal, busy };
}
