import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import icon from "../../icon.svg";
import { switchTheme } from "../../page/theme";
import { Link } from "../parts/Link";
import { currentToken, isKept, keepToken, signOut } from "../server/token";
import { ConversationContext } from "../server/useAnswer";
import { addressOf } from "./place";

interface Props {
  title: string;
  busy: boolean;
  isHome?: boolean;
  children: ComponentChildren;
}

function Footer() {
  const [kept, setKept] = useState(isKept);
  const keep = (wanted: boolean) => {
    keepToken(wanted);
    setKept(isKept());
  };
  return (
    <footer class="row faint">
      <label class="choice">
        <input type="checkbox" checked={kept} onChange={({ currentTarget }) => keep(currentTarget.checked)} />
        Keep the token in this browser, for other tabs and days
      </label>
      <button type="button" onClick={() => signOut()}>
        Sign out
      </button>
    </footer>
  );
}

/** What surrounds every page but an open run. */
export function Frame({ title, busy, isHome = false, children }: Props) {
  const { askAgain } = useContext(ConversationContext);
  const main = useRef<HTMLElement>(null);
  const isSignedIn = currentToken() !== null;
  useLayoutEffect(() => {
    document.title = `${title} · playproof`;
  }, [title]);
  // The link that led here is gone, and the keyboard's place with it.
  useLayoutEffect(() => main.current?.focus({ preventScroll: true }), []);
  return (
    <>
      <header class="top">
        <span class="brand">
          <img src={icon} alt="" width="22" height="22" />
          playproof
        </span>
        <nav aria-label="Views">
          <Link to={addressOf({})} aria-current={isHome ? "page" : undefined}>
            History
          </Link>
        </nav>
        <div class="row">
          <button type="button" onClick={switchTheme} aria-label="Switch between light and dark" title="Light or dark">
            ◐
          </button>
          {isSignedIn && (
            <button type="button" onClick={askAgain}>
              Refresh
            </button>
          )}
        </div>
      </header>
      <main ref={main} class="history" tabIndex={-1} aria-busy={busy}>
        {children}
        {busy && (
          <div class="progress" role="status">
            Asking the server…
          </div>
        )}
      </main>
      {isSignedIn && <Footer />}
    </>
  );
}
