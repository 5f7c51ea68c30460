import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** The element's width, in a new object whenever that or the theme changes: a canvas follows neither by itself. */
export function useCanvasFrame(element: RefObject<HTMLElement | null>): { width: number } {
  const [frame, setFrame] = useState({ width: 0 });
  useLayoutEffect(() => {
    const measure = () => setFrame({ width: element.current?.clientWidth ?? 0 });
    const scheme = matchMedia("(prefers-color-scheme: dark)");
    const resize = () => {
      const width = element.current?.clientWidth ?? 0;
      setFrame((last) => (last.width === width ? last : { width }));
    };
    const sizes = new ResizeObserver(() => requestAnimationFrame(resize));
    const themes = new MutationObserver(measure);
    if (element.current) sizes.observe(element.current);
    themes.observe(document.documentElement, { attributeFilter: ["data-theme"] });
    scheme.addEventListener("change", measure);
    measure();
    return () => {
      sizes.disconnect();
      themes.disconnect();
      scheme.removeEventListener("change", measure);
    };
  }, [element]);
  return frame;
}
