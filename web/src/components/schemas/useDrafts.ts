// What the user has typed into one editor, or dropped on it. Only Discard removes a draft.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Revision } from "../../data/model";
import { store, stored } from "../../page/storage";
import { EXAMPLE, type Source } from "./sources";

interface Desk {
  drafts: Source[];
  /** The key of the source or draft in the editor. */
  chosen: string;
}

export interface Drafts {
  drafts: Source[];
  shown: Source;
  isDraft: boolean;
  /** False when the browser would lose them on a reload. */
  areKept: boolean;
  choose(key: string): void;
  /** Shows the first. */
  add(revisions: Revision[]): void;
  /** A source that is no draft stays as it is, and gets one. */
  edit(files: Revision): void;
  discard(): void;
}

/** Where the browser refuses storage, drafts still outlast a visit to another tab. */
const unstored = new Map<string, Desk>();

function restore(key: string): Desk {
  return unstored.get(key) ?? JSON.parse(stored(key) ?? "null") ?? { drafts: [], chosen: "" };
}

function withDraft({ drafts }: Desk, name: string, files: Revision): Desk {
  let label = name;
  for (let count = 2; drafts.some((draft) => draft.label === label); count++) label = `${name} (${count})`;
  const key = `draft ${label}`;
  return { drafts: [...drafts, { key, label, files }], chosen: key };
}

function withOpened(desk: Desk, files: Revision): Desk {
  const same = desk.drafts.find((draft) => JSON.stringify(draft.files) === JSON.stringify(files));
  return same ? { ...desk, chosen: same.key } : withDraft(desk, files[0].name, files);
}

export function useDrafts(side: "old" | "new", sources: Source[]): Drafts {
  const key = `${side}-schema-drafts`;
  const [desk, setDesk] = useState(() => restore(key));
  useLayoutEffect(() => {
    const follow = () => setDesk(restore(key)); // Two windows must not overwrite each other's drafts.
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [key]);
  const update = (change: (last: Desk) => Desk) => {
    const next = change(restore(key));
    if (store(key, JSON.stringify(next))) unstored.delete(key);
    else unstored.set(key, next);
    setDesk(next);
  };
  const shown = [...desk.drafts, ...sources].find((source) => source.key === desk.chosen) ?? EXAMPLE;
  return {
    drafts: desk.drafts,
    shown,
    isDraft: desk.drafts.includes(shown),
    areKept: !unstored.has(key),
    choose: (chosen) => update((last) => ({ ...last, chosen })),
    add: (revisions) => update((last) => revisions.reduceRight(withOpened, last)),
    edit: (files) =>
      update((last) =>
        last.drafts.some((draft) => draft.key === last.chosen)
          ? { ...last, drafts: last.drafts.map((draft) => (draft.key === last.chosen ? { ...draft, files } : draft)) }
          : withDraft(last, `${files[0].name}, edited`, files),
      ),
    discard: () => update((last) => ({ drafts: last.drafts.filter((draft) => draft.key !== last.chosen), chosen: "" })),
  };
}
