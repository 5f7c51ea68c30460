// The view lives in the URL's fragment, which a browser sends to no server.
import { useCallback, useEffect, useState } from "preact/hooks";
import type { Query } from "../data/model";

export interface View extends Query {
  tab: string;
  /** The host whose panel is open. */
  host: string;
  sample: string;
}

export type SetView = (change: Partial<View>) => void;

export interface ViewProps {
  view: View;
  setView: SetView;
}

export const NO_FILTERS = { search: "", outcome: "", report: "", only: "", where: [] } satisfies Partial<Query>;

const TEXT_KEYS = ["tab", "sample", "list", "search", "outcome", "report", "only", "sort", "host"] as const;

function readView(): View {
  const parameters = new URLSearchParams(location.hash.slice(1));
  const texts = Object.fromEntries(TEXT_KEYS.map((key) => [key, parameters.get(key) ?? ""]));
  return { ...(texts as Omit<View, "where">), where: [...parameters].filter(([key]) => key.startsWith("data.")) };
}

export function fragmentOf(view: View): string {
  const texts = TEXT_KEYS.filter((key) => view[key]).map((key) => [key, view[key]]);
  return `#${new URLSearchParams([...texts, ...view.where])}`;
}

export function queryOf({ list, search, outcome, report, only, where, sort }: View): Query {
  return { list, search, outcome, report, only, where, sort };
}

export function useView(): ViewProps {
  const [view, showView] = useState(readView);
  useEffect(() => {
    const follow = () => showView(readView());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const setView = useCallback<SetView>((change) => {
    showView((current) => {
      const next = { ...current, ...change };
      history.replaceState(null, "", fragmentOf(next));
      return next;
    });
  }, []);
  return { view, setView };
}
