import { useLayoutEffect, useState } from "preact/hooks";

/** A number that grows whenever the theme changes, which a canvas does not follow by itself. */
export function useThemeChange(): number {
  const [changes, setChanges] = useState(0);
  useLayoutEffect(() => {
    const count = () => setChanges((last) => last + 1);
    const scheme = matchMedia("(prefers-color-scheme: dark)");
    const choice = new MutationObserver(count);
    choice.observe(document.documentElement, { attributeFilter: ["data-theme"] });
    scheme.addEventListener("change", count);
    return () => {
      choice.disconnect();
      scheme.removeEventListener("change", count);
    };
  }, []);
  return changes;
}
