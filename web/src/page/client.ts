// Calls on the worker's Session.
import type { Diagnostic } from "playproof";
import type { Progress } from "../data/model";
import type { Message, Method, Request } from "../worker/messages";
import type { Session } from "../worker/session";

export type Reply<T> = { answer: T; problems?: undefined } | { answer?: undefined; problems: Diagnostic[] };

const waiting = new Map<number, (reply: Reply<never>) => void>();
let worker: Worker;
let nextId = 0;
let failure: Reply<never> | undefined;
let showProgress: (progress: Progress) => void = () => {};

export function connect(to: Worker): void {
  worker = to;
  worker.addEventListener("message", ({ data }: MessageEvent<Message>) => {
    if ("progress" in data) return showProgress(data.progress);
    waiting.get(data.id)?.(data as Reply<never>);
    waiting.delete(data.id);
  });
  worker.addEventListener("error", () => {
    const help = "The page's worker did not start. Reload the page, or save it and open it from disk.";
    failure = { problems: [{ code: "worker_failed", path: null, help }] };
    for (const resolve of waiting.values()) resolve(failure);
  });
}

export function onProgress(listener: (progress: Progress) => void): void {
  showProgress = listener;
}

export function call<M extends Method>(
  method: M,
  ...parameters: Parameters<Session[M]>
): Promise<Reply<Awaited<ReturnType<Session[M]>>>> {
  if (failure) return Promise.resolve(failure);
  const request: Request = { id: nextId++, method, parameters };
  worker.postMessage(request);
  return new Promise((resolve) => waiting.set(request.id, resolve));
}
