// The view lives in the URL's fragment, which a browser sends to no server.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { FILTER_KEYS, type Query } from "../data/model";

export interface View extends Query {
  tab: string;
  sample: string;
  /** The host whose panel is open. */
  host: string;
  /** Not empty while the panel of files is open. */
  files: string;
}

export type SetView = (change: Partial<View>) => void;

export interface ViewProps {
  view: View;
  setView: SetView;
}

export const NO_FILTERS: Partial<Query> = { ...Object.fromEntries(FILTER_KEYS.map((key) => [key, ""])), where: [] };

const TEXT_KEYS = ["tab", "sample", "list", ...FILTER_KEYS, "sort", "host", "files"] as const;

/** The states of a panel's entry in the history, and of the entry before it. */
const PANEL = "panel";
const BENEATH_PANEL = "beneath panel";

function readView(): View {
  const parameters = new URLSearchParams(location.hash.slice(1));
  const texts = Object.fromEntries(TEXT_KEYS.map((key) => [key, parameters.get(key) ?? ""]));
  return { ...(texts as Omit<View, "where">), where: [...parameters].filter(([key]) => key.startsWith("data.")) };
}

export function fragmentOf(view: View): string {
  const texts = TEXT_KEYS.filter((key) => view[key]).map((key) => [key, view[key]]);
  return `#${new URLSearchParams([...texts, ...view.where])}`;
}

export function queryOf({ tab: _tab, sample: _sample, host: _host, files: _files, ...query }: View): Query {
  return query;
}

const hasPanel = ({ host, files }: View) => Boolean(host || files);

/** A panel and a sample get an entry in the history, so that Back closes them. Nothing else does. */
function record(last: View, next: View): void {
  if (hasPanel(next) && !hasPanel(last)) {
    history.replaceState(BENEATH_PANEL, "");
    history.pushState(PANEL, "", fragmentOf(next));
  } else if (hasPanel(last) && !hasPanel(next) && history.state === PANEL) history.back();
  else if (next.sample && !last.sample) history.pushState(null, "", fragmentOf(next));
  else history.replaceState(history.state, "", fragmentOf(next));
}

export function useView(): ViewProps {
  const [view, showView] = useState(readView);
  const { setView, follow } = useMemo(() => {
    let current = readView();
    let state: unknown = history.state;
    const show = (next: View) => {
      current = next;
      state = history.state;
      showView(next);
    };
    return {
      setView(change: Partial<View>) {
        const next = { ...current, ...change };
        record(current, next);
        show(next);
      },
      follow() {
        if (state !== PANEL || history.state !== BENEATH_PANEL) return show(readView());
        // What changed while the panel was open stays changed.
        show({ ...current, host: "", files: "" });
        history.replaceState(BENEATH_PANEL, "", fragmentOf(current));
      },
    };
  }, []);
  useLayoutEffect(() => {
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, [follow]);
  return { view, setView };
}
