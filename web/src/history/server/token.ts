// The reader's token. It lasts as long as the tab, unless the reader asks the browser to keep it.
import { useLayoutEffect, useState } from "preact/hooks";

/** Why the server did not take the last token. */
export type Rejection = "unknown" | "cannot_read";

export interface Access {
  token: string | null;
  rejection?: Rejection;
}

/** Where the server's routes begin. A proxy may serve the page at its prefix without the last slash. */
export const base = location.pathname.replace(/\/?$/, "/");

/** Servers behind one proxy share an origin, and must not get each other's tokens. */
const KEY = `playproof-token ${base}`;

/** A browser may refuse storage. The token then lasts until the next reload. */
function withStorage<T>(name: "localStorage" | "sessionStorage", use: (storage: Storage) => T): T | null {
  try {
    return use(window[name]);
  } catch {
    return null;
  }
}

const read = (storage: Storage) => storage.getItem(KEY);
const listeners = new Set<(access: Access) => void>();
let access: Access = { token: withStorage("sessionStorage", read) ?? withStorage("localStorage", read) };

function change(next: Access): void {
  access = next;
  withStorage("sessionStorage", (storage) => (next.token ? storage.setItem(KEY, next.token) : storage.removeItem(KEY)));
  for (const listener of listeners) listener(next);
}

export const currentToken = (): string | null => access.token;

export const isKept = (): boolean => access.token !== null && withStorage("localStorage", read) === access.token;

export function keepToken(keep: boolean): void {
  const { token } = access;
  withStorage("localStorage", (storage) => (keep && token ? storage.setItem(KEY, token) : storage.removeItem(KEY)));
}

/** Takes a token as it is pasted: alone, as a header's value, or in the server's link. */
export function signIn(text: string): void {
  const token = (/[#&]token=([^&\s]*)/.exec(text)?.[1] ?? text).trim().replace(/^Bearer\s+/i, "");
  change(/^[!-~]+$/.test(token) ? { token } : { token: null, rejection: "unknown" });
}

export function signOut(rejection?: Rejection): void {
  if (isKept() || !rejection) keepToken(false);
  change({ token: null, rejection });
}

export function takeTokenFromAddress(): void {
  const fragment = new URLSearchParams(location.hash.slice(1));
  if (!fragment.has("token")) return;
  signIn(location.hash);
  fragment.delete("token");
  history.replaceState(null, "", `${location.pathname}${location.search}${fragment.size > 0 ? `#${fragment}` : ""}`);
}

export function useAccess(): Access {
  const [shown, show] = useState(access);
  useLayoutEffect(() => {
    listeners.add(show);
    return () => void listeners.delete(show);
  }, []);
  return shown;
}
