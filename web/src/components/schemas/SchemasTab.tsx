import { useLayoutEffect, useState } from "preact/hooks";
import type { Snapshot } from "../../data/model";

type Loaded = typeof import("./SchemasPage");

let loaded: Loaded | undefined;

/** The editor is larger than the rest of the page, so only this tab loads it. */
export function SchemasTab({ snapshot }: { snapshot: Snapshot }) {
  const [page, setPage] = useState<Loaded | "failed" | undefined>(loaded);
  useLayoutEffect(() => {
    import("./SchemasPage").then(
      (module) => {
        loaded = module;
        setPage(module);
      },
      () => setPage("failed"),
    );
  }, []);
  if (page === "failed")
    return (
      <p class="notice bad" role="alert">
        The editor could not be loaded. Check the connection, and reload the page.
      </p>
    );
  return page ? <page.SchemasPage snapshot={snapshot} /> : <p class="nothing">Loading the editor…</p>;
}
