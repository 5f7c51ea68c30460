import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** In pixels. */
export interface Size {
  width: number;
  font: number;
  /** The width of a digit. */
  digit: number;
}

function sizeOf(element: HTMLElement): Size {
  const { fontSize, fontFamily } = getComputedStyle(element);
  const font = Number.parseFloat(fontSize);
  const pen = document.createElement("canvas").getContext("2d");
  if (pen) pen.font = `${fontSize} ${fontFamily}`;
  return { width: element.clientWidth, font, digit: pen?.measureText("0").width ?? font };
}

/** The room in an element and the size of its text, in a new object whenever either changes. */
export function useSize(element: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState<Size>({ width: 0, font: 14, digit: 8 });
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return;
    const measure = () => {
      const next = sizeOf(box);
      setSize((last) => (last.width === next.width && last.font === next.font ? last : next));
    };
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return size;
}
