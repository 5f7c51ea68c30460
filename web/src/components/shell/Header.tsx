import type { FileSummary, SignersSummary } from "../../data/model";
import icon from "../../icon.svg";
import { formatCount } from "../../page/format";
import { switchTheme } from "../../page/theme";
import type { Actions } from "../../page/useSession";
import { fragmentOf, type ViewProps } from "../../page/view";
import { FileButton } from "../common/FileButton";
import { SignersButton } from "../signatures/SignersButton";

const TABS = [
  ["", "Run"],
  ["compare", "Compare"],
  ["schemas", "Schemas"],
] as const;

interface Props extends ViewProps {
  files: FileSummary[];
  signers: SignersSummary | null;
  actions: Actions;
}

export function Header({ view, setView, files, signers, actions }: Props) {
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
        <SignersButton signers={signers} actions={actions} />
        <button type="button" onClick={() => setView({ files: "open" })}>
          Files ({formatCount(files.length)})
        </button>
        <FileButton label="Open…" primary onFiles={actions.open} />
      </div>
    </header>
  );
}
