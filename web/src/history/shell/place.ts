// Where the reader is. That is the address's query, since its fragment belongs to the dashboard of an open run.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Work } from "../server/answers";
import { queryOf } from "../server/requests";

const KEYS = ["run", "host", "work", "field", "streak", "silence", "last"] as const;

export type Place = Record<(typeof KEYS)[number], string>;

function readPlace(): Place {
  const parameters = new URLSearchParams(location.search);
  return Object.fromEntries(KEYS.map((key) => [key, parameters.get(key) ?? ""])) as Place;
}

export const addressOf = (place: Partial<Place>): string => queryOf(place) || location.pathname;

/** `view` is that of the run's dashboard. */
export function addressOfRun(run: string, view?: { tab: "compare" } | { host: string }): string {
  return addressOf({ run }) + (view ? `#${new URLSearchParams(view)}` : "");
}

/** Plays may be named like an operation. */
export const keyOf = ({ operation, work }: Work): string => operation ?? `plays:${work}`;

const announce = () => dispatchEvent(new PopStateEvent("popstate"));

export function go(address: string): void {
  history.pushState(null, "", address);
  announce();
  scrollTo({ top: 0, behavior: "instant" });
}

/** Changes a choice on this page, which gets no entry in the history. */
export function choose(change: Partial<Place>): void {
  history.replaceState(null, "", addressOf({ ...readPlace(), ...change }));
  announce();
}

export function usePlace(): Place {
  const [place, setPlace] = useState(readPlace);
  useLayoutEffect(() => {
    const follow = () => setPlace(readPlace());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return place;
}
