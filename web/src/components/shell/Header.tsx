import { useState } from "preact/hooks";
import type { FileSummary } from "../../data/model";
import icon from "../../icon.svg";
import { switchTheme } from "../../page/theme";
import type { Actions } from "../../page/useSession";
import { fragmentOf, type View } from "../../page/view";
import { FileButton } from "../common/FileButton";
import { FilesDialog } from "./FilesDialog";

const TABS = [
  ["", "Run"],
  ["compare", "Compare"],
  ["schemas", "Schemas"],
] as const;

export function Header({ view, files, actions }: { view: View; files: FileSummary[]; actions: Actions }) {
  const [showFiles, setShowFiles] = useState(false);
  return (
    <header class="top">
      <span class="brand">
        <img src={icon} alt="" width="22" height="22" />
        playproof
      </span>
      <nav aria-label="Views">
        {TABS.map(([tab, label]) => (
          <a key={tab} href={fragmentOf({ ...view, tab })} aria-current={view.tab === tab ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
      <div class="row">
        <button type="button" onClick={switchTheme} aria-label="Switch between light and dark" title="Light or dark">
          ◐
        </button>
        <button type="button" onClick={() => setShowFiles(true)}>
          Files ({files.length})
        </button>
        <FileButton label="Open…" primary onFiles={actions.open} />
      </div>
      {showFiles && <FilesDialog files={files} actions={actions} onClose={() => setShowFiles(false)} />}
    </header>
  );
}
